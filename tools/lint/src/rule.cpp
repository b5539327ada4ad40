#include "rule.hpp"

#include <llvm/ADT/StringExtras.h>

#include <array>

namespace detent::lint {
namespace {

constexpr std::array<llvm::StringRef, static_cast<std::size_t>(Rule::waiver)> rule_names{
    "libm",          "unordered",      "clock",           "global-rng",    "std-random", "mutable-global",
    "address-order", "unstable-order", "eval-order",      "uninitialised", "raw-bytes",  "platform-type",
    "environment",   "fp-env",         "hidden-mutation", "banned"};

}  // namespace

llvm::StringRef name_of(Rule rule) {
    return rule == Rule::waiver ? "waiver" : rule_names[static_cast<std::size_t>(rule)];
}

std::optional<Rule> waivable_rule(llvm::StringRef name) {
    const auto* found = llvm::find(rule_names, name);
    if (found == rule_names.end()) return std::nullopt;
    return static_cast<Rule>(found - rule_names.begin());
}

std::string waivable_rule_names() { return llvm::join(rule_names, ", "); }

}  // namespace detent::lint
