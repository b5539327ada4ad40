#pragma once

#include <clang/AST/ASTContext.h>

#include "ast.hpp"
#include "origins.hpp"
#include "text.hpp"

namespace detent::lint {

/// One translation unit as the rules see it: its AST, where the walk stands, and the findings so far.
class Unit {
public:
    struct Result {
        clang::SourceLocation location;
        const clang::Decl* instance = nullptr;  ///< The template instantiation in which it was found.
        Finding finding;
    };

    Unit(clang::ASTContext& context, Origins& file_origins, const Config& project_config)
        : ast(context), sources(context.getSourceManager()), origins(file_origins), config(project_config) {}

    /// Records a finding, unless the code is not the project's or the place already has one of this rule.
    void report(Rule rule, clang::SourceLocation location, const std::string& reason, llvm::StringRef advice);

    /// Remembers that the code being walked needs `used`, so that a finding there can show the way to it.
    void note_use(const clang::Decl& used, clang::SourceLocation location);

    /// The findings in the order of the source, each with its trail of macros and instantiations.
    std::vector<Result> results();

    /// The statement `levels` above the one being checked, or null.
    [[nodiscard]] const clang::Stmt* parent(std::size_t levels = 1) const {
        return levels <= parents.size() ? parents[parents.size() - levels] : nullptr;
    }

    /// Whether `declaration` belongs to the compiler or a system header.
    [[nodiscard]] bool is_outside(const clang::Decl& declaration) const {
        return origins.of(declaration.getCanonicalDecl()->getLocation()) == Origin::outside;
    }

    clang::ASTContext& ast;
    const clang::SourceManager& sources;
    Origins& origins;
    const Config& config;

    const clang::FunctionDecl* function = nullptr;  ///< The innermost function being walked.
    const clang::Decl* instance = nullptr;          ///< The innermost template instantiation being walked.
    std::vector<const clang::Stmt*> parents;

private:
    struct Use {
        clang::SourceLocation location;
        const clang::Decl* instance = nullptr;
    };

    void add_trail(Result& result);

    std::map<std::tuple<clang::SourceLocation, clang::SourceLocation, Rule>, Result> results_;
    llvm::DenseMap<const clang::Decl*, Use> first_uses_;
};

}  // namespace detent::lint
