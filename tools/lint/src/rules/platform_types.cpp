// platform-type: types whose width or sign differs between platforms. They are judged as written, since std::int64_t
// and long are one type here and two elsewhere.
#include <clang/Lex/Lexer.h>

#include "check.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef varying_aliases =
    "*int_fast16_t *int_fast32_t time_t clock_t off_t wint_t float_t double_t __*int128_t";
constexpr llvm::StringRef pointer_sized_aliases =
    "size_t ssize_t ptrdiff_t intptr_t uintptr_t size_type difference_type";
constexpr llvm::StringRef use_fixed_width = "use a fixed-width type, such as std::int32_t or std::uint64_t";

bool is_varying_builtin(const clang::BuiltinType& type) {
    using Builtin = clang::BuiltinType;
    return llvm::is_contained({Builtin::Long, Builtin::ULong, Builtin::LongDouble, Builtin::WChar_S, Builtin::WChar_U,
                               Builtin::Int128, Builtin::UInt128, Builtin::Float128},
                              type.getKind());
}

class PlatformTypes : public Check {
public:
    using Check::Check;

    void on_type(clang::QualType type, clang::SourceLocation location) override {
        if (unit.instance) return;
        // The language dictates the parameters of a literal operator.
        if (unit.function && unit.function->getLiteralIdentifier() && unit.parents.empty()) return;
        const std::string name = find_written(type, varying_aliases, true);
        if (name.empty()) return;
        unit.report(Rule::platform_type, location, quoted(name) + " has a different width on different platforms",
                    name == "long double" ? "use double" : use_fixed_width);
    }

    void on_declaration(const clang::Decl& declaration) override {
        if (const auto* field = dyn_cast<clang::FieldDecl>(&declaration)) check_member(*field);
        const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
        if (variable && variable->getInit()) check_truncation(variable->getType(), *variable->getInit());
    }

    void on_statement(const clang::Stmt& statement) override {
        const auto* expression = dyn_cast<clang::Expr>(&statement);
        if (!expression || expression->isInstantiationDependent()) return;
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(expression)) {
            check_wrapping(*binary);
            if (binary->isAssignmentOp()) check_truncation(binary->getLHS()->getType(), *binary->getRHS());
            if (binary->getOpcode() == clang::BO_Rem) check_remainder(*binary);
        } else if (const auto* measure = dyn_cast<clang::UnaryExprOrTypeTraitExpr>(expression)) {
            check_size(*measure);
        } else if (const auto* reference = dyn_cast<clang::DeclRefExpr>(expression)) {
            check_limits(*reference);
        } else if (isa<clang::FloatingLiteral>(expression) &&
                   !isa_and_nonnull<clang::UserDefinedLiteral>(unit.parent())) {
            if (is_typed_here(*expression)) on_type(expression->getType(), expression->getExprLoc());
        }
    }

