#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "maths/forms.hpp"
#include "oracle.hpp"

namespace detent::oracle {

/// One way to compute the functions: either scalar forms or batch forms.
struct Path {
    std::string_view name;
    const maths::ScalarForms* scalar = nullptr;
    const maths::BatchForms* batch = nullptr;

    template <class Function, class... Inputs>
    void run(const Function& function, std::span<float> results, const Inputs*... inputs) const {
        if (batch != nullptr) return (batch->*function.batch)(results.size(), results.data(), inputs...);
        const auto form = scalar->*function.scalar;
        for (std::size_t i = 0; i < results.size(); ++i) results[i] = form(inputs[i]...);
    }

    void run_sincos(std::span<float> sines, std::span<float> cosines, const float* x) const;
};

/// Every path of the library that this CPU can run.
std::vector<Path> runnable_paths();

/// Those, and on a CPU with AVX2, a stand-in for AVX-512: the same source with 16 floats to a block, built from AVX2
/// instructions. Each lane computes just what it does on the AVX2 path, so only the layout of a block is at stake.
std::vector<Path> testable_paths();

extern const maths::BatchForms batch_512_on_avx2;

}  // namespace detent::oracle
