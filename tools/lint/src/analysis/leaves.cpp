#include "leaves.hpp"

namespace detent::lint {
namespace {

constexpr std::uint64_t max_leaves_in_array = 64;

void add_under(Step step, std::vector<Leaf> inner, std::vector<Leaf>& leaves) {
    for (Leaf& leaf : inner) {
        leaf.insert(leaf.begin(), step);
        leaves.push_back(std::move(leaf));
    }
}

std::vector<Leaf> default_leaves(clang::QualType type, const Unit& unit);

std::vector<Leaf> array_leaves(clang::QualType element, std::uint64_t size, const Unit& unit) {
    const std::vector<Leaf> inner = default_leaves(element, unit);
    std::vector<Leaf> leaves;
    if (size > max_leaves_in_array || size * inner.size() > max_leaves_in_array) {
        add_under({Step::Kind::element}, inner, leaves);
        return leaves;
    }
    for (std::uint64_t i = 0; i < size; ++i)
        add_under({Step::Kind::element, nullptr, static_cast<std::int64_t>(i)}, inner, leaves);
    return leaves;
}

std::vector<Leaf> class_leaves(const clang::RecordDecl& record, const Unit& unit) {
    std::vector<Leaf> leaves;
    if (const auto* derived = dyn_cast<clang::CXXRecordDecl>(&record)) {
        // Such a constructor is checked where it is defined.
        if (derived->hasUserProvidedDefaultConstructor() || derived->isEmpty()) return {};
        if (derived->isUnion() && derived->hasInClassInitializer()) return {};
        if (unit.is_outside(record)) return derived->hasTrivialDefaultConstructor() ? std::vector<Leaf>(1) : leaves;
        if (unit.origins.of(record.getLocation()) == Origin::vetted && !derived->isAggregate()) return {};
        for (const clang::CXXBaseSpecifier& base : derived->bases())
            llvm::append_range(leaves, default_leaves(base.getType(), unit));
    }
    if (record.isUnion()) return std::vector<Leaf>(1);
    for (const clang::FieldDecl* field : record.fields()) {
        if (field->hasInClassInitializer() || field->isUnnamedBitField()) continue;
        add_under({Step::Kind::field, field}, default_leaves(field->getType(), unit), leaves);
    }
    return leaves;
}

std::vector<Leaf> default_leaves(clang::QualType type, const Unit& unit) {
    if (type->isDependentType()) return {};
    if (const clang::ArrayType* array = type->getAsArrayTypeUnsafe()) {
        const auto* sized = dyn_cast<clang::ConstantArrayType>(array);
        return array_leaves(array->getElementType(), sized ? sized->getLimitedSize() : UINT64_MAX, unit);
    }
    if (is_class(type, "std::array") && !type->isReferenceType()) {
        return array_leaves(type_argument(type, 0), template_arguments(type)[1].getAsIntegral().getLimitedValue(),
                            unit);
    }
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (record && record->getDefinition()) return class_leaves(*record->getDefinition(), unit);
    return std::vector<Leaf>(type->isScalarType() ? 1 : 0);
}

}  // namespace

std::vector<Leaf> unset_leaves(clang::QualType type, const clang::Expr* initialiser, const Unit& unit) {
    if (initialiser) {
        const auto* construction = dyn_cast<clang::CXXConstructExpr>(initialiser->IgnoreImplicit());
        if (!construction || construction->requiresZeroInitialization()) return {};
        const clang::CXXConstructorDecl* constructor = construction->getConstructor();
        if (!constructor->isDefaultConstructor() || constructor->isUserProvided()) return {};
    }
    return default_leaves(type, unit);
}

std::vector<Leaf> unset_leaves(const clang::CXXConstructorDecl& constructor, const Unit& unit) {
    std::vector<Leaf> leaves;
    if (constructor.isDelegatingConstructor() || constructor.getParent()->isUnion()) return leaves;
    llvm::DenseMap<const clang::Decl*, const clang::Expr*> initialisers;
    for (const clang::CXXCtorInitializer* initialiser : constructor.inits()) {
        if (initialiser->isBaseInitializer()) {
            llvm::append_range(leaves, unset_leaves({initialiser->getBaseClass(), 0}, initialiser->getInit(), unit));
        } else if (const clang::IndirectFieldDecl* nested = initialiser->getIndirectMember()) {
            initialisers[nested->chain().front()] = initialiser->getInit();
        } else {
            initialisers[initialiser->getMember()] = initialiser->getInit();
        }
    }
    for (const clang::FieldDecl* field : constructor.getParent()->fields()) {
        if (field->isUnnamedBitField()) continue;
        add_under({Step::Kind::field, field}, unset_leaves(field->getType(), initialisers.lookup(field), unit), leaves);
    }
    return leaves;
}

}  // namespace detent::lint
