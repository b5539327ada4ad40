#include "initialisation.hpp"

#include "access.hpp"

namespace detent::lint {
namespace {

constexpr int max_call_depth = 3;

bool is_in_array(const Leaf& leaf) {
    return llvm::any_of(leaf, [](const Step& step) { return step.kind == Step::Kind::element; });
}

bool selects(const Leaf& part, const Leaf& leaf) {
    const std::size_t shared = std::min(part.size(), leaf.size());
    return std::equal(part.begin(), part.begin() + static_cast<std::ptrdiff_t>(shared), leaf.begin(), may_coincide);
}

}  // namespace

/// The data flow for one object in one function.
class InitialisationAnalysis::Flow {
public:
    Flow(InitialisationAnalysis& analysis, const clang::VarDecl* object, const std::vector<Leaf>& leaves, int depth)
        : analysis_(analysis), object_(object), leaves_(leaves), depth_(depth) {}

    Outcome run(const clang::FunctionDecl& function) {
        const auto count = static_cast<unsigned>(leaves_.size());
        Outcome outcome{std::nullopt, llvm::BitVector(count), llvm::BitVector(count, true)};
        const Graph& graph = analysis_.graph_of(function);
        if (!graph.blocks) return outcome;
        find_accesses(function, *graph.parents);

        const bool is_local = object_ && !isa<clang::ParmVarDecl>(object_);
        const std::vector<std::optional<State>> entries =
            solve(*graph.blocks, {llvm::BitVector(count, !is_local), llvm::BitVector(count)});
        is_solved_ = true;
        for (const clang::CFGBlock* block : *graph.blocks) {
            if (const std::optional<State>& entry = entries[block->getBlockID()]) transfer(*block, *entry);
        }
        outcome.read = first_read_;
        if (const std::optional<State>& exit = entries[graph.blocks->getExit().getBlockID()]) {
            for (unsigned leaf = 0; leaf < count; ++leaf) outcome.still_unset[leaf] = is_unset(*exit, leaf);
            outcome.ever_set = exit->may_be_set;
        }
        return outcome;
    }

private:
    struct State {
        llvm::BitVector may_be_unset;
        llvm::BitVector may_be_set;

        bool operator==(const State&) const = default;
    };

