#include "sweep.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>
#include <sstream>

#include <detent/rng.hpp>

namespace detent::oracle {
namespace {

constexpr std::size_t block_size = 2 * block_magnitudes;
constexpr std::size_t pairs_in_block = 256;

/// At least 16 units in the last place. The C library claims one, and `references` at most triples that.
constexpr double reference_error = 0x1p-48;

using Column = std::array<float, block_size>;

/// In the order of `unary_functions`.
using References = std::array<double, unary_functions.size()>;

struct BothSigns {
    References positive;
    References negative;
};

/// The functions of x and -x, from as few calls as identities that lose no accuracy allow.
BothSigns references(double x) {
    const double sine = std::sin(x);
    const double cosine = std::cos(x);
    const double arcsine = x <= 1 ? std::asin(x) : NAN;
    const double arccosine = x <= 1 ? std::acos(x) : NAN;
    const double arctangent = std::atan(x);
    const double exponential = x > 700 ? INFINITY : std::exp(x);
    const double logarithm = std::log(x);
    return {{sine, cosine, sine / cosine, arcsine, arccosine, arctangent, exponential, logarithm},
            {-sine, cosine, -sine / cosine, -arcsine, std::numbers::pi - arccosine, -arctangent, 1 / exponential,
             x == 0 ? logarithm : NAN}};
}

template <class Ask>
float filter(double reference, Ask ask_mpfr) {
    if (std::isnan(reference)) return canonical_nan;
    const auto inner = static_cast<float>(reference * (1 - reference_error));
    const auto outer = static_cast<float>(reference * (1 + reference_error));
    return inner == outer ? inner : ask_mpfr();
}

template <class... Inputs>
void compare(Findings& findings, const Path& path, std::span<const float> results, std::span<const float> expected,
             const Inputs&... inputs) {
    if (std::memcmp(results.data(), expected.data(), results.size_bytes()) == 0) return;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (std::bit_cast<std::uint32_t>(results[i]) == std::bit_cast<std::uint32_t>(expected[i])) continue;
        if (findings.wrong++ > 0) continue;
        std::ostringstream text;
        text << std::hexfloat << path.name << " gives " << results[i] << ", not " << expected[i] << ", for";
        ((text << ' ' << inputs[i]), ...);
        findings.first_wrong = text.str();
    }
}

void sweep_singles(std::uint32_t block, std::span<const Path> paths, Report& report) {
    Column x;
    std::array<Column, unary_functions.size()> expected;
    const auto expect = [&](std::size_t at, float input, const References& values) {
        x[at] = input;
        for (std::size_t f = 0; f < values.size(); ++f) {
            expected[f][at] = filter(values[f], [&] {
                report[unary_functions[f].name].near_ties.push_back(input);
                return rounded(unary_functions[f], input);
            });
        }
    };
    for (std::uint32_t i = 0; i < block_magnitudes; ++i) {
        const auto magnitude = std::bit_cast<float>(block * block_magnitudes + i);
        const BothSigns values = references(magnitude);
        expect(i, magnitude, values.positive);
        expect(i + block_magnitudes, -magnitude, values.negative);
    }

    Column results;
    for (std::size_t f = 0; f < unary_functions.size(); ++f) {
        Findings& findings = report[unary_functions[f].name];
        findings.checked += block_size;
        for (const Path& path : paths) {
            path.run(unary_functions[f], results, x.data());
            compare(findings, path, results, expected[f], x);
        }
    }

    Column cosines;
    Findings& findings = report["sincos"];
    findings.checked += block_size;
    for (const Path& path : paths) {
        path.run_sincos(results, cosines, x.data());
        compare(findings, path, results, expected[0], x);
        compare(findings, path, cosines, expected[1], x);
    }
}

/// The first arguments come from the block. `partner` picks a second for which the result is not trivial.
template <class Reference, class Partner>
void sweep_pairs(std::uint32_t block, std::span<const Path> paths, Report& report, const Binary& function,
                 Reference reference, Partner partner) {
    Rng rng(block);
    std::array<float, pairs_in_block> first;
    std::array<float, pairs_in_block> second;
    std::array<float, pairs_in_block> expected;
    for (std::size_t i = 0; i < pairs_in_block; ++i) {
        const auto magnitude = std::bit_cast<float>(block * block_magnitudes + rng.below(block_magnitudes));
        first[i] = i % 4 == 0 ? -magnitude : magnitude;
        second[i] = partner(first[i], rng);
        expected[i] = filter(reference(first[i], second[i]), [&] { return rounded(function, first[i], second[i]); });
    }
    Findings& findings = report[function.name];
    findings.checked += pairs_in_block;
    std::array<float, pairs_in_block> results;
    for (const Path& path : paths) {
        path.run(function, results, first.data(), second.data());
        compare(findings, path, results, expected, first, second);
    }
}

float of_similar_size(float x, Rng& rng) {
    const float factor = rng.between(-2.0F, 2.0F);
    return x * std::ldexp(factor, rng.between(-12, 12));
}

float fitting_exponent(float x, Rng& rng) {
    const float exponent = rng.between(-152.0F, 130.0F) / std::log2(std::abs(x));
    return x < 0 ? std::trunc(exponent) : exponent;
}

}  // namespace

void sweep_block(std::uint32_t block, std::span<const Path> paths, Report& report) {
    sweep_singles(block, paths, report);
    sweep_pairs(
        block, paths, report, binary("atan2"), [](double y, double x) { return std::atan2(y, x); }, of_similar_size);
    sweep_pairs(
        block, paths, report, binary("hypot"), [](double x, double y) { return std::hypot(x, y); }, of_similar_size);
    sweep_pairs(
        block, paths, report, binary("pow"), [](double x, double y) { return std::pow(x, y); }, fitting_exponent);
}

void merge(Report& into, const Report& other) {
    for (const auto& [name, findings] : other) {
        Findings& total = into[name];
        if (total.wrong == 0) total.first_wrong = findings.first_wrong;
        total.checked += findings.checked;
        total.wrong += findings.wrong;
        total.near_ties.insert(total.near_ties.end(), findings.near_ties.begin(), findings.near_ties.end());
    }
}

}  // namespace detent::oracle
