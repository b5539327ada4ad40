#include <detent/server.hpp>

namespace detent {
namespace {

constexpr std::uint64_t max_seat_hold_seconds = 86'400;

Command::Parser host_and_port(std::optional<Address>& address) {
    return [&address](std::string_view text) -> Status {
        const Result<Address> parsed = parse_address(text);
        if (!parsed) return parsed.error();
        address = *parsed;
        return {};
    };
}

Command::Parser host_and_optional_port(std::optional<Address>& address) {
    return [parser = host_and_port(address)](std::string_view text) {
        return parser(std::string(text) + (text.find(':') == std::string_view::npos ? ":0" : ""));
    };
}

Command::Parser whole_seconds(Time& time) {
    return [&time](std::string_view text) -> Status {
        const Result<std::uint64_t> seconds = detail::parse_number(text, 0, max_seat_hold_seconds);
        if (!seconds) return seconds.error();
        time = std::chrono::seconds(*seconds);
        return {};
    };
}

}  // namespace

Option address_option(Command command, std::string_view usage, std::optional<Address>& address, std::string_view help) {
    return command.parsed(usage, host_and_port(address), help);
}

Option declare_recording_options(Command command, ServerOptions& options) {
    const auto name_file = [&options](std::string_view text) -> Status {
        if (text.empty()) return Error{"the file's name is empty"};
        options.record_file = text;
        return {};
    };
    const Option record =
        command.parsed("--record FILE", name_file, "Record the match here, instead of in a new file under replays/");
    command.flag_off("--no-record", options.record, "Do not record the match").excludes(record);
    return record;
}

void declare_hosting_options(Command command, Option opens_port, ServerOptions& options) {
    AuthorityOptions& match = options.match;
    const std::string hold_help = "How long a dropped player's seat is held (0 to " +
                                  std::to_string(max_seat_hold_seconds) + ", default " +
                                  std::to_string(match.seat_hold / std::chrono::seconds(1)) + ")";
    for (const Option option : {
             command.parsed("--advertise HOST[:PORT]", host_and_optional_port(options.advertise),
                            "The address to put in the invite"),
             command.option("--identity FILE", options.identity_file, "Keep the invite across restarts in this file"),
             command.option("--max-players N", match.max_players, 0, max_seats, "Open no more than this many seats"),
             command.option("--max-spectators N", match.max_spectators, 0, 1024, "Room for spectators"),
             command.option("--max-per-address N", options.max_per_address, 1, 4095,
                            "Connections from one IP address; by default the seats plus 16, and at least 32"),
             command.parsed("--seat-hold SECONDS", whole_seconds(match.seat_hold), hold_help),
         }) {
        option.needs(opens_port);
    }
    address_option(command, "--metrics HOST:PORT", options.metrics, "Serve Prometheus metrics here, at /metrics");
}

}  // namespace detent
