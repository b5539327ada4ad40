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

std::vector<const clang::Expr*> unordered_operands(const clang::Stmt& statement) {
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&statement)) {
        if (binary->isAssignmentOp() || binary->isLogicalOp() || binary->isCommaOp() || binary->isShiftOp() ||
            binary->isPtrMemOp()) {
            return {};
        }
        return {binary->getLHS(), binary->getRHS()};
    }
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
        const std::vector<const clang::Expr*> operands = unordered_operands(statement);
        if (operands.size() < 2 || cast<clang::Expr>(statement).isTypeDependent() || llvm::none_of(operands, may_write))
            return;
        Effects earlier;
        // Sorted, so that the message does not depend on addresses.
        std::set<std::string> conflicts;
        for (const clang::Expr* operand : operands) {
            Effects own = analysis_.of(*operand);
            find_conflicts(own.writes, earlier.writes, true, conflicts);
            find_conflicts(own.writes, earlier.reads, false, conflicts);
            find_conflicts(earlier.writes, own.reads, false, conflicts);
            earlier.reads.merge(own.reads);
            earlier.writes.merge(own.writes);
        }
        if (conflicts.empty()) return;
        const bool is_call = !isa<clang::BinaryOperator, clang::CXXOperatorCallExpr>(statement);
        unit.report(Rule::eval_order, cast<clang::Expr>(statement).getExprLoc(),
                    *conflicts.rbegin() + " in one " + (is_call ? "call" : "expression") +
                        " run in a different order on GCC and Clang",
                    conflicts.rbegin()->starts_with("two draws") ? "draw into named variables first"
                                                                 : "compute the operands into named variables first");
    }

private:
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
