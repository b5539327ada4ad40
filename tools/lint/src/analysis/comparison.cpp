#include "comparison.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclFriend.h>

#include <set>

#include "text.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef natural_comparators =
    "std::less std::greater std::less_equal std::greater_equal std::ranges::less* std::ranges::greater* "
    "std::compare_three_way detent::detail::Less";
constexpr llvm::StringRef lexicographic_classes = "std::pair std::tuple std::variant";
constexpr llvm::StringRef sequence_classes =
    "std::array std::vector std::deque std::list std::set std::optional std::basic_string std::basic_string_view "
    "std::chrono::duration";
constexpr int max_nesting = 8;

bool is_natural(const Ordering& ordering) {
    return ordering.comparator.isNull() || is_class(ordering.comparator, natural_comparators);
}

/// The operator< or operator<=> that the class `type` has as a member, a friend or a neighbour in its namespace.
const clang::FunctionDecl* order_operator(clang::QualType type) {
    const clang::CXXRecordDecl* record = class_of(type);
    if (!record) return nullptr;
    clang::ASTContext& ast = record->getASTContext();
    for (const auto kind : {clang::OO_Less, clang::OO_Spaceship, clang::OO_Greater}) {
        const clang::DeclarationName name = ast.DeclarationNames.getCXXOperatorName(kind);
        std::vector<const clang::NamedDecl*> candidates;
        llvm::append_range(candidates, record->lookup(name));
        for (const clang::FriendDecl* befriended : record->friends()) candidates.push_back(befriended->getFriendDecl());
        llvm::append_range(candidates, record->getEnclosingNamespaceContext()->lookup(name));
        for (const clang::NamedDecl* candidate : candidates) {
            const auto* function = dyn_cast_or_null<clang::FunctionDecl>(candidate);
            if (!function || function->getDeclName() != name) continue;
            if (class_of(function->parameters().back()->getType().getNonReferenceType()) == record) return function;
        }
    }
    return nullptr;
}

/// The types that operator< on `type` compares in turn, if it is known to compare every part.
std::optional<std::vector<clang::QualType>> compared_parts(clang::QualType type) {
    if (type->isArrayType()) return {{element_of(type)}};
    if (is_class(type, sequence_classes)) return {{type_argument(type, 0)}};
    if (is_class(type, lexicographic_classes)) {
        std::vector<clang::QualType> parts;
        for (const clang::TemplateArgument& argument : template_arguments(type)) parts.push_back(argument.getAsType());
        return parts;
    }
    const clang::FunctionDecl* order = order_operator(type);
    if (order && order->isDefaulted() && order->getOverloadedOperator() == clang::OO_Spaceship) return parts_of(type);
    return std::nullopt;
}

bool reaches_address(clang::QualType type, int depth) {
    if (type.isNull() || depth > max_nesting) return false;
    type = type.getNonReferenceType();
    if (type->isPointerType() || is_class(type, "std::shared_ptr std::unique_ptr")) return true;
    if (type->isDependentType()) return false;
    const auto parts = compared_parts(type);
    return parts && llvm::any_of(*parts, [&](clang::QualType part) { return reaches_address(part, depth + 1); });
}

bool orders_fully(clang::QualType type, int depth);

/// Finds which parts of its two operands a hand-written comparison puts in order.
class Coverage {
public:
    Coverage(const clang::FunctionDecl& comparison, int depth) : comparison_(comparison), depth_(depth) {
        visit_all(comparison.getBody(), [&](const clang::Stmt& statement) { inspect(statement); });
    }

    [[nodiscard]] bool covers(clang::QualType type, const std::string& path = "") const {
        if (is_muddled_) return false;
        if (compared_.contains(path)) return orders_fully(type, depth_ + 1);
        const clang::CXXRecordDecl* record = class_of(type);
        if (!record || record->isUnion()) return false;
        const auto covers_base = [&](const clang::CXXBaseSpecifier& base) { return covers(base.getType(), path); };
        return llvm::all_of(record->bases(), covers_base) &&
               llvm::all_of(record->fields(), [&](const clang::FieldDecl* field) {
                   return covers(field->getType(), path + '.' + field->getNameAsString());
               });
    }

private:
    using Operands = std::pair<const clang::Expr*, const clang::Expr*>;

