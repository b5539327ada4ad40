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

bool is_plain_char(clang::QualType type) {
    return type->isSpecificBuiltinType(clang::BuiltinType::Char_S) ||
           type->isSpecificBuiltinType(clang::BuiltinType::Char_U);
}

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
        // The language dictates the parameters of a literal operator.
        if (unit.function && unit.function->getLiteralIdentifier() && unit.parents.empty()) return;
        const std::string name = find_written(type, varying_aliases, true);
        if (name.empty()) return;
        unit.report(Rule::platform_type, location, quoted(name) + " has a different width on different platforms",
                    name == "long double" ? "use double" : use_fixed_width);
    }

    void on_declaration(const clang::Decl& declaration) override {
        const auto* field = dyn_cast<clang::FieldDecl>(&declaration);
        if (!field) return;
        const std::string name = find_written(field->getType(), pointer_sized_aliases, false);
        if (!name.empty()) {
            unit.report(Rule::platform_type, field->getTypeSpecStartLoc(),
                        "the member " + quoted(field->getName()) + " holds a " + quoted(name) +
                            ", which has 32 bits on some platforms and 64 on others",
                        use_fixed_width);
        }
        const clang::Expr* start = field->getInClassInitializer();
        const auto is_number = [](const clang::Stmt& part) {
            const auto* literal = dyn_cast<clang::IntegerLiteral>(&part);
            return literal && !literal->getValue().isZero();
        };
        const auto is_letter = [](const clang::Stmt& part) {
            return isa<clang::CharacterLiteral, clang::DeclRefExpr>(part);
        };
        if (is_plain_char(field->getType()) && contains(start, is_number) && !contains(start, is_letter))
            report_char(field->getLocation());
    }

    void on_statement(const clang::Stmt& statement) override {
        const auto* expression = dyn_cast<clang::Expr>(&statement);
        if (!expression || expression->isInstantiationDependent()) return;
        if (const auto* conversion = dyn_cast<clang::CastExpr>(expression)) {
            check_char_conversion(*conversion);
        } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(expression)) {
            check_wrapping(*binary);
        } else if (const auto* subscript = dyn_cast<clang::ArraySubscriptExpr>(expression)) {
            const clang::Expr* index = subscript->getIdx();
            if (is_plain_char(index->getType()) && !is_ascii(index)) report_char(index->getExprLoc());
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
        if (isa<clang::PointerType, clang::ReferenceType>(node))
            return find_written(node->getPointeeType(), aliases, builtins);
        const clang::QualType plainer = node->getLocallyUnqualifiedSingleStepDesugaredType();
        return plainer.getTypePtr() == node ? "" : find_written(plainer, aliases, builtins);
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
        return type->isIntegralOrEnumerationType() && unit.ast.getTypeSize(type) == 8;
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
        if (const auto result = constant_of(&binary, unit.ast); result && result->getActiveBits() <= 32) return;
        unit.report(Rule::platform_type, binary.getOperatorLoc(),
                    "this arithmetic on a 'size_t' or a 'long' wraps at 32 bits on some platforms and at 64 on others",
                    use_fixed_width);
    }

    bool may_wrap(const clang::BinaryOperator& binary, clang::BinaryOperatorKind operation) {
        const auto right = constant_of(binary.getRHS(), unit.ast);
        if (operation != clang::BO_Mul) {
            const bool is_long_literal = isa<clang::IntegerLiteral>(binary.getLHS()->IgnoreParenImpCasts());
            if (right ? *right >= 32 : is_long_literal) return true;
            return operation == clang::BO_Shl && right && *right > 2 && feeds_itself(binary);
        }
        const auto factor = right ? right : constant_of(binary.getLHS(), unit.ast);
        return factor && ((*factor > 0xFFFF && !factor->isPowerOf2()) || (*factor > 16 && feeds_itself(binary)));
    }

    /// Whether the result goes back into one of its own operands, as in `h = h * 31 + x`.
    [[nodiscard]] bool feeds_itself(const clang::BinaryOperator& binary) const {
        if (binary.isCompoundAssignmentOp()) return binary.getOpcode() == clang::BO_MulAssign;
        for (std::size_t level = 1; isa_and_nonnull<clang::Expr>(unit.parent(level)); ++level) {
            const auto* above = dyn_cast<clang::BinaryOperator>(unit.parent(level));
            if (!above || !above->isAssignmentOp()) continue;
            const clang::ValueDecl* target = named_by(above->getLHS());
            return target && (named_by(binary.getLHS()) == target || named_by(binary.getRHS()) == target);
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
