#include "compare.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>
#include <vector>

namespace detent::bench {
namespace {

constexpr double burst_ns = 200'000;
constexpr double row_ns = 300'000'000;
constexpr int least_rounds = 15;

int missed_targets = 0;

std::map<std::string, void (*)()>& suites() {
    static std::map<std::string, void (*)()> registered;
    return registered;
}

double time_ns(const Contestant& contestant, int runs) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < runs; ++i) contestant.run();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

class Best {
public:
    explicit Best(const Contestant& contestant) : contestant_(contestant) {
        contestant.run();
        while (time_ns(contestant, runs_) < burst_ns) runs_ *= 2;
    }

    /// Returns the time spent. The first run only brings back what the other contestant pushed out of the cache.
    double burst() {
        const double warm_up = time_ns(contestant_, 1);
        const double spent = time_ns(contestant_, runs_);
        ns_ = std::min(ns_, spent / runs_);
        return warm_up + spent;
    }

    [[nodiscard]] double ns() const { return ns_; }

private:
    const Contestant& contestant_;
    int runs_ = 1;
    double ns_ = std::numeric_limits<double>::infinity();
};

const char* verdict(bool met) {
    missed_targets += met ? 0 : 1;
    return met ? "met" : "MISSED";
}

}  // namespace

void compare(const Comparison& comparison) {
    Best ours(comparison.ours);
    Best peer(comparison.peer);
    double spent = 0;
    for (int round = 0; round < least_rounds || spent < row_ns; ++round) {
        spent += ours.burst();
        spent += peer.burst();
    }
    const double ratio = peer.ns() / ours.ns();
    std::printf("%-52s %10.2f ns %10.2f ns  %-26s %6.2fx", comparison.work.c_str(), ours.ns() / comparison.items,
                peer.ns() / comparison.items, comparison.peer.name.c_str(), ratio);
    if (comparison.target > 0) std::printf("  >= %.2fx %s", comparison.target, verdict(ratio >= comparison.target));
    std::puts("");
    std::fflush(stdout);
}

void report_at_most(const std::string& work, double measured, double most) {
    std::printf("%-52s %10.2f  <= %.2f %s\n", work.c_str(), measured, most, verdict(measured <= most));
}

void report_skipped(const std::string& work, const std::string& reason) {
    std::printf("%-52s not measured: %s\n", work.c_str(), reason.c_str());
}

Suite::Suite(const char* name, void (*run)()) { suites().emplace(name, run); }

}  // namespace detent::bench

int main(int argc, char** argv) {
    using namespace detent::bench;
    std::vector<std::string> names(argv + 1, argv + argc);
    for (const std::string& name : names) {
        if (suites().contains(name)) continue;
        std::fputs("usage: detent-bench [SUITE...]\nsuites:", stderr);
        for (const auto& suite : suites()) std::fprintf(stderr, " %s", suite.first.c_str());
        std::fputs("\n", stderr);
        return 2;
    }
    std::printf("Built by %s\n", DETENT_BENCH_COMPILER);
    for (const auto& [name, run] : suites()) {
        if (!names.empty() && std::ranges::find(names, name) == names.end()) continue;
        std::printf("\n%-52s %13s %13s  %-26s %7s  %s\n", name.c_str(), "Detent", "peer", "", "speed", "target");
        run();
    }
    std::printf("\n%d targets missed\n", missed_targets);
    return 0;
}
