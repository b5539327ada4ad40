#include "path.hpp"

namespace detent::lint {
namespace {

constexpr std::size_t max_steps = 10;

bool is_pointee(const Step& step) { return step.kind == Step::Kind::pointee; }

}  // namespace

Step Step::element_at(const clang::Expr* index, const clang::ASTContext& ast) {
    if (!index) return {Kind::element};
    if (const auto constant = constant_of(index, ast)) return {Kind::element, nullptr, *constant};
    return {Kind::element, dyn_cast_or_null<clang::VarDecl>(named_by(index))};
}

Path Path::then(Step step) const {
    Path longer = *this;
    const Step::Kind last = steps.empty() ? Step::Kind::field : steps.back().kind;
    if (last == Step::Kind::address && is_pointee(step)) {
        longer.steps.pop_back();
    } else if (last != Step::Kind::address && steps.size() < max_steps) {
        longer.steps.push_back(step);
    }
    return longer;
}

bool Path::is_indirect() const { return llvm::any_of(steps, is_pointee); }

std::string Path::text() const {
    std::string text = isa<clang::RecordDecl>(root) ? "" : root->getNameAsString();
    for (const Step& step : steps) {
        if (step.kind == Step::Kind::element) text += step.index < 0 ? "[]" : "[" + std::to_string(step.index) + "]";
        if (step.kind == Step::Kind::field && step.name->getIdentifier()) {
            text += (text.empty() ? "" : ".") + step.name->getNameAsString();
        }
    }
    return text.empty() ? "*this" : text;
}

bool may_coincide(const Step& a, const Step& b) {
    if (a.kind != Step::Kind::element || b.kind != Step::Kind::element) return a == b;
    if (a.index >= 0 && b.index >= 0) return a.index == b.index;
    return !a.name || !b.name || a.name == b.name;
}

bool overlap(const Path& a, const Path& b) {
    if (a.root != b.root) return false;
    if (a.steps.size() > b.steps.size()) return overlap(b, a);
    return std::equal(a.steps.begin(), a.steps.end(), b.steps.begin(), may_coincide) &&
           llvm::none_of(llvm::drop_begin(b.steps, a.steps.size()), is_pointee);
}

}  // namespace detent::lint
