#pragma once

namespace detent::detail {
[[noreturn]] void assertion_failed(const char* message, const char* file, int line);
}

/// Stops the program with `message` unless `condition` holds. It is on in every build, because a simulation that
/// carried on in one build and stopped in another would already have diverged.
#define DETENT_ASSERT(condition, message)              \
    (__builtin_expect(static_cast<bool>(condition), 1) \
         ? void()                                      \
         : ::detent::detail::assertion_failed(message, __FILE__, __LINE__))