    struct Side {
        const clang::Decl* operand = nullptr;
        std::string path;
    };

    static std::optional<Operands> ordered_operands(const clang::Stmt& statement) {
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&statement)) {
            if (binary->isRelationalOp() || binary->getOpcode() == clang::BO_Cmp)
                return {{binary->getLHS(), binary->getRHS()}};
        } else if (const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&statement)) {
            if (llvm::is_contained({clang::OO_Less, clang::OO_Greater, clang::OO_Spaceship}, call->getOperator())) {
                return {{call->getArg(0), call->getArg(1)}};
            }
        }
        return std::nullopt;
    }

    void inspect(const clang::Stmt& statement) {
        if (const std::optional<Operands> operands = ordered_operands(statement))
            compare(operands->first, operands->second);
        // `a.x < b.x && a.y < b.y` mentions every field, but is no ordering.
        const auto* logic = dyn_cast<clang::BinaryOperator>(&statement);
        if (logic && logic->isLogicalOp() && ordered_operands(*logic->getLHS()->IgnoreParenImpCasts()) &&
            ordered_operands(*logic->getRHS()->IgnoreParenImpCasts())) {
            is_muddled_ = true;
        }
    }

    void compare(const clang::Expr* left, const clang::Expr* right) {
        const std::vector<const clang::Expr*> lefts = tuple_members(left);
        const std::vector<const clang::Expr*> rights = tuple_members(right);
        for (std::size_t i = 0; i < std::min(lefts.size(), rights.size()); ++i) {
            const Side a = side_of(lefts[i]);
            const Side b = side_of(rights[i]);
            if (a.operand && b.operand && a.operand != b.operand && a.path == b.path) compared_.insert(a.path);
        }
    }

    static std::vector<const clang::Expr*> tuple_members(const clang::Expr* operand) {
        const clang::Expr* bare = operand->IgnoreImplicit()->IgnoreParenCasts()->IgnoreImplicit();
        const std::optional<Call> call = as_call(*bare);
        if (call && is_class(bare->getType(), "std::tuple std::pair") &&
            is_one_of(call->name(), "std::tie std::make_* std::forward_as_tuple std::tuple::tuple std::pair::pair")) {
            return call->arguments;
        }
        return {operand};
    }

    [[nodiscard]] Side side_of(const clang::Expr* operand) const {
        operand = operand->IgnoreParenImpCasts();
        if (isa<clang::CXXThisExpr>(operand)) return {&comparison_, ""};
        const auto* negation = dyn_cast<clang::UnaryOperator>(operand);
        if (negation && negation->getOpcode() == clang::UO_Minus) return side_of(negation->getSubExpr());
        if (const auto* member = dyn_cast<clang::MemberExpr>(operand)) {
            if (member->isArrow() && !isa<clang::CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())) return {};
            Side whole = side_of(member->getBase());
            whole.path += '.' + member->getMemberDecl()->getNameAsString();
            return whole;
        }
        return {dyn_cast_or_null<clang::ParmVarDecl>(named_by(operand)), ""};
    }

    const clang::FunctionDecl& comparison_;
    int depth_;
    std::set<std::string> compared_;
    bool is_muddled_ = false;
};

bool orders_fully(clang::QualType type, int depth) {
    if (type.isNull() || depth > max_nesting) return false;
    type = type.getNonReferenceType();
    // Addresses are another rule's concern.
    if (type->isScalarType()) return true;
    if (const auto parts = compared_parts(type)) {
        return llvm::all_of(*parts, [&](clang::QualType part) { return orders_fully(part, depth + 1); });
    }
    const clang::FunctionDecl* order = order_operator(type);
    return order && order->hasBody() && Coverage(*order->getDefinition(), depth).covers(type);
}

bool is_callable(clang::QualType type) {
    const clang::CXXRecordDecl* record = class_of(type);
    if (!record) return type->isFunctionType() || type->isFunctionPointerType() || type->isMemberPointerType();
    return !record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(clang::OO_Call)).empty();
}

