#include "ast.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprConcepts.h>

#include "text.hpp"

namespace detent::lint {
namespace {

std::string own_name(const clang::NamedDecl& declaration) {
    const auto* tag = dyn_cast<clang::TagDecl>(&declaration);
    if (tag && tag->getTypedefNameForAnonDecl()) return tag->getTypedefNameForAnonDecl()->getNameAsString();
    return declaration.getNameAsString();
}

void flatten_arguments(llvm::ArrayRef<clang::TemplateArgument> arguments, std::vector<clang::TemplateArgument>& flat) {
    for (const clang::TemplateArgument& argument : arguments) {
        if (argument.getKind() == clang::TemplateArgument::Pack) {
            flatten_arguments(argument.pack_elements(), flat);
        } else {
            flat.push_back(argument);
        }
    }
}

}  // namespace

std::string plain_name(const clang::NamedDecl& declaration) {
    std::string name = own_name(declaration);
    for (const clang::DeclContext* scope = declaration.getDeclContext(); scope; scope = scope->getParent()) {
        if (scope->isFunctionOrMethod()) break;
        const auto* named = dyn_cast<clang::NamedDecl>(scope);
        if (!named || scope->isInlineNamespace() || scope->isTransparentContext()) continue;
        const std::string outer = own_name(*named);
        // A standard library's private namespaces, such as libc++'s std::__math.
        if (isa<clang::NamespaceDecl>(named) && outer.starts_with("__") && scope->getParent()->isNamespace()) continue;
        if (!outer.empty()) name.insert(0, outer + "::");
    }
    return name;
}

std::string instance_name(const clang::NamedDecl& declaration) {
    std::string name;
    llvm::raw_string_ostream out(name);
    declaration.getNameForDiagnostic(out, declaration.getASTContext().getPrintingPolicy(), true);
    return name;
}

llvm::StringRef identifier_of(const clang::NamedDecl& declaration) {
    return declaration.getIdentifier() ? declaration.getName() : "";
}

bool is_class(clang::QualType type, llvm::StringRef patterns) {
    const clang::RecordDecl* record = type.isNull() ? nullptr : type.getNonReferenceType()->getAsRecordDecl();
    return record && is_one_of(plain_name(*record), patterns);
}

std::vector<clang::TemplateArgument> template_arguments(clang::QualType type) {
    std::vector<clang::TemplateArgument> arguments;
    if (type.isNull()) return arguments;
    type = type.getNonReferenceType().getCanonicalType();
    if (const auto* record = dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl())) {
        flatten_arguments(record->getTemplateArgs().asArray(), arguments);
    } else if (const auto* dependent = type->getAs<clang::TemplateSpecializationType>()) {
        flatten_arguments(dependent->template_arguments(), arguments);
    }
    return arguments;
}

clang::QualType type_argument(clang::QualType type, unsigned index) {
    const std::vector<clang::TemplateArgument> arguments = template_arguments(type);
    if (index >= arguments.size() || arguments[index].getKind() != clang::TemplateArgument::Type) return {};
    return arguments[index].getAsType();
}

const clang::CXXRecordDecl* class_of(clang::QualType type) {
    const clang::CXXRecordDecl* record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
    return record ? record->getDefinition() : nullptr;
}

std::vector<clang::QualType> parts_of(clang::QualType type) {
    std::vector<clang::QualType> parts;
    if (const clang::CXXRecordDecl* record = class_of(type)) {
        for (const clang::CXXBaseSpecifier& base : record->bases()) parts.push_back(base.getType());
        for (const clang::FieldDecl* field : record->fields()) parts.push_back(field->getType());
    }
    return parts;
}

bool contains(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt&)> test) {
    if (!statement || is_unevaluated(*statement)) return false;
    if (test(*statement)) return true;
    for (const clang::Stmt* child : statement->children()) {
        if (contains(child, test)) return true;
    }
    return false;
}

void visit_all(const clang::Stmt* statement, llvm::function_ref<void(const clang::Stmt&)> action) {
    contains(statement, [&](const clang::Stmt& below) {
        action(below);
        return false;
    });
}

const clang::ValueDecl* named_by(const clang::Expr* expression) {
    expression = expression->IgnoreParenImpCasts();
    if (const auto* member = dyn_cast<clang::MemberExpr>(expression)) return member->getMemberDecl();
    const auto* reference = dyn_cast<clang::DeclRefExpr>(expression);
    return reference ? reference->getDecl() : nullptr;
}

std::optional<std::int64_t> constant_of(const clang::Expr* expression, const clang::ASTContext& ast) {
    if (expression->isInstantiationDependent() || !expression->isIntegerConstantExpr(ast)) return std::nullopt;
    return expression->EvaluateKnownConstInt(ast).tryExtValue().value_or(INT64_MAX);
}

bool is_unevaluated(const clang::Stmt& statement) {
    return isa<clang::UnaryExprOrTypeTraitExpr, clang::CXXNoexceptExpr, clang::RequiresExpr>(statement);
}

}  // namespace detent::lint
