// raw-bytes: reading an object as something else, which exposes its padding and byte order.
#include "analysis/call.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

class RawBytes : public Check {
public:
    using Check::Check;

    void on_statement(const clang::Stmt& statement) override {
        if (const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(&statement)) {
            if (!conversion->isInstantiationDependent()) check_cast(*conversion);
        } else if (const auto* member = dyn_cast<clang::MemberExpr>(&statement)) {
            check_union_access(*member);
        } else if (const std::optional<Call> call = as_call(statement)) {
            const bool is_library =
                call->callee && (call->callee->getBuiltinID() != 0 || unit.is_outside(*call->callee));
            if (is_library && !call->arguments.empty() && !call->expression->isInstantiationDependent())
                check_call(*call);
        }
    }

private:
    void report(clang::SourceLocation location, const std::string& what) {
        unit.report(Rule::raw_bytes, location, what + ", which exposes padding and byte order",
                    "work field by field, with shifts or std::bit_cast between numbers of one size; or use "
                    "detent::save and detent::hash");
    }

    void report_view(clang::SourceLocation location, clang::QualType from, clang::QualType to) {
        report(location, "this reads " + name_of_type(from) + " as " + name_of_type(to));
    }

    [[nodiscard]] std::string name_of_type(clang::QualType type) const {
        return type->isVoidType() ? "untyped memory"
                                  : quoted(type.getUnqualifiedType().getAsString(unit.ast.getPrintingPolicy()));
    }

    /// The size of each number in `type`, if all have one size and no padding lies between them. Otherwise 0.
    [[nodiscard]] std::int64_t lane_of(clang::QualType type) const {
        type = unit.ast.getBaseElementType(type);
        if (type->isIncompleteType() || type->isDependentType()) return 0;
        const std::int64_t size = unit.ast.getTypeSizeInChars(type).getQuantity();
        if (const auto* vector = type->getAs<clang::VectorType>()) return lane_of(vector->getElementType());
        if (type->isArithmeticType() || type->isEnumeralType()) return size;
        const clang::CXXRecordDecl* record = class_of(type);
        if (!record || record->isUnion()) return 0;
        if (llvm::any_of(record->fields(), [](const clang::FieldDecl* field) { return field->isBitField(); })) return 0;
        std::int64_t lane = 0;
        std::int64_t filled = 0;
        for (const clang::QualType part : parts_of(type)) {
            const std::int64_t part_lane = lane_of(part);
            if (part_lane == 0 || (lane != 0 && part_lane != lane)) return 0;
            lane = part_lane;
            filled += unit.ast.getTypeSizeInChars(part).getQuantity();
        }
        return filled == size ? lane : 0;
    }

    /// Whether the bytes of one type mean the same as the other type on every platform.
    [[nodiscard]] bool are_alike(clang::QualType a, clang::QualType b) const {
        const auto innermost = [&](clang::QualType type) {
            while (is_class(unit.ast.getBaseElementType(type), "std::array"))
                type = type_argument(unit.ast.getBaseElementType(type), 0);
            return unit.ast.getBaseElementType(type);
        };
        if (!a->isVoidType() && unit.ast.hasSameUnqualifiedType(innermost(a), innermost(b))) return true;
        return lane_of(a) != 0 && lane_of(a) == lane_of(b);
    }

    /// What a pointer points to, before any conversion to void*.
    static clang::QualType target_of(const clang::Expr* pointer) {
        pointer = pointer->IgnoreParens();
        const auto* conversion = dyn_cast<clang::CastExpr>(pointer);
        if (conversion && pointer->getType()->isVoidPointerType() &&
            conversion->getSubExpr()->getType()->isPointerType()) {
            return target_of(conversion->getSubExpr());
        }
        const auto* variable = dyn_cast_or_null<clang::VarDecl>(named_by(pointer));
        if (variable && variable->isLocalVarDecl() && variable->getType()->isVoidPointerType() && variable->getInit() &&
            !contains(variable->getInit(),
                      [&](const clang::Stmt& part) { return &part == pointer->IgnoreParenImpCasts(); })) {
            return target_of(variable->getInit());
        }
        return pointer->getType()->getPointeeType();
    }

    void check_cast(const clang::ExplicitCastExpr& conversion) {
        const clang::CastKind kind = conversion.getCastKind();
        const bool by_pointer = kind == clang::CK_BitCast && conversion.getType()->isPointerType();
        if (!by_pointer && kind != clang::CK_LValueBitCast && kind != clang::CK_LValueToRValueBitCast) return;
        const clang::QualType from =
            by_pointer ? target_of(conversion.getSubExpr()) : conversion.getSubExpr()->getType();
        const clang::QualType to = by_pointer ? conversion.getType()->getPointeeType() : conversion.getType();
        if (from.isNull() || to->isVoidType() || is_laundered()) return;
        // A void* that comes back as an object is the usual way to pass context; as bytes it is any object's bytes.
        if (from->isVoidType() && (lane_of(to) != 1 || to->isRecordType() || to->isBooleanType())) return;
        // Optimisers may assume that a float and an integer never share memory, so only a copy is safe between them.
        const bool aliases = kind != clang::CK_LValueToRValueBitCast &&
                             from->isFloatingType() != to->isFloatingType() && from->isScalarType() &&
                             to->isScalarType();
        if (aliases || !are_alike(from, to)) report_view(conversion.getBeginLoc(), from, to);
    }

