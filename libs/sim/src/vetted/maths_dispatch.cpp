#include <cstdint>

#include <detent/assert.hpp>
#include <detent/maths_batch.hpp>

#include "../maths/scalar_forms.hpp"
#include "baseline_lanes.hpp"
#include "batch_forms.hpp"

namespace detent {
namespace {

using maths::BatchForms;

#if defined(DETENT_X86_DISPATCH)
// A call is one jump through this table; a guard or a test would cost a tenth of a sine. It is written once, before
// main. An earlier caller gets the baseline, with the same results.
constinit maths::ScalarForms best_scalar = maths::scalar_forms<maths::Baseline>;

[[gnu::constructor]] void choose_scalar_forms() {
    if (detail::best_vector_width() >= detail::VectorWidth::avx2) best_scalar = maths::scalar_avx2;
}
#else
constexpr maths::ScalarForms best_scalar = maths::scalar_forms<maths::Baseline>;
#endif

const BatchForms& best_batch() { return maths::batch_for(detail::best_vector_width()); }

/// For spans of one size.
bool spans_overlap(std::span<const float> a, std::span<const float> b) {
    const auto first = reinterpret_cast<std::uintptr_t>(a.data());
    const auto second = reinterpret_cast<std::uintptr_t>(b.data());
    return (first < second ? second - first : first - second) < a.size_bytes();
}

void check_spans(std::span<const float> input, std::span<const float> output) {
    DETENT_ASSERT(input.size() == output.size(), "the spans of a batch function must all have one size");
    // What a shifted overlap gave would depend on the CPU's vector width.
    DETENT_ASSERT(input.data() == output.data() || !spans_overlap(input, output),
                  "the output of a batch function must be its input, or not overlap it");
}

template <class Function, class... Inputs>
void run_batch(Function BatchForms::* function, std::span<float> results, Inputs... inputs) {
    (check_spans(inputs, results), ...);
    (best_batch().*function)(results.size(), results.data(), inputs.data()...);
}

}  // namespace

constinit const maths::ScalarForms maths::scalar_baseline = scalar_forms<Baseline>;
constinit const BatchForms maths::batch_baseline = batch_forms<Baseline>;

const BatchForms& maths::batch_for([[maybe_unused]] detail::VectorWidth width) {
#if defined(DETENT_X86_DISPATCH)
    if (width == detail::VectorWidth::avx512) return batch_avx512;
    if (width == detail::VectorWidth::avx2) return batch_avx2;
#endif
    return batch_baseline;
}

float sin(float x) { return best_scalar.sin(x); }
float cos(float x) { return best_scalar.cos(x); }
float tan(float x) { return best_scalar.tan(x); }
float asin(float x) { return best_scalar.asin(x); }
float acos(float x) { return best_scalar.acos(x); }
float atan(float x) { return best_scalar.atan(x); }
float exp(float x) { return best_scalar.exp(x); }
float log(float x) { return best_scalar.log(x); }
float atan2(float y, float x) { return best_scalar.atan2(y, x); }
float hypot(float x, float y) { return best_scalar.hypot(x, y); }
float pow(float x, float y) { return best_scalar.pow(x, y); }
SinCos sincos(float x) { return best_scalar.sincos(x); }

void sin(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::sin, results, x); }
void cos(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::cos, results, x); }
void tan(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::tan, results, x); }
void asin(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::asin, results, x); }
void acos(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::acos, results, x); }
void atan(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::atan, results, x); }
void exp(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::exp, results, x); }
void log(std::span<const float> x, std::span<float> results) { run_batch(&BatchForms::log, results, x); }

void atan2(std::span<const float> y, std::span<const float> x, std::span<float> results) {
    run_batch(&BatchForms::atan2, results, y, x);
}

void pow(std::span<const float> x, std::span<const float> y, std::span<float> results) {
    run_batch(&BatchForms::pow, results, x, y);
}

void hypot(std::span<const float> x, std::span<const float> y, std::span<float> results) {
    run_batch(&BatchForms::hypot, results, x, y);
}

void sincos(std::span<const float> x, std::span<float> sines, std::span<float> cosines) {
    check_spans(x, sines);
    check_spans(x, cosines);
    DETENT_ASSERT(!spans_overlap(sines, cosines), "the two outputs of sincos must not overlap");
    best_batch().sincos(x.size(), sines.data(), cosines.data(), x.data());
}

}  // namespace detent
