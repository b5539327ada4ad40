#include "xxh3_kernel.hpp"

constinit const detent::detail::Xxh3 detent::detail::xxh3_baseline = xxh3_kernel;
