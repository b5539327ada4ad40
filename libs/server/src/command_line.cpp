// The only source that includes CLI11.

#include <detent/command_line.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <map>
#include <system_error>

namespace detent {
namespace {

constexpr std::size_t help_column = 28;

void describe_command(CLI::App& app, std::string_view example) {
    app.footer("Example:\n  " + std::string(example));
    app.require_subcommand(0, 1);
}

CLI::Option* add_values(CLI::App& app, std::string_view usage, Command::Parser parser, std::string_view help) {
    const std::size_t space = std::min(usage.find(' '), usage.size());
    const std::string name(usage.substr(0, space));
    const auto parse_each = [name, parser = std::move(parser)](const CLI::results_t& texts) {
        for (const std::string& text : texts) {
            if (const Status status = parser(text); !status) throw CLI::ValidationError(name, status.error().message);
        }
        return true;
    };
    CLI::Option* option = app.add_option(name, CLI::callback_t(parse_each), std::string(help));
    return option->type_name(std::string(usage.substr(std::min(space + 1, usage.size()))));
}

std::string with_default(std::string_view help, const std::string& value) {
    return std::string(help) + (value.empty() ? "" : " (default " + value + ")");
}

const CLI::App* innermost_command(const CLI::App& app) {
    const CLI::App* command = &app;
    while (!command->get_subcommands().empty()) command = command->get_subcommands().front();
    return command;
}

std::string command_path(const CLI::App* command) {
    std::string path = command->get_name();
    while ((command = command->get_parent()) != nullptr) path.insert(0, command->get_name() + " ");
    return path;
}

int refuse_usage(const CLI::App& app, std::string_view reason) {
    std::cerr << app.get_name() << ": error: " << reason << "\nSee '" << command_path(innermost_command(app))
              << " --help'.\n";
    return exit_bad_usage;
}

}  // namespace

struct Command::Program {
    CLI::App app;
    std::map<const CLI::App*, Action> actions;

    Result<int> run(int argc, const char* const* argv);
};

Option Option::required() const { return Option(option_->required()); }

Option Option::needs(Option other) const { return Option(option_->needs(other.option_)); }

Option Option::excludes(Option other) const { return Option(option_->excludes(other.option_)); }

bool Option::given() const { return option_->count() > 0; }

Option Command::flag(std::string_view usage, bool& value, std::string_view help) const {
    return Option(app_->add_flag_callback(std::string(usage), [&value] { value = true; }, std::string(help)));
}

Option Command::flag_off(std::string_view usage, bool& value, std::string_view help) const {
    return Option(app_->add_flag_callback(std::string(usage), [&value] { value = false; }, std::string(help)));
}

Option Command::parsed(std::string_view usage, Parser parser, std::string_view help) const {
    return Option(add_values(*app_, usage, std::move(parser), help));
}

Option Command::option(std::string_view usage, std::string& value, std::string_view help) const {
    const auto assign = [&value](std::string_view text) {
        value = text;
        return Status{};
    };
    return parsed(usage, assign, with_default(help, value));
}

Option Command::option(std::string_view usage, std::vector<std::string>& values, std::string_view help) const {
    const auto append = [&values](std::string_view text) {
        values.emplace_back(text);
        return Status{};
    };
    CLI::Option* added = add_values(*app_, usage, append, help)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (added->get_positional()) added->expected(1, -1)->allow_extra_args();
    return Option(added);
}

Option Command::choice(std::string_view usage, std::string& value, std::vector<std::string> choices,
                       std::string_view help) const {
    const std::string list = CLI::detail::join(choices, ", ");
    const std::string full_help = with_default(std::string(help) + ": " + list, value);
    const auto choose = [&value, list, choices = std::move(choices)](std::string_view text) -> Status {
        if (std::ranges::find(choices, text) == choices.end()) {
            return Error{"'" + std::string(text) + "' is not one of " + list};
        }
        value = text;
        return {};
    };
    return parsed(usage, choose, full_help);
}

Command Command::subcommand(std::string_view name, std::string_view summary, std::string_view example) const {
    CLI::App* app = app_->add_subcommand(std::string(name), std::string(summary));
    describe_command(*app, example);
    return {program_, app};
}

Command Command::group(std::string_view title, Option needed) const {
    CLI::App* group = app_->add_option_group(std::string(title));
    group->set_help_flag();
    return {program_, group->needs(needed.option_)};
}

void Command::action(Action action) const { program_->actions[app_] = std::move(action); }

CommandLine::CommandLine(std::string_view program, std::string_view summary, std::string_view example)
    : Command(nullptr, nullptr), owned_(std::make_unique<Program>()) {
    program_ = owned_.get();
    app_ = &owned_->app;
    app_->name(std::string(program))->description(std::string(summary));
    app_->get_formatter()->column_width(help_column);
    app_->set_version_flag("--version", std::string(program) + " (Detent " + std::string(version()) + ")");
    describe_command(*app_, example);
}

CommandLine::~CommandLine() = default;

Result<int> Command::Program::run(int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return refuse_usage(app, error.what());
    }

    const auto chosen = actions.find(innermost_command(app));
    if (chosen == actions.end()) {
        std::cerr << app.help();
        return exit_bad_usage;
    }
    try {
        return chosen->second();
    } catch (const std::system_error&) {
        // This is how fmt reports a failed write.
        if (std::ferror(stdout) == 0) throw;
        return exit_bad_usage;
    }
}

int CommandLine::run(int argc, const char* const* argv) {
    std::signal(SIGXFSZ, SIG_IGN);
    const Result<int> outcome = owned_->run(argc, argv);
    const bool written = std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    if (outcome && written) return *outcome;
    std::cerr << app_->get_name()
              << ": error: " << (outcome ? "cannot write to standard output" : outcome.error().message) << '\n';
    return exit_bad_usage;
}

std::string_view version() { return DETENT_VERSION; }

}  // namespace detent
