#include "commands.hpp"
#include "json_output.hpp"

#include <detent/check.hpp>

#include <algorithm>

namespace detent::detail {
namespace {

struct CheckArguments {
    std::uint64_t seed = 1;
    std::uint32_t seeds = 4;
    std::uint32_t ticks = 1000;
    bool json = false;
};

int report_failure(const CheckFailure& failure, std::string_view setup, bool json) {
    if (json) {
        print_json({{"passed", false},
                    {"check", failure.kind_name()},
                    {"setup", setup},
                    {"seed", failure.seed},
                    {"tick", failure.tick ? Json(*failure.tick) : Json()},
                    {"field", failure.field},
                    {"detail", failure.detail}});
    } else {
        fmt::print("{}\nnote: this was on the {} setup\n", failure.to_string(), setup);
    }
    return exit_check_failed;
}

Result<int> run_check_command(const Tool& tool, const CheckArguments& arguments) {
    const Result<std::unique_ptr<Simulation>> chosen = tool.options.simulate(tool.game);
    if (!chosen) return chosen.error();
    const std::vector<std::byte> golden = tool.game.golden_setup();
    std::vector<std::pair<std::string_view, std::span<const std::byte>>> setups{
        {"command line's", (*chosen)->setup_bytes()}};
    if (!std::ranges::equal(golden, setups.front().second)) setups.emplace_back("golden", golden);

    for (std::uint32_t match = 0; match < arguments.seeds; ++match) {
        for (const auto& [name, setup] : setups) {
            const Result<std::optional<CheckFailure>> failure =
                check(tool.game, setup, arguments.seed + match, arguments.ticks);
            if (!failure) return failure.error();
            if (*failure) return report_failure(**failure, name, arguments.json);
        }
    }
    const std::size_t matches = arguments.seeds * setups.size();
    if (arguments.json) {
        print_json({{"passed", true}, {"matches", matches}, {"ticks", arguments.ticks}});
    } else {
        fmt::print("rewind, rejoin, interleave, scratch and NaN checks pass: {} x {} ticks\n", matches,
                   arguments.ticks);
    }
    return exit_success;
}

}  // namespace

void add_check_command(Command parent, const Tool& tool) {
    const Command command = parent.subcommand(
        "check", "Repeats every tick as rollback and a late join would, to find hidden state and NaNs.",
        tool.program + " check --seeds 100");
    const auto arguments = std::make_shared<CheckArguments>();
    command.option("--seed K", arguments->seed, 0, UINT64_MAX, "The first seed");
    command.option("--seeds N", arguments->seeds, 1, 1'000'000,
                   "How many seeds to play, on this setup and on the golden one");
    command.option("--ticks N", arguments->ticks, 1, 100'000'000, "The length of each match");
    command.flag("--json", arguments->json, "Print the result as JSON");
    tool.options.declare(command);
    command.action([&tool, arguments] { return run_check_command(tool, *arguments); });
}

}  // namespace detent::detail
