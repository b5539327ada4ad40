#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <fstream>
#include <mutex>
#include <thread>

#include "sweep.hpp"

namespace detent::oracle {
namespace {

constexpr std::size_t hardest_kept = 32;

constexpr int least_exponent = -127;
constexpr int most_exponent = 128;

struct Options {
    std::pair<int, int> exponents{least_exponent, most_exponent};
    std::uint32_t every = 1;
    unsigned jobs = std::max(std::thread::hardware_concurrency(), 1U);
    std::string hardest;
};

std::uint32_t first_block(int exponent) { return (exponent - least_exponent) * (block_count / 256); }

Report sweep_all(std::span<const Path> paths, const Options& options) {
    const auto [low, high] = std::minmax(options.exponents.first, options.exponents.second);
    const std::uint32_t first = first_block(low);
    const std::uint32_t count = (first_block(high + 1) - first + options.every - 1) / options.every;
    Report total;
    std::mutex total_mutex;
    std::atomic<std::uint32_t> next = 0;
    const auto work = [&] {
        Report report;
        for (std::uint32_t step = next++; step < count; step = next++) {
            sweep_block(first + step * options.every, paths, report);
            if (step % (1U << 14) == 0 && step > 0) fmt::print(stderr, "{}%\n", 100 * step / count);
        }
        const std::scoped_lock lock(total_mutex);
        merge(total, report);
    };
    std::vector<std::thread> workers(options.jobs);
    for (std::thread& worker : workers) worker = std::thread(work);
    for (std::thread& worker : workers) worker.join();
    return total;
}

void write_hardest(std::ostream& file, const Report& report) {
    file << "// Written by `./dev exhaustive --hardest FILE`: the inputs whose true results lie nearest to a tie.\n"
            "// The function, the bits of the input and of MPFR's result, and the precision needed to round it.\n";
    for (const Unary& function : unary_functions) {
        std::vector<std::pair<double, float>> cases;
        for (const float x : report.at(function.name).near_ties) cases.emplace_back(hardness(function, x), x);
        std::ranges::sort(cases, std::greater{});
        cases.resize(std::min(cases.size(), hardest_kept));
        for (const auto& [bits, x] : cases) {
            file << fmt::format("{{\"{}\", 0x{:08X}, 0x{:08X}}},  // {:.1f}\n", function.name,
                                std::bit_cast<std::uint32_t>(x), std::bit_cast<std::uint32_t>(rounded(function, x)),
                                bits);
        }
    }
}

/// Returns whether every result was right.
bool print_report(std::span<const Path> paths, const Report& report) {
    fmt::print("paths:");
    for (const Path& path : paths) fmt::print(" {}", path.name);
    fmt::print("\n{:<8}{:>12}{:>8}\n", "", "inputs", "wrong");
    for (const auto& [name, findings] : report) {
        fmt::print("{:<8}{:>12}{:>8}{}{}\n", name, findings.checked, findings.wrong, findings.wrong > 0 ? "  " : "",
                   findings.first_wrong);
    }
    return std::ranges::all_of(report, [](const auto& entry) { return entry.second.wrong == 0; });
}

int run(int argc, char** argv) {
    CLI::App app(
        "Checks that Detent's elementary functions are correctly rounded, on each path that this CPU can run.");
    Options options;
    app.add_option("--exponents", options.exponents, "Check only inputs whose binary exponent is in this range")
        ->check(CLI::Range(least_exponent, most_exponent));
    app.add_option("--every", options.every, "Check only one block of 4,096 inputs in this many")
        ->check(CLI::Range(1U, block_count));
    app.add_option("--jobs", options.jobs, "Threads; by default, one a core")->check(CLI::Range(1U, 1024U));
    app.add_option("--hardest", options.hardest, "Write the inputs that are hardest to round to this file");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    const std::string& hardest = options.hardest;
    const auto cannot_write = [&] {
        fmt::print(stderr, "detent-exhaustive: cannot write {}\n", hardest);
        return 2;
    };
    // Appending nothing finds a bad path now, and leaves the old cases in place if the run is interrupted.
    if (!hardest.empty() && !std::ofstream(hardest, std::ios::app)) return cannot_write();

    const std::vector<Path> paths = runnable_paths();
    const Report report = sweep_all(paths, options);
    const bool right = print_report(paths, report);
    if (!hardest.empty()) {
        std::ofstream file(hardest);
        write_hardest(file, report);
        if (!file.flush()) return cannot_write();
    }
    return right ? 0 : 1;
}

}  // namespace
}  // namespace detent::oracle

int main(int argc, char** argv) {
    try {
        return detent::oracle::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "detent-exhaustive: %s\n", error.what());
        return 2;
    }
}
