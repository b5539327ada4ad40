#include "walk.hpp"

#include <clang/AST/DeclFriend.h>
#include <llvm/Support/SaveAndRestore.h>

#include "check.hpp"

namespace detent::lint {
namespace {

bool is_instantiation(const clang::Decl& declaration) {
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) return function->isTemplateInstantiation();
    if (const auto* record = dyn_cast<clang::ClassTemplateSpecializationDecl>(&declaration)) {
        return clang::isTemplateInstantiation(record->getSpecializationKind());
    }
    const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
    return variable && clang::isTemplateInstantiation(variable->getTemplateSpecializationKind());
}

// Written by hand because a RecursiveASTVisitor doubles the time it takes to compile the linter.
class Walk {
public:
    explicit Walk(Unit& unit) : unit_(unit) {
        for (const auto make :
             {check_names, check_globals, check_address_order, check_unstable_order, check_eval_order,
              check_uninitialised, check_raw_bytes, check_platform_types, check_plain_char, check_hidden_mutation})
            checks_.push_back(make(unit));
    }

    std::vector<clang::SourceRange> run() {
        members(*unit_.ast.getTranslationUnitDecl());
        return templates_;
    }

private:
    void members(const clang::DeclContext& scope) {
        for (const clang::Decl* member : scope.decls()) {
            if (!member->isImplicit()) declaration(member);
        }
    }

    void declaration(const clang::Decl* node) {
        if (!node) return;
        if (isa<clang::NamespaceDecl, clang::LinkageSpecDecl, clang::ExportDecl>(node)) {
            if (unit_.origins.of(node->getLocation()) != Origin::outside) members(*cast<clang::DeclContext>(node));
            return;
        }
        if (unit_.origins.of(node->getLocation()) != Origin::project || !seen_.insert(node).second) return;
        if (node->isTemplated()) templates_.push_back(node->getSourceRange());
        const llvm::SaveAndRestore instance(unit_.instance, is_instantiation(*node) ? node : unit_.instance);
        for (const auto& check : checks_) check->on_declaration(*node);

        if (const auto* pattern = dyn_cast<clang::TemplateDecl>(node)) return template_and_instances(*pattern);
        if (const auto* function = dyn_cast<clang::FunctionDecl>(node)) return function_parts(*function);
        if (const auto* record = dyn_cast<clang::RecordDecl>(node)) return record_parts(*record);
        if (const auto* variable = dyn_cast<clang::VarDecl>(node)) return variable_parts(*variable);
        other_parts(*node);
    }

    template <class Template>
    void instances(const Template* pattern) {
        if (!pattern) return;
        // Copied, since a check that evaluates a constant may add to the list.
        const auto all = llvm::to_vector(pattern->specializations());
        for (const clang::Decl* instance : all) {
            for (const clang::Decl* version : instance->redecls()) declaration(version);
        }
    }

    void template_and_instances(const clang::TemplateDecl& pattern) {
        declaration(pattern.getTemplatedDecl());
        // The instances wait for the definition, so that the template is always seen as written first.
        const auto* function = dyn_cast<clang::FunctionTemplateDecl>(&pattern);
        if (function && (function->isThisDeclarationADefinition() || !function->getTemplatedDecl()->isDefined())) {
            instances(function);
        }
        const auto* record = dyn_cast<clang::ClassTemplateDecl>(&pattern);
        if (record && (record->isThisDeclarationADefinition() || !record->getTemplatedDecl()->hasDefinition())) {
            instances(record);
        }
        instances(dyn_cast<clang::VarTemplateDecl>(&pattern));
    }

