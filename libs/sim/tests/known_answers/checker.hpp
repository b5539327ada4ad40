#pragma once

// Known answers that every platform must reproduce. The matrix builds these, so they use no test framework.

#include <cstdint>
#include <string_view>

namespace detent::known_answers {

class Checker {
public:
    /// Prints both numbers if they differ.
    void expect(std::string_view name, std::uint64_t computed, std::uint64_t recorded);

    [[nodiscard]] int checks() const { return checks_; }
    [[nodiscard]] int failures() const { return failures_; }

private:
    int checks_ = 0;
    int failures_ = 0;
};

void check_core(Checker& checker);
void check_maths(Checker& checker);

}  // namespace detent::known_answers
