#pragma once

#include <cmath>

namespace detent::maths {

/// The unevaluated sum of two doubles, good for about 104 bits. The arithmetic relies on each operation being
/// rounded by itself, which the simulation's flags ensure.
struct DoubleDouble {
    double head = 0;
    double tail = 0;  ///< At most half a unit in the last place of `head`.
};

/// Knuth's error-free sum.
constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double b_part = sum - a;
    return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// The top 26 bits of `x`, by Veltkamp's split.
constexpr double top_half(double x) {
    const double scaled = x * (0x1p27 + 1);
    return scaled - (scaled - x);
}

/// Dekker's error-free product. Not every target has a fused multiply-add, or a correct `std::fma`.
constexpr DoubleDouble exact_product(double a, double b) {
    const double product = a * b;
    const double a_top = top_half(a);
    const double b_top = top_half(b);
    const double a_rest = a - a_top;
    const double b_rest = b - b_top;
    return {product, (((a_top * b_top - product) + a_top * b_rest) + a_rest * b_top) + a_rest * b_rest};
}

constexpr DoubleDouble operator-(DoubleDouble x) { return {-x.head, -x.tail}; }

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble heads = exact_sum(a.head, b.head);
    const DoubleDouble tails = exact_sum(a.tail, b.tail);
    const DoubleDouble most = exact_sum(heads.head, heads.tail + tails.head);
    return exact_sum(most.head, most.tail + tails.tail);
}

constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble heads = exact_product(a.head, b.head);
    return exact_sum(heads.head, heads.tail + (a.head * b.tail + a.tail * b.head));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double quotient = a.head / b.head;
    const DoubleDouble remainder = a - b * DoubleDouble{quotient};
    return exact_sum(quotient, remainder.head / b.head);
}

inline DoubleDouble square_root(DoubleDouble x) {
    if (x.head == 0) return x;
    const double root = std::sqrt(x.head);
    const DoubleDouble remainder = x - exact_product(root, root);
    return exact_sum(root, remainder.head / (2 * root));
}

}  // namespace detent::maths