clang::QualType member_type(const clang::CXXRecordDecl& record, llvm::StringRef name) {
    for (const clang::NamedDecl* member : record.lookup(&record.getASTContext().Idents.get(name))) {
        if (const auto* alias = dyn_cast<clang::TypedefNameDecl>(member)) return alias->getUnderlyingType();
    }
    return {};
}

}  // namespace

clang::QualType element_of(clang::QualType sequence) {
    if (sequence->isPointerType()) return sequence->getPointeeType();
    if (const clang::ArrayType* array = sequence->getAsArrayTypeUnsafe()) return array->getElementType();
    const clang::CXXRecordDecl* record = class_of(sequence);
    if (!record) return {};
    if (const clang::QualType value = member_type(*record, "value_type"); !value.isNull()) return value;
    for (const clang::CXXMethodDecl* method : record->methods()) {
        const clang::QualType result = method->getReturnType();
        if (result->isUndeducedType()) continue;
        if (identifier_of(*method) == "begin" && class_of(result) != record) return element_of(result);
        if (method->getOverloadedOperator() == clang::OO_Star && method->param_empty())
            return result.getNonReferenceType();
    }
    return {};
}

Ordering ordering_of(const Call& call) {
    Ordering ordering;
    const bool on_list = call.object && call.callee->getOverloadedOperator() != clang::OO_Call;
    if (on_list) {
        const clang::QualType list = call.object->getType();
        ordering.element = element_of(list->isPointerType() ? list->getPointeeType() : list);
    } else if (!call.arguments.empty()) {
        const clang::QualType first = call.arguments.front()->getType();
        const bool takes_values = is_one_of(call.short_name(), "min max minmax clamp") && call.arguments.size() > 1 &&
                                  !is_callable(call.arguments[1]->getType());
        ordering.element = takes_values ? first : element_of(first);
    }
    for (const clang::Expr* argument : call.arguments) {
        if (!is_callable(argument->getType()) || is_class(argument->getType(), "std::identity")) continue;
        if (!ordering.comparator.isNull()) {
            ordering.projection = argument;
            continue;
        }
        ordering.comparator = argument->getType();
        const auto* address = dyn_cast<clang::UnaryOperator>(argument->IgnoreParenImpCasts());
        ordering.function = dyn_cast_or_null<clang::FunctionDecl>(named_by(address ? address->getSubExpr() : argument));
    }
    return ordering;
}

std::optional<Ordering> ordering_of(clang::QualType container) {
    const clang::QualType element = type_argument(container, 0);
    if (element.isNull()) return std::nullopt;
    if (is_class(container, "std::set std::multiset")) return Ordering{element, type_argument(container, 1)};
    if (is_class(container, "std::map std::multimap std::priority_queue detent::PriorityQueue")) {
        return Ordering{element, type_argument(container, 2)};
    }
    if (is_class(container, "detent::SortedMap detent::SortedSet")) return Ordering{element, {}};
    return std::nullopt;
}

bool compares_addresses(clang::QualType type) { return reaches_address(type, 0); }

bool compares_addresses(const Ordering& ordering) {
    if (!is_natural(ordering)) return false;
    if (!ordering.projection) return compares_addresses(ordering.element);
    const clang::QualType projection = ordering.projection->getType();
    if (projection->isMemberDataPointerType()) return compares_addresses(projection->getPointeeType());
    return llvm::any_of(call_operators(projection),
                        [](const clang::FunctionDecl* body) { return compares_addresses(body->getReturnType()); });
}

bool has_no_ties(const Ordering& ordering) {
    // +0 and -0 are equal but hash differently. Inside a larger key, the other parts would have to tie as well.
    if (ordering.element.isNull() || ordering.projection || ordering.element->isFloatingType()) return false;
    if (is_natural(ordering)) return orders_fully(ordering.element, 0);
    std::vector<const clang::FunctionDecl*> bodies = call_operators(ordering.comparator);
    if (ordering.function && ordering.function->hasBody()) bodies = {ordering.function->getDefinition()};
    return !bodies.empty() && llvm::all_of(bodies, [&](const clang::FunctionDecl* body) {
        return Coverage(*body, 0).covers(ordering.element);
    });
}

}  // namespace detent::lint