    void find_accesses(const clang::FunctionDecl& function, const clang::ParentMap& parents) {
        const auto inspect = [&](const clang::Stmt& statement) {
            const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement);
            if (object_ ? !reference || reference->getDecl() != object_ : !isa<clang::CXXThisExpr>(statement)) return;
            Access access = find_access(cast<clang::Expr>(statement), parents, analysis_.unit_);
            accesses_[access.moment].push_back(std::move(access));
        };
        visit_all(function.getBody(), inspect);
        // A constructor may keep a reference that it is given, and set the object later.
        const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function);
        is_kept_ = constructor && object_ && isa<clang::ParmVarDecl>(object_);
    }

    std::vector<std::optional<State>> solve(const clang::CFG& blocks, State start) {
        if (is_kept_)
            start = {llvm::BitVector(start.may_be_set.size()), llvm::BitVector(start.may_be_set.size(), true)};
        std::vector<std::optional<State>> entries(blocks.getNumBlockIDs());
        entries[blocks.getEntry().getBlockID()] = std::move(start);
        for (std::vector<const clang::CFGBlock*> pending{&blocks.getEntry()}; !pending.empty();) {
            const clang::CFGBlock* block = pending.back();
            pending.pop_back();
            if (block->hasNoReturnElement() || throws(*block)) continue;
            const State exit = transfer(*block, *entries[block->getBlockID()]);
            for (const clang::CFGBlock* next : block->succs()) {
                if (!next) continue;
                std::optional<State>& entry = entries[next->getBlockID()];
                State joined = entry.value_or(exit);
                joined.may_be_unset |= exit.may_be_unset;
                joined.may_be_set |= exit.may_be_set;
                if (entry != joined) pending.push_back(next);
                entry = joined;
            }
        }
        return entries;
    }

    static bool throws(const clang::CFGBlock& block) {
        const auto last = block.empty() ? std::nullopt : block.back().getAs<clang::CFGStmt>();
        return last && isa<clang::CXXThrowExpr>(last->getStmt());
    }

    State transfer(const clang::CFGBlock& block, State state) {
        for (const clang::CFGElement& element : block) {
            const auto statement = element.getAs<clang::CFGStmt>();
            if (!statement) continue;
            const auto* declaration = dyn_cast<clang::DeclStmt>(statement->getStmt());
            if (declaration && llvm::is_contained(declaration->decls(), object_)) {
                state.may_be_unset.set();
                state.may_be_set.reset();
            }
            const auto found = accesses_.find(statement->getStmt());
            if (found == accesses_.end()) continue;
            for (const Access& access : found->second) perform(access, state);
        }
        return state;
    }

    // Which elements a loop fills is not known, so an element counts as unset only if nothing can have set it. The
    // same goes inside a borrower, whose conditions the caller may have ensured.
    [[nodiscard]] bool is_unset(const State& state, unsigned leaf) const {
        return state.may_be_unset[leaf] &&
               !((depth_ > 0 || is_in_array(leaves_[leaf]) || indexed_.contains(leaf)) && state.may_be_set[leaf]);
    }

    void perform(const Access& access, State& state) {
        std::vector<unsigned> selected;
        for (unsigned leaf = 0; leaf < leaves_.size(); ++leaf) {
            if (selects(access.part, leaves_[leaf])) selected.push_back(leaf);
        }
        if (access.action == Access::Action::lend && depth_ < max_call_depth) {
            lend(access, selected, state);
            return;
        }
        for (const unsigned leaf : selected) {
            if (access.action == Access::Action::read) read(state, leaf, access.location);
            if (access.action == Access::Action::set || access.action == Access::Action::lend) set(state, leaf);
        }
    }

    void lend(const Access& access, const std::vector<unsigned>& selected, State& state) {
        std::vector<unsigned> lent;
        std::vector<Leaf> inner;
        for (const unsigned leaf : selected) {
            if (!state.may_be_unset[leaf]) continue;
            lent.push_back(leaf);
            const llvm::ArrayRef<Step> steps = leaves_[leaf];
            inner.push_back(steps.drop_front(std::min(steps.size(), access.part.size())));
        }
        if (lent.empty()) return;
        // Such as a vector's operator[], which makes its fields the elements of an array.
        if (access.borrower->getReturnType()->isReferenceType()) indexed_.insert(lent.begin(), lent.end());
        const Outcome outcome = analysis_.follow(*access.borrower, access.parameter, inner, depth_ + 1);
        if (outcome.read) read(state, lent[outcome.read->leaf], access.location);
        for (const unsigned index : outcome.ever_set.set_bits()) set(state, lent[index]);
    }

    static void set(State& state, unsigned leaf) {
        state.may_be_unset.reset(leaf);
        state.may_be_set.set(leaf);
    }

    void read(const State& state, unsigned leaf, clang::SourceLocation location) {
        if (is_solved_ && is_unset(state, leaf) && (!first_read_ || location < first_read_->location))
            first_read_ = {location, leaf};
    }

    InitialisationAnalysis& analysis_;
    const clang::VarDecl* object_;
    const std::vector<Leaf>& leaves_;
    int depth_;
    std::map<const clang::Stmt*, std::vector<Access>> accesses_;
    llvm::DenseSet<unsigned> indexed_;
    std::optional<Read> first_read_;
    bool is_kept_ = false;
    bool is_solved_ = false;
};

InitialisationAnalysis::Outcome InitialisationAnalysis::follow(const clang::FunctionDecl& function,
                                                               const clang::VarDecl* object,
                                                               const std::vector<Leaf>& leaves, int depth) {
    return Flow(*this, object, leaves, depth).run(function);
}

const InitialisationAnalysis::Graph& InitialisationAnalysis::graph_of(const clang::FunctionDecl& function) {
    const auto [entry, is_new] = graphs_.try_emplace(&function);
    if (is_new && function.getBody()) {
        clang::CFG::BuildOptions options;
        options.setAllAlwaysAdd();
        entry->second = {clang::CFG::buildCFG(&function, function.getBody(), &unit_.ast, options),
                         std::make_unique<clang::ParentMap>(function.getBody())};
    }
    return entry->second;
}

}  // namespace detent::lint
