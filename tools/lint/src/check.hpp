#pragma once

#include <memory>

#include "unit.hpp"

namespace detent::lint {

/// A rule, or a family of rules. The walk shows it the project's code: each template as written, then as instantiated.
class Check {
public:
    explicit Check(Unit& checked) : unit(checked) {}
    virtual ~Check() = default;

    virtual void on_declaration(const clang::Decl& /*declaration*/) {}
    virtual void on_statement(const clang::Stmt& /*statement*/) {}

    /// The type of a declaration, a base class, a cast, a temporary or an explicit template argument.
    virtual void on_type(clang::QualType /*type*/, clang::SourceLocation /*location*/) {}

protected:
    Unit& unit;
};

std::unique_ptr<Check> check_names(Unit& unit);
std::unique_ptr<Check> check_globals(Unit& unit);
std::unique_ptr<Check> check_address_order(Unit& unit);
std::unique_ptr<Check> check_unstable_order(Unit& unit);
std::unique_ptr<Check> check_eval_order(Unit& unit);
std::unique_ptr<Check> check_uninitialised(Unit& unit);
std::unique_ptr<Check> check_raw_bytes(Unit& unit);
std::unique_ptr<Check> check_platform_types(Unit& unit);
std::unique_ptr<Check> check_plain_char(Unit& unit);
std::unique_ptr<Check> check_hidden_mutation(Unit& unit);

}  // namespace detent::lint
