#pragma once

// Times Detent against a peer in one process. The two take turns in short bursts and each keeps its best, so a noisy
// or throttled machine moves both alike. Only the ratio means anything on another machine.

#include <functional>
#include <string>

namespace detent::bench {

struct Contestant {
    std::string name;
    std::function<void()> run;
};

struct Comparison {
    std::string work;
    Contestant ours;
    Contestant peer;
    double target = 0;  ///< The least acceptable peer time / our time. Zero for none.
    double items = 1;   ///< How many things one run does. Times are printed per item.
};

/// Times both and prints one row.
void compare(const Comparison& comparison);

/// Prints a row for a figure that is not a race, such as bytes a second, against the most that it may be.
void report_at_most(const std::string& work, double measured, double most);

/// Prints a row for work that this machine cannot time.
void report_skipped(const std::string& work, const std::string& reason);

/// Keeps the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value) {
    asm volatile("" : : "g"(&value) : "memory");
}

/// A namespace-scope Suite adds its function to those that `detent-bench [NAME...]` runs.
struct Suite {
    Suite(const char* name, void (*run)());
};

}  // namespace detent::bench
