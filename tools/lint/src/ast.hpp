#pragma once

#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

#include <optional>
#include <string>

namespace detent::lint {

using llvm::cast;
using llvm::dyn_cast;
using llvm::dyn_cast_or_null;
using llvm::isa;
using llvm::isa_and_nonnull;

/// The name as users write it, without inline namespaces and template arguments: "std::vector::size".
std::string plain_name(const clang::NamedDecl& declaration);

/// The qualified name with its template arguments.
std::string instance_name(const clang::NamedDecl& declaration);

/// The unqualified name. Empty for operators and constructors.
llvm::StringRef identifier_of(const clang::NamedDecl& declaration);

/// Whether `type`, or what it refers to, is a class whose plain name matches one of `patterns`.
bool is_class(clang::QualType type, llvm::StringRef patterns);

/// The template argument at `index` of the class `type`, if that is a type.
clang::QualType type_argument(clang::QualType type, unsigned index);

/// The template arguments of a class, with packs flattened. Empty for other types.
std::vector<clang::TemplateArgument> template_arguments(clang::QualType type);

/// The definition of the class `type`, or null.
const clang::CXXRecordDecl* class_of(clang::QualType type);

/// The types of the bases and fields of the class `type`.
std::vector<clang::QualType> parts_of(clang::QualType type);

/// Whether `test` holds for `statement` or anything below it.
bool contains(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt&)> test);

/// Calls `action` on `statement` and everything below it.
void visit_all(const clang::Stmt* statement, llvm::function_ref<void(const clang::Stmt&)> action);

/// The variable or field that `expression` names, parentheses and implicit conversions aside. Null for other
/// expressions.
const clang::ValueDecl* named_by(const clang::Expr* expression);

/// The value of an integer constant expression, or the largest std::int64_t if it does not fit in one.
std::optional<std::int64_t> constant_of(const clang::Expr* expression, const clang::ASTContext& ast);

/// Whether the operands of `statement` are never run, as in sizeof.
bool is_unevaluated(const clang::Stmt& statement);

}  // namespace detent::lint
