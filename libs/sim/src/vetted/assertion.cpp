#include <detent/assert.hpp>

#include <cstdio>
#include <cstdlib>

void detent::detail::assertion_failed(const char* message, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, message);
    std::abort();
}
