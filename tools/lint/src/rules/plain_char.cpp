// platform-type for plain char, which is fine as text and has no fixed sign as a number.
#include "check.hpp"

namespace detent::lint {
namespace {

bool is_plain_char(clang::QualType type) {
    return type->isSpecificBuiltinType(clang::BuiltinType::Char_S) ||
           type->isSpecificBuiltinType(clang::BuiltinType::Char_U);
}

class PlainChar : public Check {
public:
    using Check::Check;

    void on_declaration(const clang::Decl& declaration) override {
        if (const auto* field = dyn_cast<clang::FieldDecl>(&declaration)) check_member(*field);
    }

    void on_statement(const clang::Stmt& statement) override {
        if (const auto* conversion = dyn_cast<clang::CastExpr>(&statement)) {
            if (!conversion->isInstantiationDependent()) check_char_conversion(*conversion);
        } else if (const auto* subscript = dyn_cast<clang::ArraySubscriptExpr>(&statement)) {
            const clang::Expr* index = subscript->getIdx();
            if (is_plain_char(index->getType()) && !is_ascii(index)) report_char(index->getExprLoc());
        } else if (const auto* update = dyn_cast<clang::CompoundAssignOperator>(&statement)) {
            const bool divides = llvm::is_contained({clang::BO_DivAssign, clang::BO_RemAssign, clang::BO_ShrAssign},
                                                    update->getOpcode());
            if (divides && is_plain_char(update->getType())) report_char(update->getOperatorLoc());
        }
    }

private:
    void check_member(const clang::FieldDecl& field) {
        const clang::Expr* start = field.getInClassInitializer();
        const auto is_number = [](const clang::Stmt& part) {
            const auto* literal = dyn_cast<clang::IntegerLiteral>(&part);
            return literal && !literal->getValue().isZero();
        };
        const auto is_letter = [](const clang::Stmt& part) {
            return isa<clang::CharacterLiteral, clang::DeclRefExpr>(part);
        };
        if (is_plain_char(field.getType()) && contains(start, is_number) && !contains(start, is_letter))
            report_char(field.getLocation());
    }

    void report_char(clang::SourceLocation location) {
        unit.report(Rule::platform_type, location,
                    "a plain 'char' is used as a number, but is signed on x86 and unsigned on ARM",
                    "use std::int8_t or std::uint8_t; convert text through unsigned char");
    }

    [[nodiscard]] bool is_ascii(const clang::Expr* value) const {
        const auto constant = constant_of(value, unit.ast);
        return constant && *constant >= 0 && *constant <= 127;
    }

    [[nodiscard]] bool is_narrow(clang::QualType type) const {
        return !type->isDependentType() && type->isIntegralOrEnumerationType() && unit.ast.getTypeSize(type) == 8;
    }

    void check_char_conversion(const clang::CastExpr& conversion) {
        if (conversion.getCastKind() != clang::CK_IntegralCast &&
            conversion.getCastKind() != clang::CK_IntegralToFloating)
            return;
        const clang::Expr* source = conversion.getSubExpr();
        if (is_plain_char(conversion.getType())) {
            // An explicit cast of a constant makes a byte of text, such as a UTF-8 lead.
            const auto* implicit = dyn_cast<clang::ImplicitCastExpr>(&conversion);
            if (implicit && !implicit->isPartOfExplicitCast() && constant_of(source, unit.ast) && !is_ascii(source))
                report_char(source->getExprLoc());
        } else if (is_plain_char(source->getType()) && !is_narrow(conversion.getType()) && !is_ascii(source) &&
                   !is_used_as_text(conversion)) {
            report_char(source->getExprLoc());
        }
    }

    /// Whether the widened char goes where its sign cannot matter, or is treated as a letter.
    [[nodiscard]] bool is_used_as_text(const clang::Expr& widened) const {
        const clang::Stmt* latest = &widened;
        for (const clang::Stmt* above : llvm::reverse(unit.parents)) {
            const clang::Stmt* child = std::exchange(latest, above);
            if (isa<clang::SwitchStmt>(above)) return true;
            if (const auto* conversion = dyn_cast<clang::CastExpr>(above)) {
                if (is_narrow(conversion->getType())) return true;
            } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(above)) {
                const clang::Expr* other =
                    (binary->getLHS() == child ? binary->getRHS() : binary->getLHS())->IgnoreParenImpCasts();
                if (is_text_operation(*binary, *other)) return true;
                if (!binary->isAdditiveOp() && !binary->isBitwiseOp()) return false;
            } else if (!isa<clang::ParenExpr, clang::ConditionalOperator>(above)) {
                return false;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_text_operation(const clang::BinaryOperator& binary, const clang::Expr& other) const {
        const bool with_char = is_plain_char(other.getType());
        if (binary.isEqualityOp()) return with_char || is_ascii(&other);
        if (binary.isCompoundAssignmentOp()) return is_narrow(binary.getType());
        if (binary.getOpcode() == clang::BO_And) {
            const auto mask = constant_of(&other, unit.ast);
            return mask && *mask >= 0 && *mask <= 255;
        }
        return (binary.isRelationalOp() || binary.getOpcode() == clang::BO_Sub) && with_char && is_ascii(&other);
    }
};

}  // namespace

std::unique_ptr<Check> check_plain_char(Unit& unit) { return std::make_unique<PlainChar>(unit); }

}  // namespace detent::lint
