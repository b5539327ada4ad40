// The words that a match has for people.

#include <detent/authority.hpp>

#include <bit>

namespace detent {
namespace {

struct Character {
    std::uint32_t code = 0;  ///< Zero, which is not printable, if the bytes are not UTF-8.
    std::size_t size = 1;
};

Character first_character(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text[0]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) return {lead, 1};
    if (size == 1 || size > 4 || size > text.size()) return {};
    std::uint32_t code = lead & 0x7FU >> size;
    for (const char next : text.substr(1, size - 1)) {
        if ((next & 0xC0) != 0x80) return {};
        code = code << 6 | (next & 0x3F);
    }
    const std::uint32_t least = size == 2 ? 0x80 : size == 3 ? 0x800 : 0x10000;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
    return {code, size};
}

bool is_printable(std::uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool line_or_direction = code == 0x61C || code == 0x200E || code == 0x200F ||
                                   (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !line_or_direction;
}

std::string in_quotes(std::string_view name) {
    std::string text = "\"";
    for (const char c : name) {
        if (c == '"' || c == '\\') text += '\\';
        text += c;
    }
    return text + '"';
}

std::string what_happened(const Notice& notice) {
    switch (notice.kind) {
    case Notice::Kind::joined: return notice.seat ? "joined" : "joined to watch";
    case Notice::Kind::resumed: return "came back";
    case Notice::Kind::refused: return "was turned away";
    case Notice::Kind::dropped: return "dropped";
    case Notice::Kind::left: return "left";
    case Notice::Kind::desynced: return "desynced at tick " + std::to_string(notice.tick);
    }
    return {};
}

}  // namespace

std::string printable(std::string_view text, std::size_t max_size) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        const std::string_view shown = is_printable(character.code) ? text.substr(0, character.size) : "?";
        if (result.size() + shown.size() > max_size) break;
        result += shown;
        text.remove_prefix(character.size);
    }
    return result;
}

std::string_view describe(Reason reason) {
    switch (reason) {
    case Reason::lost: break;
    case Reason::unreachable: return "no server answered at that address";
    case Reason::wrong_invite: return "the invite is not for this server; ask the host for the current one";
    case Reason::full: return "the server is full";
    case Reason::different_build: return "the client and the server are different builds of the game";
    case Reason::left: return "the player left the match";
    case Reason::stopped: return "the server has stopped";
    case Reason::replaced: return "the seat was reclaimed from another connection";
    case Reason::too_slow: return "this machine or its connection is too slow to catch up with the match";
    case Reason::too_fast: return "the client sent more messages than the server allows";
    case Reason::bad_message: return "a message broke the protocol";
    }
    return "the connection was lost";
}

std::string describe(const Notice& notice) {
    std::string text = notice.name.empty() ? "a client" : in_quotes(notice.name);
    if (notice.seat) text += " (seat " + std::to_string(*notice.seat) + ')';
    text += ' ' + what_happened(notice);
    if (!notice.detail.empty()) text.append(": ").append(notice.detail);
    return text;
}

}  // namespace detent
