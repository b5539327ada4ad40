#include "generators.hpp"

#include "text.hpp"

namespace detent::lint {
namespace {

/// Whether a member function scrambles with a large multiplier or an xor-shift, as every small generator does.
bool scrambles(const clang::CXXMethodDecl* method) {
    const auto is_scrambling = [](const clang::Stmt& statement) {
        const auto* operation = dyn_cast<clang::BinaryOperator>(&statement);
        if (!operation) return false;
        const clang::Expr* right = operation->getRHS()->IgnoreParenImpCasts();
        const auto* shift = dyn_cast<clang::BinaryOperator>(right);
        if (operation->getOpcode() == clang::BO_XorAssign) return shift && shift->isShiftOp();
        const auto* factor = dyn_cast<clang::IntegerLiteral>(right);
        return operation->getOpcode() == clang::BO_Mul && factor && factor->getValue().ugt(10000) &&
               factor->getValue()[0];
    };
    return !method->isConst() && contains(method->getBody(), is_scrambling);
}

}  // namespace

bool has_generator_name(const clang::NamedDecl& declaration) {
    return is_one_of(
        identifier_of(declaration).lower(),
        "*rng* *random* rand rand_* *_rand *seed* *pcg* *lcg* *xorshift* *xoshiro* *xoroshiro* *splitmix*");
}

bool is_generator(clang::QualType type) {
    if (type.isNull()) return false;
    if (!type->getPointeeType().isNull()) type = type->getPointeeType();
    if (is_class(type, "std::*_engine std::random_device")) return true;
    if (is_class(type, "std::unique_ptr std::shared_ptr std::optional std::array std::vector")) {
        return is_generator(type_argument(type, 0));
    }
    const clang::CXXRecordDecl* record = class_of({type->getBaseElementTypeUnsafe(), 0});
    if (!record || record->isInStdNamespace()) return false;
    const std::vector<clang::QualType> parts = parts_of(type);
    return has_generator_name(*record) || llvm::any_of(record->methods(), scrambles) ||
           (parts.size() == 1 && is_class(parts[0], "std::*_engine detent::Rng"));
}

}  // namespace detent::lint
