#pragma once

#include <map>
#include <set>

#include "opaque_calls.hpp"
#include "path.hpp"
#include "unit.hpp"

namespace detent::lint {

struct Effects {
    std::set<Path> reads;
    std::set<Path> writes;
};

/// Works out which memory code reads and writes, through references, pointers, calls and lambdas.
class EffectAnalysis {
public:
    explicit EffectAnalysis(const Unit& unit) : unit_(unit) {}

    Effects of(const clang::Stmt& statement);

    /// What a caller can see of a function's effects, in terms of its parameters and its object.
    const Effects& of(const clang::FunctionDecl& definition) { return summary(definition).effects; }

    /// The objects that `expression` designates. For a value, the places that it is a copy of.
    Paths places(const clang::Expr* expression);

private:
    struct Summary {
        Effects effects;
        std::set<Path> results;
    };

    const Summary& summary(const clang::FunctionDecl& definition);
    [[nodiscard]] const clang::FunctionDecl* readable_definition(const Call& call) const;
    [[nodiscard]] OpaqueCall model(const Call& call) const;

    void collect(const clang::Stmt* statement, Effects& effects);
    void collect_call(const Call& call, Effects& effects);
    void collect_opaque(const Call& call, Effects& effects);
    void collect_hidden(const clang::Expr& operand, bool may_be_called, Effects& effects);
    void apply(const Call& call, const clang::FunctionDecl& definition, Effects& effects);

    Paths variable_places(const clang::ValueDecl& variable);
    Paths operator_places(const clang::Expr& expression);
    Paths call_places(const Call& call);
    Paths object_places(const clang::Expr& object);
    Paths in_caller(const Path& path, const Call& call, const clang::FunctionDecl& definition);
    Paths follow(const Paths& paths, Step step);
    Paths resolve_initialiser(const clang::VarDecl& variable);

    const Unit& unit_;
    std::map<const clang::FunctionDecl*, Summary> summaries_;
    std::map<const clang::Expr*, Paths> known_places_;
};

}  // namespace detent::lint