    // std::launder marks storage in which an object of the new type has been constructed.
    [[nodiscard]] bool is_laundered() const {
        const std::optional<Call> call = unit.parent() ? as_call(*unit.parent()) : std::nullopt;
        return call && is_one_of(call->name(), "std::launder std::construct_at std::destroy_at");
    }

    void check_call(const Call& call) {
        const std::string name = call.short_name();
        const clang::SourceLocation location = call.expression->getBeginLoc();
        if (name == "bit_cast") {
            const clang::QualType from = call.arguments[0]->getType();
            const clang::QualType to = call.expression->getType();
            if (!from->isPointerType() && !are_alike(from, to)) report_view(location, from, to);
        }
        if (call.arguments.size() < 3 || !is_one_of(name, "*memcpy* *memmove* *memcmp bcmp")) return;
        const clang::QualType first = target_of(call.arguments[0]);
        const clang::QualType second = target_of(call.arguments[1]);
        if (first.isNull() || second.isNull()) return;
        if (!name.ends_with("cmp")) {
            if (!are_alike(first, second)) report_view(location, second, first);
        } else if (!are_alike(first, second) || (lane_of(first) != 1 && !(is_packed(first) && tests_equality()))) {
            report(location, "this compares " + name_of_type(first) + " byte by byte");
        }
    }

    [[nodiscard]] bool is_packed(clang::QualType type) const {
        return lane_of(type) != 0 || (!type->isIncompleteType() && unit.ast.hasUniqueObjectRepresentations(type));
    }

    [[nodiscard]] bool tests_equality() const {
        if (const auto* binary = dyn_cast_or_null<clang::BinaryOperator>(unit.parent())) return binary->isEqualityOp();
        const auto* conversion = dyn_cast_or_null<clang::CastExpr>(unit.parent());
        return conversion && conversion->getCastKind() == clang::CK_IntegralToBoolean;
    }

    void check_union_access(const clang::MemberExpr& member) {
        const auto* field = dyn_cast<clang::FieldDecl>(member.getMemberDecl());
        if (!field || !field->getParent()->isUnion() || is_assigned(member)) return;
        const clang::FieldDecl* other = overlaid_by(*field);
        if (!other) other = only_member_set(member);
        if (other && other != field) report_view(member.getMemberLoc(), other->getType(), field->getType());
    }

    [[nodiscard]] bool is_assigned(const clang::MemberExpr& member) const {
        const clang::Stmt* latest = &member;
        for (const clang::Stmt* above : llvm::reverse(unit.parents)) {
            const clang::Stmt* below = std::exchange(latest, above);
            if (isa<clang::MemberExpr, clang::ParenExpr, clang::ArraySubscriptExpr>(above)) continue;
            if (const auto* conversion = dyn_cast<clang::CastExpr>(above)) {
                if (conversion->getCastKind() == clang::CK_ArrayToPointerDecay) continue;
            }
            const auto* assignment = dyn_cast<clang::BinaryOperator>(above);
            const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(above);
            return (assignment && assignment->getOpcode() == clang::BO_Assign) ||
                   (overloaded && overloaded->getOperator() == clang::OO_Equal && overloaded->getArg(0) == below);
        }
        return false;
    }

    /// The other half of a union that exists to view a number as an array of smaller ones.
    [[nodiscard]] const clang::FieldDecl* overlaid_by(const clang::FieldDecl& field) const {
        const auto is_array = [](clang::QualType type) { return type->isArrayType() || is_class(type, "std::array"); };
        const auto fields = field.getParent()->fields();
        if (std::distance(fields.begin(), fields.end()) != 2 || field.getParent()->isDependentType()) return nullptr;
        for (const clang::FieldDecl* other : fields) {
            const clang::QualType a = field.getType();
            const clang::QualType b = other->getType();
            if (is_array(a) != is_array(b) && unit.ast.getTypeSize(a) == unit.ast.getTypeSize(b) && !are_alike(a, b))
                return other;
        }
        return nullptr;
    }

    /// For a union that is a local variable, the member that the function sets, if it sets just one.
    [[nodiscard]] const clang::FieldDecl* only_member_set(const clang::MemberExpr& member) const {
        const auto* variable = dyn_cast_or_null<clang::VarDecl>(named_by(member.getBase()));
        if (!variable || !variable->isLocalVarDecl() || !variable->getType()->isUnionType() || !unit.function)
            return nullptr;
        llvm::SmallPtrSet<const clang::ValueDecl*, 2> assigned;
        visit_all(unit.function->getBody(), [&](const clang::Stmt& statement) {
            const auto* assignment = dyn_cast<clang::BinaryOperator>(&statement);
            if (!assignment || !assignment->isAssignmentOp()) return;
            visit_all(assignment->getLHS(), [&](const clang::Stmt& part) {
                const auto* target = dyn_cast<clang::MemberExpr>(&part);
                if (target && named_by(target->getBase()) == variable) assigned.insert(target->getMemberDecl());
            });
        });
        if (assigned.size() == 1) return dyn_cast<clang::FieldDecl>(*assigned.begin());
        const auto* list = dyn_cast_or_null<clang::InitListExpr>(variable->getInit());
        return list && assigned.empty() && list->getNumInits() > 0 ? list->getInitializedFieldInUnion() : nullptr;
    }
};

}  // namespace

std::unique_ptr<Check> check_raw_bytes(Unit& unit) { return std::make_unique<RawBytes>(unit); }

}  // namespace detent::lint
