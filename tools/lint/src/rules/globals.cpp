// mutable-global, and the half of global-rng that is about where a generator lives.
#include "analysis/generators.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

class Globals : public Check {
public:
    using Check::Check;

    void on_declaration(const clang::Decl& declaration) override {
        const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
        if (!variable || !variable->hasGlobalStorage() || variable->isImplicit()) return;
        // A static member's definition would only repeat the finding on its declaration.
        if (variable->isStaticDataMember() && variable->getPreviousDecl()) return;
        if (is_writable(variable->getType())) {
            report_writable(*variable);
        } else if (remembers_first_call(*variable)) {
            unit.report(
                Rule::mutable_global, variable->getLocation(),
                quoted(variable->getNameAsString()) + " keeps the value of the first call for the life of the process",
                "drop 'static', or keep the value in the state");
        }
    }

    void on_statement(const clang::Stmt& statement) override {
        const auto* assignment = dyn_cast<clang::BinaryOperator>(&statement);
        if (!assignment || !assignment->isAssignmentOp()) return;
        const auto* target = dyn_cast_or_null<clang::VarDecl>(named_by(assignment->getLHS()));
        if (target && target->hasGlobalStorage() && scrambles(assignment)) report_generator(*target->getFirstDecl());
    }

private:
    void report_generator(const clang::VarDecl& variable) {
        unit.report(Rule::global_rng, variable.getLocation(),
                    "the generator " + quoted(plain_name(variable)) +
                        " lives outside the state, so it is not saved, hashed or rolled back",
                    "make a detent::Rng a field of the state, and pass it to the code that draws");
    }

    void report_writable(const clang::VarDecl& variable) {
        const std::string name = quoted(plain_name(variable));
        const bool holds_generator = is_generator(variable.getType());
        if (holds_generator || (variable.getType()->isUnsignedIntegerType() && has_generator_name(variable))) {
            report_generator(variable);
        }
        if (holds_generator) return;
        unit.report(
            Rule::mutable_global, variable.getLocation(),
            name + " can change but lives outside the state, so it is not saved, hashed or rolled back",
            "move it into State, or into Scratch if it is working memory; make it constexpr if it never changes");
    }

    bool is_writable(clang::QualType type) {
        if (type->isDependentType() || type->isUndeducedType()) {
            return type->isTemplateTypeParmType() && !type.isConstQualified();
        }
        type = unit.ast.getBaseElementType(type.getNonReferenceType());
        const clang::CXXRecordDecl* record = class_of(type);
        if (type->isFunctionType() || type->isVoidType() || (record && record->isEmpty())) return false;
        return !type.isConstQualified() || leads_to_writable(type);
    }

    /// Whether something can be changed through a const object of this type.
    bool leads_to_writable(clang::QualType type) {
        if (type.isNull() || !entered_.insert(type.getCanonicalType().getTypePtr()).second) return false;
        const bool leads = reaches_writable(unit.ast.getBaseElementType(type));
        entered_.erase(type.getCanonicalType().getTypePtr());
        return leads;
    }

    bool reaches_writable(clang::QualType type) {
        if (type->isPointerType() || type->isReferenceType()) return is_writable(type->getPointeeType());
        if (is_class(type, "std::unique_ptr std::shared_ptr std::span std::reference_wrapper")) {
            return is_writable(type_argument(type, 0));
        }
        const clang::CXXRecordDecl* record = class_of(type);
        if (!record || unit.origins.of(record->getLocation()) != Origin::project) return false;
        return llvm::any_of(record->fields(), [](const clang::FieldDecl* field) { return field->isMutable(); }) ||
               llvm::any_of(parts_of(type), [&](clang::QualType part) { return leads_to_writable(part); });
    }

    static bool remembers_first_call(const clang::VarDecl& variable) {
        if (!variable.isStaticLocal() || variable.isConstexpr()) return false;
        return contains(variable.getInit(), [&](const clang::Stmt& statement) {
            if (isa<clang::CXXThisExpr>(statement)) return true;
            const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement);
            const auto* read = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
            return read && read->hasLocalStorage() && read->getDeclContext() == variable.getDeclContext() &&
                   !variable.isTemplated() && !read->isUsableInConstantExpressions(read->getASTContext());
        });
    }

    llvm::DenseSet<const clang::Type*> entered_;
};

}  // namespace

std::unique_ptr<Check> check_globals(Unit& unit) { return std::make_unique<Globals>(unit); }

}  // namespace detent::lint
