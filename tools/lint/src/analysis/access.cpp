#include "access.hpp"

#include "call.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef reading_algorithms =
    "std::accumulate std::reduce std::*_element std::count* std::find* std::*_of std::*sort std::equal "
    "std::inner_product";

class AccessFinder {
public:
    using Action = Access::Action;

    AccessFinder(const clang::ParentMap& parents, const Unit& unit) : parents_(parents), unit_(unit) {}

    Access find(const clang::Expr& mention) {
        access_ = {Action::set, {}, &mention, mention.getExprLoc()};
        for (const clang::Stmt* child = &mention; child;) {
            const clang::Stmt* parent = parents_.getParent(child);
            child = parent ? climb(*parent, *cast<clang::Expr>(child)) : nullptr;
        }
        return access_;
    }

private:
    const clang::Stmt* finish(Action action, const clang::Stmt& moment) {
        access_.action = action;
        access_.moment = &moment;
        return nullptr;
    }

    /// Returns the larger expression that still designates a part of the object, or null once the use is known.
    const clang::Stmt* climb(const clang::Stmt& parent, const clang::Expr& child) {
        if (isa<clang::ParenExpr, clang::ExprWithCleanups>(parent)) return &parent;
        if (isa<clang::ConditionalOperator>(parent) && child.isGLValue()) return &parent;
        if (const auto* conversion = dyn_cast<clang::CastExpr>(&parent)) return climb_cast(*conversion);
        if (const auto* member = dyn_cast<clang::MemberExpr>(&parent)) {
            const auto* field = dyn_cast<clang::FieldDecl>(member->getMemberDecl());
            if (field) access_.part.push_back({Step::Kind::field, field});
            return isa<clang::VarDecl>(member->getMemberDecl()) ? finish(Action::nothing, parent) : &parent;
        }
        if (const auto* unary = dyn_cast<clang::UnaryOperator>(&parent)) {
            if (unary->getOpcode() == clang::UO_Deref) return &parent;
            if (unary->getOpcode() == clang::UO_AddrOf) return pass_pointer(*unary);
            return unary->isIncrementDecrementOp() ? finish(Action::read, parent) : nullptr;
        }
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&parent)) {
            if (binary->isEqualityOp()) return finish(Action::nothing, parent);
            return binary->isAssignmentOp()
                       ? finish(binary->isCompoundAssignmentOp() ? Action::read : Action::set, parent)
                       : nullptr;
        }
        if (const std::optional<Call> call = as_call(parent)) return climb_call(*call, child);
        const auto* loop = dyn_cast_or_null<clang::CXXForRangeStmt>(parents_.getParent(&parent));
        if (loop && loop->getRangeStmt() == &parent) {
            const clang::QualType element = loop->getLoopVariable()->getType();
            if (!element->isReferenceType() || element.getNonReferenceType().isConstQualified())
                access_.action = Action::read;
        }
        return nullptr;
    }

    /// A pointer to the object reads it if it goes straight to a function that only looks.
    const clang::Stmt* pass_pointer(const clang::Expr& pointer) {
        const clang::Expr* argument = &pointer;
        const clang::Stmt* user = parents_.getParent(argument);
        while (isa_and_nonnull<clang::ImplicitCastExpr>(user)) {
            argument = cast<clang::Expr>(user);
            user = parents_.getParent(user);
        }
        const std::optional<Call> call = isa_and_nonnull<clang::CallExpr>(user) ? as_call(*user) : std::nullopt;
        if (!call || call->arguments.empty()) return finish(Action::set, pointer);
        const clang::QualType target = argument->getType()->getPointeeType();
        const bool is_source = argument == call->arguments.front() && is_one_of(call->name(), reading_algorithms);
        const bool is_constant = !target.isNull() && target.isConstQualified();
        return finish(is_source || is_constant ? Action::read : Action::set, pointer);
    }

    const clang::Stmt* climb_cast(const clang::CastExpr& conversion) {
        switch (conversion.getCastKind()) {
        case clang::CK_LValueToRValue: return finish(Action::read, *access_.moment);
        case clang::CK_ToVoid: return finish(Action::nothing, conversion);
        case clang::CK_NoOp:
        case clang::CK_DerivedToBase:
        case clang::CK_UncheckedDerivedToBase: return &conversion;
        case clang::CK_ArrayToPointerDecay: {
            const auto* subscript = dyn_cast_or_null<clang::ArraySubscriptExpr>(parents_.getParent(&conversion));
            if (!subscript) return pass_pointer(conversion);
            access_.part.push_back(Step::element_at(subscript->getIdx(), unit_.ast));
            return subscript;
        }
        default: return nullptr;
        }
    }

    const clang::Stmt* climb_call(const Call& call, const clang::Expr& child) {
        const auto position = llvm::find(call.arguments, &child);
        const bool is_object = position == call.arguments.end();
        if (is_object && !call.object) return nullptr;
        const std::string name = call.short_name();
        const clang::FunctionDecl* definition = call.definition();
        const auto index = static_cast<unsigned>(position - call.arguments.begin());
        if (definition && !definition->isDefaulted() && !unit_.is_outside(*definition)) {
            if (!is_object && (index >= definition->getNumParams() || !child.isGLValue())) return nullptr;
            access_.borrower = definition;
            access_.parameter = is_object ? nullptr : definition->getParamDecl(index);
            return finish(Action::lend, *call.expression);
        }
        const clang::Expr& operand = is_object ? *call.object : child;
        if (!operand.isGLValue() && !is_object) return nullptr;
        const bool is_library = call.callee && unit_.is_outside(*call.callee);
        if (is_library && is_one_of(name, "size ssize empty *end")) return finish(Action::nothing, *call.expression);
        if (is_library && is_one_of(name, "*begin data")) return pass_pointer(*call.expression);
        if (is_library && is_one_of(name, "move forward as_const") && call.arguments.size() == 1)
            return call.expression;
        if (is_object && is_class(operand.getType(), "std::array") && is_one_of(name, "operator[] at front back")) {
            access_.part.push_back(Step::element_at(call.arguments.empty() ? nullptr : call.arguments[0], unit_.ast));
            return call.expression;
        }
        const clang::QualType type =
            operand.getType()->isPointerType() && is_object ? operand.getType()->getPointeeType() : operand.getType();
        const bool copies = is_library && !is_object &&
                            is_one_of(name, "emplace* make_pair make_tuple make_optional make_unique pair optional");
        const bool updates = is_object && is_one_of(name, "operator+= operator-= operator++ operator--");
        const bool reads = type.isConstQualified() || operand.isXValue() || copies || updates;
        return finish(reads ? Action::read : Action::set, *call.expression);
    }

    const clang::ParentMap& parents_;
    const Unit& unit_;
    Access access_;
};

}  // namespace

Access find_access(const clang::Expr& mention, const clang::ParentMap& parents, const Unit& unit) {
    return AccessFinder(parents, unit).find(mention);
}

}  // namespace detent::lint
