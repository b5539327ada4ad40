#include <cstdint>

#include <detent/assert.hpp>
#include <detent/maths_batch.hpp>

#include "baseline_lanes.hpp"
#include "batch_loop.hpp"

namespace detent {
namespace {

using maths::BatchTable;

const BatchTable& best_batch() { return maths::batch_for(detail::best_vector_width()); }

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
void run_batch(Function BatchTable::* function, std::span<float> results, Inputs... inputs) {
    (check_spans(inputs, results), ...);
    (best_batch().*function)(results.size(), results.data(), inputs.data()...);
}

}  // namespace

constinit const BatchTable maths::batch_baseline = batch_table<Baseline>;

const BatchTable& maths::batch_for([[maybe_unused]] detail::VectorWidth width) {
#if defined(DETENT_X86_DISPATCH)
    if (width == detail::VectorWidth::avx512) return batch_avx512;
    if (width == detail::VectorWidth::avx2) return batch_avx2;
#endif
    return batch_baseline;
}

void sin(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::sin, results, x); }
void cos(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::cos, results, x); }
void tan(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::tan, results, x); }
void asin(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::asin, results, x); }
void acos(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::acos, results, x); }
void atan(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::atan, results, x); }
void exp(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::exp, results, x); }
void log(std::span<const float> x, std::span<float> results) { run_batch(&BatchTable::log, results, x); }

void atan2(std::span<const float> y, std::span<const float> x, std::span<float> results) {
    run_batch(&BatchTable::atan2, results, y, x);
}

void pow(std::span<const float> x, std::span<const float> y, std::span<float> results) {
    run_batch(&BatchTable::pow, results, x, y);
}

void hypot(std::span<const float> x, std::span<const float> y, std::span<float> results) {
    run_batch(&BatchTable::hypot, results, x, y);
}

void sincos(std::span<const float> x, std::span<float> sines, std::span<float> cosines) {
    check_spans(x, sines);
    check_spans(x, cosines);
    DETENT_ASSERT(!spans_overlap(sines, cosines), "the two outputs of sincos must not overlap");
    best_batch().sincos(x.size(), sines.data(), cosines.data(), x.data());
}

}  // namespace detent
