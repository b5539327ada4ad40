#pragma once

#include <clang/AST/ParentMap.h>
#include <clang/Analysis/CFG.h>
#include <llvm/ADT/BitVector.h>

#include "leaves.hpp"

namespace detent::lint {

/// Follows the unset parts of one object along every path through a function, and into the functions it is lent to.
class InitialisationAnalysis {
public:
    struct Read {
        clang::SourceLocation location;
        std::size_t leaf = 0;
    };

    struct Outcome {
        std::optional<Read> read;     ///< The first read of a part that may be unset.
        llvm::BitVector still_unset;  ///< The parts that may be unset when the function returns.
        llvm::BitVector ever_set;     ///< The parts that some path sets.
    };

    explicit InitialisationAnalysis(const Unit& unit) : unit_(unit) {}

    /// `object` is a local variable or a reference parameter of `function`, or null for `*this`.
    Outcome follow(const clang::FunctionDecl& function, const clang::VarDecl* object, const std::vector<Leaf>& leaves,
                   int depth = 0);

private:
    struct Graph {
        std::unique_ptr<clang::CFG> blocks;
        std::unique_ptr<clang::ParentMap> parents;
    };

    class Flow;

    const Graph& graph_of(const clang::FunctionDecl& function);

    const Unit& unit_;
    std::map<const clang::FunctionDecl*, Graph> graphs_;
};

}  // namespace detent::lint
