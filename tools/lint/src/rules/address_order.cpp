// address-order: results that depend on where objects happen to lie in memory.
#include "analysis/comparison.hpp"
#include "analysis/effects.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef ordering_algorithms =
    "*sort sort_heap partial_sort_copy nth_element min max minmax clamp min_element max_element minmax_element "
    "lower_bound "
    "upper_bound equal_range merge inplace_merge set_* includes is_sorted* *_heap lexicographical_compare* "
    "*_permutation";
constexpr llvm::StringRef contiguous_classes =
    "std::array std::vector std::span std::basic_string* std::unique_ptr detent::FixedVector";
constexpr int max_hops = 4;

/// Looks for evidence that a pointer is a position in an array, where comparing pointers is comparing indices.
class ArrayEvidence {
public:
    enum Strength { none, element, cursor };

    explicit ArrayEvidence(const clang::FunctionDecl* function) : function_(function) {}

    [[nodiscard]] Strength of(const clang::Expr* pointer, int hops = 0) const {
        if (!pointer || hops > max_hops) return none;
        pointer = pointer->IgnoreParenCasts();
        if (pointer->getType()->isArrayType()) return cursor;
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(pointer))
            return binary->isAdditiveOp() ? cursor : none;
        if (const auto* unary = dyn_cast<clang::UnaryOperator>(pointer)) {
            if (unary->getOpcode() == clang::UO_AddrOf) return is_element(unary->getSubExpr(), hops) ? element : none;
            return unary->isIncrementDecrementOp() ? cursor : none;
        }
        if (const std::optional<Call> call = as_call(*pointer)) {
            if (is_one_of(call->short_name(), "data *begin *end c_str next prev")) return cursor;
            // An algorithm returns a position in the range that it was given.
            return call->name().starts_with("std::") && !call->arguments.empty() ? of(call->arguments[0], hops + 1)
                                                                                 : none;
        }
        const clang::ValueDecl* variable = named_by(pointer);
        if (!variable) return none;
        if (is_one_of(identifier_of(*variable).rtrim('_'), "end *_end begin *_begin") || is_stepped(*variable))
            return cursor;
        if (is_one_of(identifier_of(*variable).rtrim('_'), "first last")) return element;
        const auto* local = dyn_cast<clang::VarDecl>(variable);
        return local && !isa<clang::ParmVarDecl>(local) ? of(local->getInit(), hops + 1) : none;
    }

private:
    static bool is_element(const clang::Expr* object, int hops) {
        if (!object || hops > max_hops) return false;
        object = object->IgnoreParenImpCasts();
        if (isa<clang::ArraySubscriptExpr>(object)) return true;
        if (const auto* unary = dyn_cast<clang::UnaryOperator>(object)) {
            const clang::ValueDecl* position = named_by(unary->getSubExpr());
            return position && position->isImplicit();  // The hidden pointer of a range-for.
        }
        if (const std::optional<Call> call = as_call(*object)) {
            return call->object &&
                   (is_class(call->object->getType(), "__gnu_cxx::__normal_iterator std::__wrap_iter") ||
                    (is_class(call->object->getType(), contiguous_classes) && call->short_name() != "operator*"));
        }
        const auto* alias = dyn_cast_or_null<clang::VarDecl>(named_by(object));
        return alias && alias->getType()->isReferenceType() && is_element(alias->getInit(), hops + 1);
    }

    [[nodiscard]] bool is_stepped(const clang::ValueDecl& variable) const {
        const auto steps = [&](const clang::Stmt& statement) {
            if (const auto* unary = dyn_cast<clang::UnaryOperator>(&statement)) {
                return unary->isIncrementDecrementOp() && named_by(unary->getSubExpr()) == &variable;
            }
            const auto* binary = dyn_cast<clang::BinaryOperator>(&statement);
            return binary && (binary->isAdditiveOp() || binary->isCompoundAssignmentOp()) &&
                   (named_by(binary->getLHS()) == &variable || named_by(binary->getRHS()) == &variable);
        };
        if (function_ && contains(function_->getBody(), steps)) return true;
        if (const auto* owner = dyn_cast<clang::FunctionDecl>(variable.getDeclContext()))
            return contains(owner->getBody(), steps);
        const auto* record = dyn_cast<clang::CXXRecordDecl>(variable.getDeclContext());
        return record && llvm::any_of(record->methods(), [&](const clang::CXXMethodDecl* method) {
                   return contains(method->getBody(), steps);
               });
    }

    const clang::FunctionDecl* function_;
};

class AddressOrder : public Check {
public:
    explicit AddressOrder(Unit& checked) : Check(checked), analysis_(checked) {}

    void on_declaration(const clang::Decl& declaration) override {
        const auto* function = dyn_cast<clang::FunctionDecl>(&declaration);
        if (!function || !function->isDefaulted() || function->getOverloadedOperator() != clang::OO_Spaceship) return;
        if (compares_addresses(function->parameters().back()->getType())) {
            report(function->getLocation(), "this defaulted operator<=> compares a pointer member");
        }
    }

    void on_statement(const clang::Stmt& statement) override {
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&statement)) {
            check_operator(*binary);
        } else if (const auto* conversion = dyn_cast<clang::CastExpr>(&statement)) {
            if (conversion->getCastKind() == clang::CK_PointerToIntegral) report_integer(statement);
        } else if (const std::optional<Call> call = as_call(statement)) {
            if (call->callee && !isa<clang::CXXConstructExpr>(statement)) check_call(*call);
        }
    }

    void on_type(clang::QualType type, clang::SourceLocation location) override {
        if (is_class(type, "std::hash") && compares_addresses(type_argument(type, 0)))
            report(location, "this hashes an address");
        if (keeps_address_order(type, 0)) report(location, "this container is ordered by the addresses of its keys");
    }

