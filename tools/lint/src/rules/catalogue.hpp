#pragma once

#include "unit.hpp"

namespace detent::lint {

struct Verdict {
    Rule rule{};
    std::string reason;
    std::string advice;
};

/// What is wrong with using `declaration` in a simulation, whatever its arguments. C functions, builtins and other
/// libraries are refused unless known to be safe; the C++ standard library, a closed set, is judged by name.
std::optional<Verdict> judge(const clang::NamedDecl& declaration, const Unit& unit);

std::optional<Verdict> judge_macro(llvm::StringRef name, const Config& config);

/// The verdict on `name` as a function of the maths library.
Verdict inexact_maths(const std::string& name);

}  // namespace detent::lint
