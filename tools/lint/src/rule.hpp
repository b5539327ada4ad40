#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace detent::lint {

enum class Rule {
    libm,
    unordered,
    clock,
    global_rng,
    std_random,
    mutable_global,
    address_order,
    unstable_order,
    eval_order,
    uninitialised,
    raw_bytes,
    platform_type,
    environment,
    fp_env,
    hidden_mutation,
    banned,  ///< A name that the project's detent-guards.json bans.
    waiver,  ///< A faulty waiver. It cannot itself be waived.
};

/// The name in findings and waivers, such as "global-rng".
llvm::StringRef name_of(Rule rule);

/// The rule that a waiver may name so.
std::optional<Rule> waivable_rule(llvm::StringRef name);

/// The names of all waivable rules, separated by commas.
std::string waivable_rule_names();

}  // namespace detent::lint
