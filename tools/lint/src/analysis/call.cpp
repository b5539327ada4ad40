#include "call.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>

namespace detent::lint {

std::string Call::name() const {
    if (!callee) return "";
    if (object && callee->getOverloadedOperator() == clang::OO_Call) {
        const auto* reference = dyn_cast<clang::DeclRefExpr>(object->IgnoreParenImpCasts());
        const std::string named = reference ? plain_name(*reference->getDecl()) : "";
        if (named.starts_with("std::")) return named;
    }
    return plain_name(*callee);
}

std::string Call::short_name() const {
    const std::string whole = name();
    const std::size_t scope_end = whole.rfind("::");
    return scope_end == std::string::npos ? whole : whole.substr(scope_end + 2);
}

const clang::FunctionDecl* Call::definition() const {
    const clang::FunctionDecl* found = nullptr;
    if (!callee || !callee->hasBody(found) || !found->getBody()) return nullptr;
    const auto* method = dyn_cast<clang::CXXMethodDecl>(found);
    const bool is_open = method && method->isVirtual() && !method->hasAttr<clang::FinalAttr>() &&
                         !method->getParent()->isEffectivelyFinal();
    return is_open ? nullptr : found;
}

std::optional<Call> as_call(const clang::Stmt& statement) {
    if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(&statement)) {
        return Call{construction,
                    construction->getConstructor(),
                    nullptr,
                    {construction->getArgs(), construction->getArgs() + construction->getNumArgs()}};
    }
    const auto* plain = dyn_cast<clang::CallExpr>(&statement);
    if (!plain || plain->isTypeDependent()) return std::nullopt;
    Call call{plain, plain->getDirectCallee(), nullptr, {plain->getArgs(), plain->getArgs() + plain->getNumArgs()}};
    const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(call.callee);
    if (const auto* member = dyn_cast<clang::CXXMemberCallExpr>(plain)) {
        call.object = member->getImplicitObjectArgument();
    } else if (isa<clang::CXXOperatorCallExpr>(plain) && method && !method->isExplicitObjectMemberFunction()) {
        call.object = call.arguments.front();
        call.arguments.erase(call.arguments.begin());
    }
    return call;
}

std::vector<const clang::FunctionDecl*> call_operators(clang::QualType type) {
    std::vector<const clang::FunctionDecl*> found;
    const clang::CXXRecordDecl* record = class_of(type);
    if (!record) return found;
    const auto name = record->getASTContext().DeclarationNames.getCXXOperatorName(clang::OO_Call);
    for (const clang::NamedDecl* member : record->lookup(name)) {
        if (const auto* generic = dyn_cast<clang::FunctionTemplateDecl>(member)) {
            llvm::append_range(found, generic->specializations());
        } else if (const auto* function = dyn_cast<clang::FunctionDecl>(member)) {
            found.push_back(function);
        }
    }
    std::erase_if(found, [](const clang::FunctionDecl* function) { return !function->hasBody(); });
    for (const clang::FunctionDecl*& function : found) function = function->getDefinition();
    return found;
}

}  // namespace detent::lint
