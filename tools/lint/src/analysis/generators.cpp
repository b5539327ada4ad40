#include "generators.hpp"

#include "text.hpp"

namespace detent::lint {

bool scrambles(const clang::Stmt* code) {
    return contains(code, [](const clang::Stmt& statement) {
        const auto* operation = dyn_cast<clang::BinaryOperator>(&statement);
        if (!operation) return false;
        const clang::Expr* right = operation->getRHS()->IgnoreParenImpCasts();
        const auto* shift = dyn_cast<clang::BinaryOperator>(right);
        if (operation->getOpcode() == clang::BO_XorAssign) return shift && shift->isShiftOp();
        const auto* factor = dyn_cast<clang::IntegerLiteral>(right);
        if (!factor) factor = dyn_cast<clang::IntegerLiteral>(operation->getLHS()->IgnoreParenImpCasts());
        const bool multiplies =
            operation->getOpcode() == clang::BO_Mul || operation->getOpcode() == clang::BO_MulAssign;
        return multiplies && factor && factor->getValue().ugt(10000) && factor->getValue()[0];
    });
}

bool has_generator_name(const clang::NamedDecl& declaration) {
    return is_one_of(
        identifier_of(declaration).lower(),
        "*rng* *random* rand rand_* *_rand seed *_seed seed_* *pcg* *lcg* *xorshift* *xoshiro* *xoroshiro* *splitmix*");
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
    const auto draws = [](const clang::CXXMethodDecl* method) {
        return !method->isConst() && scrambles(method->getBody());
    };
    const std::vector<clang::QualType> parts = parts_of(type);
    return has_generator_name(*record) || llvm::any_of(record->methods(), draws) ||
           (parts.size() == 1 && is_class(parts[0], "std::*_engine detent::Rng"));
}

}  // namespace detent::lint