    void function_parts(const clang::FunctionDecl& function) {
        const llvm::SaveAndRestore current(unit_.function, &function);
        type(function.getDeclaredReturnType(), function.getLocation());
        for (const clang::ParmVarDecl* parameter : function.parameters()) declaration(parameter);
        if (!function.doesThisDeclarationHaveABody() || function.isDefaulted()) return;
        if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function)) {
            for (const clang::CXXCtorInitializer* initialiser : constructor->inits()) {
                if (initialiser->isWritten()) statement(initialiser->getInit());
            }
        }
        statement(function.getBody());
    }

    void record_parts(const clang::RecordDecl& record) {
        if (!record.isThisDeclarationADefinition()) return;
        if (const auto* with_bases = dyn_cast<clang::CXXRecordDecl>(&record)) {
            for (const clang::CXXBaseSpecifier& base : with_bases->bases()) type(base.getType(), base.getBaseTypeLoc());
        }
        members(record);
        if (const auto* partial = dyn_cast<clang::ClassTemplatePartialSpecializationDecl>(&record)) {
            instances(partial->getSpecializedTemplate());
        }
    }

    void variable_parts(const clang::VarDecl& variable) {
        if (!variable.isImplicit()) type(variable.getType(), variable.getTypeSpecStartLoc());
        statement(variable.getInit());
    }

    void other_parts(const clang::Decl& node) {
        if (const auto* field = dyn_cast<clang::FieldDecl>(&node)) {
            type(field->getType(), field->getTypeSpecStartLoc());
            statement(field->getInClassInitializer());
        } else if (const auto* alias = dyn_cast<clang::TypedefNameDecl>(&node)) {
            type(alias->getUnderlyingType(), alias->getLocation());
        } else if (const auto* enumeration = dyn_cast<clang::EnumDecl>(&node)) {
            if (enumeration->getIntegerTypeSourceInfo()) type(enumeration->getIntegerType(), node.getLocation());
            members(*enumeration);
        } else if (const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(&node)) {
            statement(enumerator->getInitExpr());
        } else if (const auto* befriended = dyn_cast<clang::FriendDecl>(&node)) {
            declaration(befriended->getFriendDecl());
        }
    }

    void statement(const clang::Stmt* node) {
        if (!node) return;
        for (const auto& check : checks_) check->on_statement(*node);
        if (is_unevaluated(*node)) return;
        written_types(*node);
        uses(*node);
        unit_.parents.push_back(node);
        if (const auto* declarations = dyn_cast<clang::DeclStmt>(node)) {
            for (const clang::Decl* declared : declarations->decls()) declaration(declared);
        } else if (const auto* lambda = dyn_cast<clang::LambdaExpr>(node)) {
            for (const clang::Expr* capture : lambda->capture_inits()) statement(capture);
            declaration(lambda->getCallOperator());
            declaration(lambda->getDependentCallOperator());
        } else {
            for (const clang::Stmt* child : node->children()) statement(child);
        }
        unit_.parents.pop_back();
    }

    void uses(const clang::Stmt& node) {
        if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&node)) {
            use(*reference->getDecl(), reference->getLocation(), reference->template_arguments());
        } else if (const auto* member = dyn_cast<clang::MemberExpr>(&node)) {
            use(*member->getMemberDecl(), member->getMemberLoc(), member->template_arguments());
        } else if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(&node)) {
            use(*construction->getConstructor(), construction->getLocation(), {});
        }
    }

    void use(const clang::Decl& used, clang::SourceLocation location,
             llvm::ArrayRef<clang::TemplateArgumentLoc> arguments) {
        if (is_instantiation(used)) unit_.note_use(used, location);
        for (const clang::TemplateArgumentLoc& argument : arguments) {
            if (argument.getArgument().getKind() == clang::TemplateArgument::Type) {
                type(argument.getArgument().getAsType(), argument.getLocation());
            } else if (argument.getArgument().getKind() == clang::TemplateArgument::Expression) {
                statement(argument.getSourceExpression());
            }
        }
    }

    void written_types(const clang::Stmt& node) {
        if (const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(&node)) {
            type(conversion->getTypeAsWritten(), node.getBeginLoc());
        } else if (const auto* allocation = dyn_cast<clang::CXXNewExpr>(&node)) {
            type(allocation->getAllocatedType(), node.getBeginLoc());
        } else if (isa<clang::CXXTemporaryObjectExpr, clang::CXXUnresolvedConstructExpr, clang::CXXScalarValueInitExpr>(
                       node)) {
            type(cast<clang::Expr>(node).getType(), node.getBeginLoc());
        }
    }

    void type(clang::QualType written, clang::SourceLocation location) {
        if (written.isNull()) return;
        for (const auto& check : checks_) check->on_type(written, location);
    }

    Unit& unit_;
    std::vector<std::unique_ptr<Check>> checks_;
    llvm::DenseSet<const clang::Decl*> seen_;
    std::vector<clang::SourceRange> templates_;
};

}  // namespace

std::vector<clang::SourceRange> walk(Unit& unit) { return Walk(unit).run(); }

}  // namespace detent::lint
