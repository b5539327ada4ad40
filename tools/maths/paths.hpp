#pragma once

#include <string_view>
#include <vector>

#include "vetted/batch_table.hpp"

namespace detent::oracle {

/// One way to compute the functions.
struct Path {
    std::string_view name;
    const maths::BatchTable* table = nullptr;
};

/// The scalar forms and every batch width that this CPU can run. Without AVX-512, the last is a stand-in for it: the
/// same source with 16 floats to a block, built from AVX2 instructions.
std::vector<Path> runnable_paths();

extern const maths::BatchTable batch_512_on_avx2;

}  // namespace detent::oracle
