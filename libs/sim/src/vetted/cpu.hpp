#pragma once

namespace detent::detail {

/// `avx2` includes FMA, and `avx512` means F, DQ, VL and BW. Each width includes those before it.
enum class VectorWidth { baseline, avx2, avx512 };

/// The widest that this CPU and its operating system support. It may change speed, and never a result.
VectorWidth best_vector_width();

}  // namespace detent::detail
