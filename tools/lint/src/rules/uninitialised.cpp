// uninitialised: values that are whatever the memory held before.
#include "analysis/initialisation.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

class Uninitialised : public Check {
public:
    explicit Uninitialised(Unit& checked) : Check(checked), analysis_(checked) {}

    void on_declaration(const clang::Decl& declaration) override {
        if (declaration.isTemplated()) return;
        const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
        if (variable && variable->isLocalVarDecl() && variable->hasLocalStorage()) check_local(*variable);
        const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&declaration);
        if (constructor && constructor->isUserProvided() && constructor->doesThisDeclarationHaveABody()) {
            check_initialiser_order(*constructor);
            check_constructor(*constructor);
        }
    }

    void on_statement(const clang::Stmt& statement) override {
        const auto* allocation = dyn_cast<clang::CXXNewExpr>(&statement);
        if (allocation && !unset_leaves(allocation->getAllocatedType(), allocation->getInitializer(), unit).empty()) {
            unit.report(Rule::uninitialised, statement.getBeginLoc(), "this 'new' leaves the memory uninitialised",
                        "add {} after the type, or use std::vector or std::make_unique");
        }
    }

private:
    void check_local(const clang::VarDecl& variable) {
        if (!unit.function || variable.isExceptionVariable()) return;
        const std::vector<Leaf> leaves = unset_leaves(variable.getType(), variable.getInit(), unit);
        if (leaves.empty()) return;
        const auto read = analysis_.follow(*unit.function, &variable, leaves).read;
        if (!read) return;
        const unsigned line = unit.origins.place_of(variable.getLocation()).line;
        unit.report(
            Rule::uninitialised, read->location,
            quoted(Path{&variable, leaves[read->leaf]}.text()) + " may be read here before it is set",
            "initialise " + quoted(variable.getName()) + " where it is declared, on line " + std::to_string(line));
    }

    void check_constructor(const clang::CXXConstructorDecl& constructor) {
        const std::vector<Leaf> leaves = unset_leaves(constructor, unit);
        if (leaves.empty()) return;
        const auto name = [&](std::size_t leaf) { return quoted(Path{constructor.getParent(), leaves[leaf]}.text()); };
        const char* advice = "give the member a default where it is declared, such as {}";
        const auto outcome = analysis_.follow(constructor, nullptr, leaves);
        if (outcome.still_unset.any()) {
            unit.report(Rule::uninitialised, constructor.getLocation(),
                        "this constructor can leave " + name(outcome.still_unset.find_first()) + " uninitialised",
                        advice);
        } else if (outcome.read) {
            unit.report(Rule::uninitialised, outcome.read->location,
                        name(outcome.read->leaf) + " may be read here before it is set", advice);
        }
    }

    // Members are initialised in the order of their declarations, whatever the order of the list.
    void check_initialiser_order(const clang::CXXConstructorDecl& constructor) {
        for (const clang::CXXCtorInitializer* initialiser : constructor.inits()) {
            const clang::FieldDecl* field = initialiser->getMember();
            if (!field) continue;
            const clang::Expr* value =
                initialiser->isInClassMemberInitializer() ? field->getInClassInitializer() : initialiser->getInit();
            const auto is_lambda = [](const clang::Stmt& part) { return isa<clang::LambdaExpr>(part); };
            if (!contains(value, is_lambda))
                visit_all(value, [&](const clang::Stmt& part) { check_early_read(part, *field); });
        }
    }

    void check_early_read(const clang::Stmt& statement, const clang::FieldDecl& initialised) {
        const auto* load = dyn_cast<clang::ImplicitCastExpr>(&statement);
        if (!load || load->getCastKind() != clang::CK_LValueToRValue) return;
        const auto* member = dyn_cast<clang::MemberExpr>(load->getSubExpr()->IgnoreParens());
        if (!member || !isa<clang::CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())) return;
        const auto* read = dyn_cast<clang::FieldDecl>(member->getMemberDecl());
        if (!read || read->getParent() != initialised.getParent() ||
            read->getFieldIndex() < initialised.getFieldIndex())
            return;
        unit.report(Rule::uninitialised, member->getMemberLoc(),
                    quoted(read->getName()) + " is read here before it is initialised",
                    "members are initialised in the order in which they are declared");
    }

    InitialisationAnalysis analysis_;
};

}  // namespace

std::unique_ptr<Check> check_uninitialised(Unit& unit) { return std::make_unique<Uninitialised>(unit); }

}  // namespace detent::lint
