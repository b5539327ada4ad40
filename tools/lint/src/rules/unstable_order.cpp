// unstable-order: algorithms whose result the standard leaves open, and which differs between standard libraries.
#include "analysis/comparison.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef sorts = "sort sort_heap partial_sort_copy";
constexpr llvm::StringRef rearrangements = "nth_element partial_sort partition make_heap push_heap pop_heap";
constexpr llvm::StringRef reductions = "reduce transform_reduce *inclusive_scan *exclusive_scan";

class UnstableOrder : public Check {
public:
    using Check::Check;

    void on_statement(const clang::Stmt& statement) override {
        if (isa<clang::CXXConstructExpr>(statement)) return;
        const std::optional<Call> call = as_call(statement);
        if (!call || !call->callee || !unit.is_outside(*call->callee)) return;
        const std::string name = call->name();
        const std::string algorithm = call->short_name();
        const auto report = [&](const char* reason, const char* advice) {
            unit.report(Rule::unstable_order, statement.getBeginLoc(), quoted(name) + " " + reason, advice);
        };
        if (is_one_of(name, "std::multimap::find std::multiset::find")) {
            report("may return any one of the equal elements", "use lower_bound");
        } else if (name == "std::valarray::sum" && call->expression->getType()->isFloatingType()) {
            report("adds in an order that differs between standard libraries", "use std::accumulate");
        } else if (name != "std::" + algorithm && name != "std::ranges::" + algorithm) {
            return;
        } else if (is_one_of(algorithm, sorts) && !has_no_ties(ordering_of(*call))) {
            report("leaves equal elements in an order that differs between standard libraries",
                   "use detent::stable_sort");
        } else if (is_one_of(algorithm, rearrangements)) {
            report("leaves the elements in an order that differs between standard libraries",
                   algorithm == "partition"      ? "use std::stable_partition"
                   : algorithm.ends_with("heap") ? "use detent::PriorityQueue"
                                                 : "use detent::stable_sort");
        } else if (is_one_of(algorithm, reductions) && !is_exact_reduction(*call)) {
            report("combines the elements in an order that differs between standard libraries",
                   "use std::accumulate, std::inner_product or std::partial_sum");
        }
    }

    void on_type(clang::QualType type, clang::SourceLocation location) override {
        if (type->isDependentType() || !is_class(type, "std::priority_queue")) return;
        if (const std::optional<Ordering> ordering = ordering_of(type); ordering && has_no_ties(*ordering)) return;
        unit.report(Rule::unstable_order, location,
                    "'std::priority_queue' yields equal elements in an order that differs between standard libraries",
                    "use detent::PriorityQueue");
    }

private:
    /// Whether it combines integers, by an operation for which the order cannot matter.
    static bool is_exact_reduction(const Call& call) {
        const clang::QualType result = call.expression->getType();
        const bool is_scan = call.short_name().ends_with("scan");
        const Ordering operation = ordering_of(call);
        const auto is_integer = [](clang::QualType type) {
            return !type.isNull() && type->isIntegralOrEnumerationType();
        };
        const bool is_transformed = operation.projection != nullptr;
        return is_integer(is_scan ? element_of(result) : result) && (is_transformed || is_integer(operation.element)) &&
               (operation.comparator.isNull() ||
                is_class(operation.comparator,
                         "std::plus std::multiplies std::bit_* std::logical_and std::logical_or"));
    }
};

}  // namespace

std::unique_ptr<Check> check_unstable_order(Unit& unit) { return std::make_unique<UnstableOrder>(unit); }

}  // namespace detent::lint
