#pragma once

#include <cfenv>
#include <cstdint>

namespace detent::detail {

/// For its lifetime: round to nearest, keep subnormals, trap nothing. A driver or a plug-in may have set otherwise.
/// The compiler may move arithmetic across these writes, so guard only calls that it cannot see into.
class DefaultFloatMode {
public:
    DefaultFloatMode(const DefaultFloatMode&) = delete;
    DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

#if defined(__x86_64__) || defined(__i386__)
    // Reading the two control words takes a few cycles, where fegetenv takes over a hundred. The x87 one matters
    // on 32-bit x86, which converts 64-bit integers there.
    DefaultFloatMode() {
        asm volatile("stmxcsr %0\n\tfnstcw %1" : "=m"(sse_), "=m"(x87_)::"memory");
        if (!was_default()) set(default_sse, default_x87);
    }
    ~DefaultFloatMode() {
        if (!was_default()) set(sse_, x87_);
    }

private:
    static constexpr std::uint32_t default_sse = 0x1F80;
    static constexpr std::uint32_t sse_status_flags = 0x3F;
    static constexpr std::uint16_t default_x87 = 0x037F;

    [[nodiscard]] bool was_default() const { return (sse_ & ~sse_status_flags) == default_sse && x87_ == default_x87; }

    // An x87 exception that was raised while masked would trap as soon as the caller's mode unmasks it.
    static void set(std::uint32_t sse, std::uint16_t x87) {
        asm volatile("ldmxcsr %0\n\tfnclex\n\tfldcw %1" ::"m"(sse), "m"(x87) : "memory");
    }

    std::uint32_t sse_ = 0;
    std::uint16_t x87_ = 0;
#elif defined(__wasm__)
    // WebAssembly has one mode.
    DefaultFloatMode() {}
    ~DefaultFloatMode() {}
#else
    DefaultFloatMode() {
        std::fegetenv(&saved_);
        std::fesetenv(FE_DFL_ENV);
    }
    ~DefaultFloatMode() { std::fesetenv(&saved_); }

private:
    std::fenv_t saved_{};
#endif
};

}  // namespace detent::detail
