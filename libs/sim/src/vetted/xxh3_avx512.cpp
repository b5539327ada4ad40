#include "xxh3_kernel.hpp"

constinit const detent::detail::Xxh3 detent::detail::xxh3_avx512 = xxh3_kernel;
