#pragma once

// The command line of every Detent program: options, subcommands, --help, --version and exit codes.

#include <detent/result.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's namespace. Its header takes ten seconds to compile.
namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace detent {

inline constexpr int exit_success = 0;
inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_usage = 2;  ///< Also for bad input.

/// An option that has been declared. Valid as long as its CommandLine.
class Option {
public:
    Option required() const;
    Option needs(Option other) const;
    Option excludes(Option other) const;
    /// Whether it was on the command line. Ask after parsing.
    [[nodiscard]] bool given() const;

private:
    friend class Command;
    explicit Option(CLI::Option* option) : option_(option) {}
    CLI::Option* option_;
};

namespace detail {
// A decimal number, or for the integers also "0x" and hexadecimal digits, from `min` to `max`.
Result<std::int64_t> parse_number(std::string_view text, std::int64_t min, std::int64_t max);
Result<std::uint64_t> parse_number(std::string_view text, std::uint64_t min, std::uint64_t max);
Result<double> parse_number(std::string_view text, double min, double max);
std::string number_text(std::int64_t number);
std::string number_text(std::uint64_t number);
std::string number_text(double number);

template <class T>
concept OptionNumber = std::is_arithmetic_v<T> && !std::same_as<T, bool>;

template <class T>
using WideNumber = std::conditional_t<std::is_floating_point_v<T>, double,
                                      std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>;
}  // namespace detail

/// A program or one of its subcommands. It is a handle, valid as long as its CommandLine.
///
/// An option's `usage` is what a user types: "--bots N" for a named option and its value's placeholder, or "FILE"
/// for a positional one. Each writes to a variable that must outlive parsing, and whose present value is the default.
class Command {
public:
    /// Gives the exit code. An Error is printed to standard error and exits with `exit_bad_usage`.
    using Action = std::function<Result<int>()>;
    using Parser = std::function<Status(std::string_view text)>;

    /// `usage` is just the name, such as "--fast".
    Option flag(std::string_view usage, bool& value, std::string_view help) const;
    /// A flag that sets `value` to false, such as "--no-record".
    Option flag_off(std::string_view usage, bool& value, std::string_view help) const;
    Option option(std::string_view usage, std::string& value, std::string_view help) const;
    /// May be given many times, or if positional takes all the remaining arguments.
    Option option(std::string_view usage, std::vector<std::string>& values, std::string_view help) const;
    /// One of `choices`.
    Option choice(std::string_view usage, std::string& value, std::vector<std::string> choices,
                  std::string_view help) const;
    /// A value of any other form. The parser's Error is shown after the option's name.
    Option parsed(std::string_view usage, Parser parser, std::string_view help) const;

    /// A number from `min` to `max`. The help shows the range and the default.
    template <detail::OptionNumber T>
    Option option(std::string_view usage, T& value, std::type_identity_t<T> min, std::type_identity_t<T> max,
                  std::string_view help) const {
        return number<T>(usage, value, min, max, help,
                         ", default " + detail::number_text(detail::WideNumber<T>{value}));
    }
    /// The same without a default.
    template <detail::OptionNumber T>
    Option option(std::string_view usage, std::optional<T>& value, std::type_identity_t<T> min,
                  std::type_identity_t<T> max, std::string_view help) const {
        return number<T>(usage, value, min, max, help, "");
    }

    /// `example` is a whole command, shown at the end of the help. A command without an action of its own requires
    /// one of its subcommands.
    [[nodiscard]] Command subcommand(std::string_view name, std::string_view summary, std::string_view example) const;

    /// Somewhere to declare options that mean nothing without `needed`. The help lists them under `title`.
    [[nodiscard]] Command group(std::string_view title, Option needed) const;

    /// What to do if this is the innermost command given. It is kept as long as the CommandLine, so it may own the
    /// options' variables through a shared_ptr.
    void action(Action action) const;

protected:
    struct Program;
    Command(Program* program, CLI::App* app) : program_(program), app_(app) {}

private:
    friend class CommandLine;

    template <class T, class Target>
    Option number(std::string_view usage, Target& target, detail::WideNumber<T> min, detail::WideNumber<T> max,
                  std::string_view help, const std::string& note) const {
        const auto parser = [&target, min, max](std::string_view text) -> Status {
            const auto value = detail::parse_number(text, min, max);
            if (!value) return value.error();
            target = static_cast<T>(*value);
            return {};
        };
        const std::string range = detail::number_text(min) + " to " + detail::number_text(max);
        return parsed(usage, parser, std::string(help) + " (" + range + note + ")");
    }

    Program* program_;
    CLI::App* app_;
};

/// A whole program's command line, with `--help` and `--version`.
///
///     int bots = 4;
///     CommandLine line("race-server", "Runs a match.", "race-server --bots 8");
///     line.option("--bots N", bots, 0, 64, "Computer players");
///     line.action([&]() -> Result<int> { return play(bots); });
///     return line.run(argc, argv);
class CommandLine : public Command {
public:
    CommandLine(std::string_view program, std::string_view summary, std::string_view example);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    /// Parses, runs the action and gives the exit code. Bad usage is explained on standard error, and so is
    /// standard output that could not be written. From here on, a limit on file size fails a write with an error.
    [[nodiscard]] int run(int argc, const char* const* argv);

private:
    std::unique_ptr<Program> owned_;
};

/// Detent's version, such as "0.1.0".
[[nodiscard]] std::string_view version();

}  // namespace detent