private:
    [[nodiscard]] bool is_typed_here(const clang::Expr& literal) const {
        return unit.origins.of_spelling(literal.getExprLoc()) == Origin::project;
    }

    /// The first of the library's `aliases`, or of the varying built-in types, that the project wrote in `type`.
    std::string find_written(clang::QualType type, llvm::StringRef aliases, bool builtins) {
        const clang::Type* node = type.getTypePtr();
        if (isa<clang::SubstTemplateTypeParmType, clang::DeducedType, clang::DecltypeType>(node)) return "";
        if (const auto* alias = dyn_cast<clang::TypedefType>(node)) {
            const clang::TypedefNameDecl& named = *alias->getDecl();
            // A varying type behind the project's alias has been reported at the alias.
            if (unit.origins.of(named.getLocation()) == Origin::project)
                return builtins ? "" : find_written(alias->desugar(), aliases, false);
            return is_one_of(named.getName(), aliases) ? named.getName().str() : "";
        }
        if (const auto* specialisation = dyn_cast<clang::TemplateSpecializationType>(node)) {
            for (const clang::TemplateArgument& argument : specialisation->template_arguments()) {
                if (argument.getKind() != clang::TemplateArgument::Type) continue;
                if (std::string name = find_written(argument.getAsType(), aliases, builtins); !name.empty())
                    return name;
            }
            return "";
        }
        if (const auto* builtin = dyn_cast<clang::BuiltinType>(node)) {
            return builtins && is_varying_builtin(*builtin) ? builtin->getName(unit.ast.getPrintingPolicy()).str() : "";
        }
        if (const auto* array = dyn_cast<clang::ArrayType>(node))
            return find_written(array->getElementType(), aliases, builtins);
        if (isa<clang::PointerType>(node)) return find_written(node->getPointeeType(), aliases, builtins);
        if (const auto* reference = dyn_cast<clang::ReferenceType>(node))
            return find_written(reference->getPointeeTypeAsWritten(), aliases, builtins);
        const clang::QualType plainer = node->getLocallyUnqualifiedSingleStepDesugaredType();
        return plainer.getTypePtr() == node ? "" : find_written(plainer, aliases, builtins);
    }

    void check_member(const clang::FieldDecl& field) {
        const std::string name = find_written(field.getType(), pointer_sized_aliases, false);
        if (!name.empty()) {
            unit.report(Rule::platform_type, field.getTypeSpecStartLoc(),
                        "the member " + quoted(field.getName()) + " holds a " + quoted(name) +
                            ", which has 32 bits on some platforms and 64 on others",
                        use_fixed_width);
        }
        const auto* enumeration = dyn_cast_or_null<clang::EnumDecl>(field.getType()->getAsTagDecl());
        if (field.isBitField() && enumeration && !enumeration->isFixed()) {
            unit.report(Rule::platform_type, field.getLocation(),
                        "this bit-field is signed on some compilers and unsigned on others",
                        "give the enum an underlying type, such as std::uint8_t");
        }
    }

    enum class Width { narrow, varying, wide };

    /// The width in which `value` is computed, as the source says it rather than as this platform has it.
    Width width_of(const clang::Expr* value) {
        value = value->IgnoreParenImpCasts();
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(value);
            binary && !binary->getType()->isBooleanType()) {
            const Width left = width_of(binary->getLHS());
            return binary->isShiftOp() || binary->isAssignmentOp() ? left : std::max(left, width_of(binary->getRHS()));
        }
        clang::QualType type = value->getType();
        if (!type->isIntegralOrEnumerationType()) return Width::wide;
        if (const auto* literal = dyn_cast<clang::IntegerLiteral>(value)) {
            if (literal->getValue().getActiveBits() > 32) return Width::wide;
            if (is_typed_here(*value) && has_long_suffix(*literal)) return Width::varying;
        }
        if (const auto* deduced = type->getAs<clang::AutoType>(); deduced && deduced->isDeduced())
            type = deduced->getDeducedType();
        if (!find_written(type, pointer_sized_aliases, false).empty()) return Width::varying;
        return unit.ast.getTypeSize(type) >= 64 ? Width::wide : Width::narrow;
    }

    [[nodiscard]] llvm::StringRef text_of(clang::SourceRange range) const {
        return clang::Lexer::getSourceText(clang::CharSourceRange::getTokenRange(range), unit.sources,
                                           unit.ast.getLangOpts());
    }

    [[nodiscard]] bool has_long_suffix(const clang::IntegerLiteral& literal) const {
        return llvm::count(text_of(unit.sources.getSpellingLoc(literal.getLocation())).lower(), 'l') == 1;
    }

    // Indexing with size_t is the same everywhere. Hashing with it is not, since it wraps at a different width.
    void check_wrapping(const clang::BinaryOperator& binary) {
        const clang::BinaryOperatorKind operation =
            binary.isCompoundAssignmentOp() ? clang::BinaryOperator::getOpForCompoundAssignment(binary.getOpcode())
                                            : binary.getOpcode();
        if (!llvm::is_contained({clang::BO_Mul, clang::BO_Shl, clang::BO_Shr}, operation) ||
            !binary.getType()->isIntegerType())
            return;
        if (width_of(&binary) != Width::varying || !may_wrap(binary, operation)) return;
        if (const auto result = constant_of(&binary, unit.ast); result && *result <= UINT32_MAX) return;
        report_wrapping(binary.getOperatorLoc());
    }

    void report_wrapping(clang::SourceLocation location) {
        unit.report(Rule::platform_type, location,
                    "this 'size_t' or 'long' wraps at 32 bits on some platforms and at 64 on others", use_fixed_width);
    }

    void check_truncation(clang::QualType target, const clang::Expr& value) {
        if (!target->isIntegerType() || find_written(target, pointer_sized_aliases, false).empty()) return;
        const auto is_huge = [&](const clang::Expr* operand) {
            const auto* literal = dyn_cast<clang::IntegerLiteral>(operand->IgnoreParenImpCasts());
            return literal && literal->getValue().getActiveBits() > 32 && is_typed_here(*literal);
        };
        const auto* product = dyn_cast<clang::BinaryOperator>(value.IgnoreParenImpCasts());
        const bool multiplies = product && product->getOpcode() == clang::BO_Mul;
        if (is_huge(&value) || (multiplies && (is_huge(product->getLHS()) || is_huge(product->getRHS()))))
            report_wrapping(value.getExprLoc());
    }

    // `size_t(hash) % count` picks another element where the cast drops the high half.
    void check_remainder(const clang::BinaryOperator& remainder) {
        const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(remainder.getLHS()->IgnoreParenImpCasts());
        if (!conversion || width_of(conversion) != Width::varying) return;
        const clang::Expr* source = conversion->getSubExprAsWritten()->IgnoreParens();
        if (!isa<clang::BinaryOperator>(source) && source->getType()->isUnsignedIntegerType() &&
            !find_written(source->getType(), "uint64_t", false).empty()) {
            report_wrapping(conversion->getBeginLoc());
        }
    }

    bool may_wrap(const clang::BinaryOperator& binary, clang::BinaryOperatorKind operation) {
        const auto right = constant_of(binary.getRHS(), unit.ast);
        if (operation != clang::BO_Mul) {
            const bool is_long_literal = isa<clang::IntegerLiteral>(binary.getLHS()->IgnoreParenImpCasts());
            if (right ? *right >= 32 : is_long_literal) return true;
            return operation == clang::BO_Shl && right && *right > 2 && feeds_itself(binary);
        }
        const auto factor = right ? right : constant_of(binary.getLHS(), unit.ast);
        return factor &&
               ((*factor > 0xFFFF && !llvm::isPowerOf2_64(*factor)) || (*factor > 16 && feeds_itself(binary)));
    }

    /// Whether the result goes back into one of its own operands, as in `h = h * 31 + x`.
    [[nodiscard]] bool feeds_itself(const clang::BinaryOperator& binary) const {
        if (binary.isCompoundAssignmentOp()) return binary.getOpcode() == clang::BO_MulAssign;
        for (std::size_t level = 1; isa_and_nonnull<clang::Expr>(unit.parent(level)); ++level) {
            const auto* above = dyn_cast<clang::BinaryOperator>(unit.parent(level));
            if (!above || !above->isAssignmentOp()) continue;
            const clang::ValueDecl* target = named_by(above->getLHS());
            return target && contains(&binary, [&](const clang::Stmt& part) {
                       return isa<clang::DeclRefExpr, clang::MemberExpr>(part) &&
                              named_by(cast<clang::Expr>(&part)) == target;
                   });
        }
        return false;
    }

    void check_size(const clang::UnaryExprOrTypeTraitExpr& measure) {
        const clang::QualType type = measure.getTypeOfArgument();
        if (measure.getKind() != clang::UETT_SizeOf || unit.instance || !measure.isArgumentType()) return;
        if (type->isPointerType() || !find_written(type, pointer_sized_aliases, true).empty()) {
            unit.report(Rule::platform_type, measure.getBeginLoc(), "this size differs between platforms",
                        use_fixed_width);
        }
    }

    void check_limits(const clang::DeclRefExpr& reference) {
        if (!reference.hasQualifier()) return;
        const llvm::StringRef scope = text_of(reference.getQualifierLoc().getSourceRange());
        const llvm::StringRef argument = scope.split("numeric_limits<").second.split('>').first;
        if (argument == "char" || argument == "wchar_t" || argument.count("long") == 1) {
            unit.report(Rule::platform_type, reference.getBeginLoc(),
                        "the limits of " + quoted(argument) + " differ between platforms", use_fixed_width);
        }
    }
};

}  // namespace

std::unique_ptr<Check> check_platform_types(Unit& unit) { return std::make_unique<PlatformTypes>(unit); }

}  // namespace detent::lint
