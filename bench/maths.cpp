#include <cmath>
#include <string>
#include <vector>

#include <sleef.h>

#include <detent/maths.hpp>
#include <detent/rng.hpp>

#include "compare.hpp"
#include "maths/forms.hpp"
#include "maths_peers.hpp"

namespace detent::bench {
namespace {

using detail::VectorWidth;

/// Too many for a branch predictor to learn.
constexpr std::size_t argument_count = 131'072;

struct Range {
    float low = 0;
    float high = 0;
};

struct Arrays {
    Arrays(Range first_range, Range second_range) {
        Rng rng(1);
        for (float& value : first) value = rng.between(first_range.low, first_range.high);
        for (float& value : second) value = rng.between(second_range.low, second_range.high);
    }

    std::vector<float> first = std::vector<float>(argument_count);
    std::vector<float> second = first;
    std::vector<float> results = first;
    std::vector<float> cosines = first;
};

using Run = std::function<void()>;

// Every contestant is called through a pointer that the compiler cannot follow, so none is inlined or vectorised.

template <class Result>
Run over(Arrays& arrays, Result (*function)(float)) {
    return [&arrays, function] {
        const float* x = arrays.first.data();
        float* results = arrays.results.data();
        float* cosines = arrays.cosines.data();
        for (std::size_t i = 0; i < argument_count; ++i) {
            if constexpr (std::is_floating_point_v<Result>) {
                results[i] = function(x[i]);
            } else {
                const auto [sine, cosine] = function(x[i]);
                results[i] = sine;
                cosines[i] = cosine;
            }
        }
    };
}

template <class Result>
Run over(Arrays& arrays, Result (*function)(float, float)) {
    return [&arrays, function] {
        const float* first = arrays.first.data();
        const float* second = arrays.second.data();
        float* results = arrays.results.data();
        for (std::size_t i = 0; i < argument_count; ++i) results[i] = function(first[i], second[i]);
    };
}

Run over(Arrays& arrays, void (*function)(float, float*, float*)) {
    return [&arrays, function] {
        const float* x = arrays.first.data();
        float* sines = arrays.results.data();
        float* cosines = arrays.cosines.data();
        for (std::size_t i = 0; i < argument_count; ++i) function(x[i], sines + i, cosines + i);
    };
}

Run over(Arrays& arrays, maths::BatchForms::Unary batch) {
    return [&arrays, batch] { batch(argument_count, arrays.results.data(), arrays.first.data()); };
}

Run over(Arrays& arrays, maths::BatchForms::Binary batch) {
    return
        [&arrays, batch] { batch(argument_count, arrays.results.data(), arrays.first.data(), arrays.second.data()); };
}

Run over(Arrays& arrays, maths::BatchForms::Sincos batch) {
    return
        [&arrays, batch] { batch(argument_count, arrays.results.data(), arrays.cosines.data(), arrays.first.data()); };
}

struct Targets {
    double scalar_glibc = 0;
    double avx2_glibc = 2;
    double avx512_glibc = 4;
};

template <class Ours, class Glibc, class Sleef, class Batch>
void race(const std::string& name, Arrays arrays, Targets targets, Ours ours, Glibc glibc, Sleef sleef,
          Batch maths::BatchForms::* batch) {
    const auto row = [&](const std::string& form, auto detent, const char* peer_name, auto peer, double target) {
        compare({name + ", " + form,
                 {"Detent", over(arrays, detent)},
                 {peer_name, over(arrays, peer)},
                 target,
                 argument_count});
    };
    row("scalar", ours, "SLEEF cinz scalar", sleef, 2);
    row("scalar", ours, "glibc", glibc, targets.scalar_glibc);

    const auto batch_rows = [&](const std::string& form, VectorWidth width, double target) {
        if (detail::best_vector_width() < width) return report_skipped(name + ", " + form, "this CPU lacks it");
        row(form, maths::batch_for(width).*batch, "glibc", glibc, target);
        if (const Batch peer = sleef_batch(width).*batch)
            row(form, maths::batch_for(width).*batch, "SLEEF cinz, same width", peer, 1);
    };
    batch_rows("AVX2", VectorWidth::avx2, targets.avx2_glibc);
    batch_rows("AVX-512", VectorWidth::avx512, targets.avx512_glibc);
}

void race_maths() {
    using Forms = maths::BatchForms;
    using Unary = float (*)(float);
    using Binary = float (*)(float, float);
    const Range turn{-pi, pi};
    const Range unit{-1, 1};
    const Range field{-100, 100};
    const Targets twice_glibc{.scalar_glibc = 2};
    race("sin", {turn, {}}, twice_glibc, Unary{sin}, sinf, Sleef_cinz_sinf1_u10purec, &Forms::sin);
    race("cos", {turn, {}}, twice_glibc, Unary{cos}, cosf, Sleef_cinz_cosf1_u10purec, &Forms::cos);
    race("sincos", {turn, {}}, {2, 6, 10}, maths::ScalarForms::Sincos{sincos}, sincosf, Sleef_cinz_sincosf1_u10purec,
         &Forms::sincos);
    race("tan", {turn, {}}, {}, Unary{tan}, tanf, Sleef_cinz_tanf1_u10purec, &Forms::tan);
    race("asin", {unit, {}}, {}, Unary{asin}, asinf, Sleef_cinz_asinf1_u10purec, &Forms::asin);
    race("acos", {unit, {}}, {}, Unary{acos}, acosf, Sleef_cinz_acosf1_u10purec, &Forms::acos);
    race("atan", {{-10, 10}, {}}, {}, Unary{atan}, atanf, Sleef_cinz_atanf1_u10purec, &Forms::atan);
    race("atan2", {field, field}, twice_glibc, Binary{atan2}, atan2f, Sleef_cinz_atan2f1_u10purec, &Forms::atan2);
    race("exp", {{-20, 20}, {}}, {}, Unary{exp}, expf, Sleef_cinz_expf1_u10purec, &Forms::exp);
    race("log", {{0.001F, 1000}, {}}, {}, Unary{log}, logf, Sleef_cinz_logf1_u10purec, &Forms::log);
    race("pow", {{0.01F, 100}, {-8, 8}}, {}, Binary{pow}, powf, Sleef_cinz_powf1_u10purec, &Forms::pow);
    // SLEEF has no u10 hypot.
    race("hypot", {field, field}, {}, Binary{hypot}, hypotf, Sleef_cinz_hypotf1_u05purec, &Forms::hypot);
}

const Suite maths_suite("maths", race_maths);

}  // namespace
}  // namespace detent::bench