private:
    void report(clang::SourceLocation location, const std::string& what) {
        unit.report(Rule::address_order, location, what + ", and addresses differ from run to run",
                    "use an id or an index that is part of the state");
    }

    void report_integer(const clang::Stmt& conversion) {
        report(conversion.getBeginLoc(), "this turns an address into a number");
    }

    static bool keeps_address_order(clang::QualType type, int depth) {
        if (depth > max_hops) return false;
        const std::optional<Ordering> ordering = ordering_of(type);
        if (ordering && compares_addresses(*ordering)) return true;
        return llvm::any_of(template_arguments(type), [&](const clang::TemplateArgument& argument) {
            return argument.getKind() == clang::TemplateArgument::Type &&
                   keeps_address_order(argument.getAsType(), depth + 1);
        });
    }

    void check_operator(const clang::BinaryOperator& binary) {
        const clang::Expr* left = binary.getLHS();
        const clang::Expr* right = binary.getRHS();
        if (binary.isInstantiationDependent() || !left->getType()->isPointerType() ||
            !right->getType()->isPointerType())
            return;
        const bool orders = binary.isRelationalOp() || binary.getOpcode() == clang::BO_Cmp;
        if (orders && !share_an_array(left, right)) {
            report(binary.getOperatorLoc(), "this orders two pointers that need not point into one array");
        } else if (binary.getOpcode() == clang::BO_Sub && are_apart(left, right)) {
            report(binary.getOperatorLoc(), "this measures the distance between two separate objects");
        }
    }

    bool share_an_array(const clang::Expr* left, const clang::Expr* right) {
        const ArrayEvidence evidence(unit.function);
        return evidence.of(left) + evidence.of(right) >= ArrayEvidence::cursor && !are_apart(left, right);
    }

    /// Whether both pointers are known to lead into objects, and those are different ones.
    bool are_apart(const clang::Expr* left, const clang::Expr* right) {
        const std::optional<Path> a = owner_of(left, 0);
        const std::optional<Path> b = owner_of(right, 0);
        return a && b && !overlap(*a, *b);
    }

    std::optional<Path> owner_of(const clang::Expr* pointer, int hops) {
        const Paths places = analysis_.places(pointer);
        if (places.size() != 1 || hops > max_hops) return std::nullopt;
        Path path = places.front();
        const auto* variable = dyn_cast<clang::VarDecl>(path.root);
        const bool is_local = variable && !isa<clang::ParmVarDecl>(variable);
        if (path.steps.empty()) return is_local ? owner_of(variable->getInit(), hops + 1) : std::nullopt;
        if (path.steps.back().kind != Step::Kind::address || path.is_indirect()) return std::nullopt;
        path.steps.pop_back();
        const auto index = llvm::find_if(path.steps, [](const Step& step) { return step.kind == Step::Kind::element; });
        // A reference may be bound to an element of any array.
        const bool is_reference = !variable || variable->getType()->isReferenceType();
        if (index == path.steps.end() && is_reference) return std::nullopt;
        path.steps.erase(index, path.steps.end());
        return path;
    }

    void check_call(const Call& call) {
        const std::string name = call.name();
        if (is_one_of(name, "*memcpy") && call.arguments.size() > 1) {
            const clang::QualType to = call.arguments[0]->IgnoreParenImpCasts()->getType()->getPointeeType();
            const clang::QualType from = call.arguments[1]->IgnoreParenImpCasts()->getType()->getPointeeType();
            if (!to.isNull() && !from.isNull() && to->isIntegerType() && from->isPointerType())
                report_integer(*call.expression);
        }
        if (!name.starts_with("std::") && name != "detent::stable_sort") return;
        const std::string function = call.short_name();
        const clang::SourceLocation location = call.expression->getExprLoc();
        const clang::Expr* first = call.arguments.empty() ? nullptr : call.arguments.front();
        if (name == "std::bit_cast" && first && first->getType()->isPointerType() &&
            !call.expression->getType()->isPointerType()) {
            report_integer(*call.expression);
        } else if (is_one_of(function, "operator< operator> operator<= operator>= operator<=>")) {
            if (first && compares_addresses(first->getType())) report(location, "this comparison orders pointers");
        } else if (is_one_of(name,
                             "std::less*::operator() std::greater*::operator() std::ranges::less*::* "
                             "std::ranges::greater*::* std::compare_three_way::*")) {
            if (first && compares_addresses(first->getType()) && !share_an_array(first, call.arguments.back())) {
                report(location, "this comparison orders pointers");
            }
        } else if (first || call.object) {
            check_algorithm(call, name, function);
        }
    }

    void check_algorithm(const Call& call, const std::string& name, const std::string& function) {
        const bool is_member = call.object && !name.starts_with("std::ranges::");
        if (!is_one_of(function, ordering_algorithms) || (is_member && function != "sort")) return;
        if (!compares_addresses(ordering_of(call))) return;
        const bool picks = is_one_of(function, "min max minmax clamp") && call.arguments.size() > 1;
        if (picks && share_an_array(call.arguments[0], call.arguments[1])) return;
        report(call.expression->getBeginLoc(), quoted(name) + " orders pointers here");
    }

    EffectAnalysis analysis_;
};

}  // namespace

std::unique_ptr<Check> check_address_order(Unit& unit) { return std::make_unique<AddressOrder>(unit); }

}  // namespace detent::lint
