#pragma once

#include <detent/fixed_vector.hpp>

#include <compare>
#include <string_view>

namespace detent {

/// Text of at most N bytes, stored in place and with no terminator. It orders by byte value, whatever the locale.
template <std::uint32_t N>
class FixedString {
public:
    FixedString() = default;

    /// From a literal, which must fit.
    template <std::size_t Size>
    FixedString(const char (&literal)[Size]) {
        static_assert(Size - 1 <= N, "this text is longer than the FixedString");
        static_cast<void>(assign(literal));
    }

    /// As much of the UTF-8 text as fits, without splitting a character.
    [[nodiscard]] static FixedString truncated(std::string_view text) {
        std::size_t size = std::min<std::size_t>(text.size(), N);
        while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) --size;
        FixedString result;
        static_cast<void>(result.assign(text.substr(0, size)));
        return result;
    }

    /// These return false, and change nothing, if the text would not fit.
    [[nodiscard]] bool assign(std::string_view text) { return replace_from(0, text); }
    [[nodiscard]] bool append(std::string_view text) { return replace_from(size(), text); }
    void clear() { bytes_.clear(); }

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return bytes_.size(); }
    [[nodiscard]] bool empty() const { return bytes_.empty(); }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), bytes_.size()}; }
    operator std::string_view() const { return view(); }

    friend bool operator==(const FixedString& a, std::string_view b) { return a.view() == b; }
    friend std::strong_ordering operator<=>(const FixedString& a, std::string_view b) { return a.view() <=> b; }
    // A template, so that a literal prefers the two above.
    template <std::uint32_t M>
    bool operator==(const FixedString<M>& other) const {
        return view() == other.view();
    }
    template <std::uint32_t M>
    std::strong_ordering operator<=>(const FixedString<M>& other) const {
        return view() <=> other.view();
    }

private:
    friend struct detail::ListTraits<FixedString>;
    using Bytes = FixedVector<char, N>;

    bool replace_from(std::uint32_t start, std::string_view text) {
        if (text.size() > N - start) return false;
        auto* bytes = detail::ListTraits<Bytes>::overwrite(bytes_, start + static_cast<std::uint32_t>(text.size()));
        // The text may be part of this string.
        std::char_traits<char>::move(bytes + start, text.data(), text.size());
        return true;
    }

    Bytes bytes_;
};

template <std::uint32_t N>
struct detail::ListTraits<FixedString<N>> {
    using Element = char;
    static constexpr ListKind kind = ListKind::text;
    static constexpr std::uint32_t capacity = N;

    static std::size_t size(const FixedString<N>& text) { return text.size(); }
    static const char* data(const FixedString<N>& text) { return text.bytes_.data(); }
    static char* overwrite(FixedString<N>& text, std::uint32_t count) {
        return ListTraits<FixedVector<char, N>>::overwrite(text.bytes_, count);
    }
};

}  // namespace detent
