// eval-order: two operands that C++ may evaluate in either order, one of which changes what the other uses.
#include "analysis/effects.hpp"
#include "analysis/generators.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

// Since C++17 these evaluate their operands in a fixed order, overloaded or not.
bool is_sequenced(const clang::CXXOperatorCallExpr& call) {
    return call.isAssignmentOp() ||
           llvm::is_contained({clang::OO_AmpAmp, clang::OO_PipePipe, clang::OO_Comma, clang::OO_LessLess,
                               clang::OO_GreaterGreater, clang::OO_ArrowStar, clang::OO_Subscript},
                              call.getOperator());
}

const clang::BinaryOperator* as_unordered(const clang::Stmt* statement) {
    const auto* binary = dyn_cast_or_null<clang::BinaryOperator>(statement);
    const bool is_ordered = !binary || binary->isAssignmentOp() || binary->isLogicalOp() || binary->isCommaOp() ||
                            binary->isShiftOp() || binary->isPtrMemOp();
    return is_ordered ? nullptr : binary;
}

std::vector<const clang::Expr*> unordered_arguments(const clang::Stmt& statement) {
    std::optional<Call> call = as_call(statement);
    if (!call) return {};
    const auto* construction = dyn_cast<clang::CXXConstructExpr>(&statement);
    if (construction && construction->isListInitialization()) return {};
    if (const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(&statement)) {
        if (is_sequenced(*overloaded)) return {};
        if (call->object && overloaded->getOperator() != clang::OO_Call) call->arguments.push_back(call->object);
    }
    return call->arguments;
}

bool may_write(const clang::Expr* operand) {
    return contains(operand, [](const clang::Stmt& part) {
        if (const auto* unary = dyn_cast<clang::UnaryOperator>(&part)) return unary->isIncrementDecrementOp();
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&part)) return binary->isAssignmentOp();
        return isa<clang::CallExpr, clang::CXXConstructExpr>(part);
    });
}

/// The path up to the generator that it leads into, if any.
std::optional<Path> generator_on(Path path) {
    for (std::size_t length = 0; length <= path.steps.size(); ++length) {
        const clang::NamedDecl* last = length == 0 ? path.root : path.steps[length - 1].name;
        const auto* value = dyn_cast_or_null<clang::ValueDecl>(last);
        if (!value || !is_generator(value->getType())) continue;
        path.steps.resize(length);
        return path;
    }
    return std::nullopt;
}

class EvalOrder : public Check {
public:
    explicit EvalOrder(Unit& checked) : Check(checked), analysis_(checked) {}

    void on_statement(const clang::Stmt& statement) override {
        if (const clang::BinaryOperator* binary = as_unordered(&statement)) {
            check_chain(*binary);
            return;
        }
        const std::vector<const clang::Expr*> arguments = unordered_arguments(statement);
        if (arguments.size() < 2 || llvm::none_of(arguments, may_write)) return;
        Effects earlier;
        for (const clang::Expr* argument : arguments) add_operand(*argument, cast<clang::Expr>(statement), earlier);
    }

private:
    // `a + b + c` is taken whole from its top, so that a long sum costs no more than its operands.
    void check_chain(const clang::BinaryOperator& top) {
        const clang::BinaryOperator* above = as_unordered(unit.parent());
        if ((above && above->getLHS() == &top) || top.isTypeDependent() || !may_write(&top)) return;
        std::vector<const clang::BinaryOperator*> chain{&top};
        while (const clang::BinaryOperator* left = as_unordered(chain.back()->getLHS())) chain.push_back(left);
        Effects earlier = analysis_.of(*chain.back()->getLHS());
        for (const clang::BinaryOperator* link : llvm::reverse(chain)) add_operand(*link->getRHS(), *link, earlier);
    }

    void add_operand(const clang::Expr& operand, const clang::Expr& whole, Effects& earlier) {
        Effects own = analysis_.of(operand);
        // Sorted, so that the message does not depend on addresses.
        std::set<std::string> conflicts;
        find_conflicts(own.writes, earlier.writes, true, conflicts);
        find_conflicts(own.writes, earlier.reads, false, conflicts);
        find_conflicts(earlier.writes, own.reads, false, conflicts);
        earlier.reads.merge(own.reads);
        earlier.writes.merge(own.writes);
        if (conflicts.empty()) return;
        const std::string& conflict = *conflicts.rbegin();
        const char* kind = isa<clang::BinaryOperator, clang::CXXOperatorCallExpr>(whole) ? "expression" : "call";
        unit.report(Rule::eval_order, whole.getExprLoc(),
                    conflict + " in one " + kind + " run in a different order on GCC and Clang",
                    conflict.starts_with("two draws") ? "draw into named variables first"
                                                      : "compute the operands into named variables first");
    }

    static void find_conflicts(const std::set<Path>& writes, const std::set<Path>& others, bool others_write,
                               std::set<std::string>& conflicts) {
        for (const Path& written : writes) {
            if (llvm::none_of(others, [&](const Path& other) { return overlap(written, other); })) continue;
            const std::optional<Path> generator = generator_on(written);
            const char* what = !others_write ? "a change and a read of "
                               : generator   ? "two draws from "
                                             : "two changes to ";
            conflicts.insert(what + quoted(generator.value_or(written).text()));
        }
    }

    EffectAnalysis analysis_;
};

}  // namespace

std::unique_ptr<Check> check_eval_order(Unit& unit) { return std::make_unique<EvalOrder>(unit); }

}  // namespace detent::lint
