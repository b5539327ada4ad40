#include "checker.hpp"

#include <detent/hash.hpp>

#include <cstdio>

void detent::known_answers::Checker::expect(std::string_view name, std::uint64_t computed, std::uint64_t recorded) {
    ++checks_;
    if (computed == recorded) return;
    ++failures_;
    std::printf("%s: computed %s, recorded %s\n", std::string(name).c_str(), hash_text(computed).c_str(),
                hash_text(recorded).c_str());
}

int main() {
    detent::known_answers::Checker checker;
    check_core(checker);
    check_maths(checker);
    std::printf("%d of %d known answers hold\n", checker.checks() - checker.failures(), checker.checks());
    return checker.failures() == 0 ? 0 : 1;
}
