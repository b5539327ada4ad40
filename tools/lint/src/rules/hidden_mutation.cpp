// hidden-mutation: ways to change the state through the const reference that presentation code is given.
#include "analysis/effects.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

bool drops_const(const clang::ExplicitCastExpr& conversion) {
    clang::QualType from = conversion.getSubExprAsWritten()->getType();
    clang::QualType to = conversion.getTypeAsWritten();
    if (to->isDependentType() && !isa<clang::CXXConstCastExpr>(conversion)) return false;
    if (to->isReferenceType()) {
        to = to.getNonReferenceType();
        if (from.isConstQualified() && !to.isConstQualified()) return true;
    }
    while (to->isPointerType() && (from->isPointerType() || from->isArrayType())) {
        from = from->isArrayType() ? conversion.getSubExpr()->getType()->getPointeeType() : from->getPointeeType();
        to = to->getPointeeType();
        if (from.isNull()) return false;
        if (from.isConstQualified() && !to.isConstQualified()) return true;
    }
    return false;
}

class HiddenMutation : public Check {
public:
    explicit HiddenMutation(Unit& checked) : Check(checked), analysis_(checked) {}

    void on_declaration(const clang::Decl& declaration) override {
        const auto* field = dyn_cast<clang::FieldDecl>(&declaration);
        if (field && field->isMutable()) {
            report(field->getLocation(),
                   "the mutable member " + quoted(field->getName()) + " can change through a const reference");
        }
        const auto* method = dyn_cast<clang::CXXMethodDecl>(&declaration);
        if (method && method->isConst() && method->doesThisDeclarationHaveABody() && !method->isTemplated()) {
            check_owned_pointers(*method);
        }
    }

    void on_statement(const clang::Stmt& statement) override {
        const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(&statement);
        if (conversion && drops_const(*conversion) && !shares_const_overload(*conversion)) {
            report(statement.getBeginLoc(),
                   "this cast removes const, so code that should only look can change the state");
        }
        const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement);
        if (reference && identifier_of(*reference->getDecl()) == "const_pointer_cast") {
            report(reference->getLocation(),
                   "'std::const_pointer_cast' lets code that should only look change the state");
        }
    }

private:
    void report(clang::SourceLocation location, const std::string& reason) {
        unit.report(Rule::hidden_mutation, location, reason,
                    "compute the value each time, update it in step, or keep the cache in Scratch or the client");
    }

    // A non-const member function may get its result from the const one: the object was never const.
    [[nodiscard]] bool shares_const_overload(const clang::ExplicitCastExpr& conversion) const {
        const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(unit.function);
        if (!method || method->isConst() || method->isStatic()) return false;
        const std::optional<Call> call = as_call(*conversion.getSubExpr()->IgnoreParenImpCasts());
        return call && contains(call->object, [](const clang::Stmt& part) { return isa<clang::CXXThisExpr>(part); });
    }

    // Const does not reach through a smart pointer, although what it owns is part of the object.
    void check_owned_pointers(const clang::CXXMethodDecl& method) {
        for (const clang::FieldDecl* field : method.getParent()->fields()) {
            if (!is_class(field->getType(), "std::unique_ptr std::shared_ptr") || method.getParent()->isLambda())
                continue;
            const auto is_through_field = [&](const Path& path) {
                return path.root == method.getParent() && path.is_indirect() && path.steps.front().name == field;
            };
            if (llvm::any_of(analysis_.of(method).writes, is_through_field)) {
                report(method.getLocation(), "the const function " + quoted(method.getNameAsString()) +
                                                 " changes what " + quoted(field->getName()) + " owns");
            }
        }
    }

    EffectAnalysis analysis_;
};

}  // namespace

std::unique_ptr<Check> check_hidden_mutation(Unit& unit) { return std::make_unique<HiddenMutation>(unit); }

}  // namespace detent::lint
