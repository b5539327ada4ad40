#pragma once

// Names what is compiling this source, for replays and desync reports. Vetted because the words never reach a step.
// They are macros since, of an inline constant, the linker would keep any one source's copy.

#if defined(__clang__)
#define DETENT_DETAIL_COMPILER "Clang " __clang_version__
#else
#define DETENT_DETAIL_COMPILER "GCC " __VERSION__
#endif

#if defined(__x86_64__)
#define DETENT_DETAIL_CPU "x86-64"
#elif defined(__i386__)
#define DETENT_DETAIL_CPU "x86"
#elif defined(__aarch64__)
#define DETENT_DETAIL_CPU "ARM64"
#elif defined(__arm__)
#define DETENT_DETAIL_CPU "ARM32"
#elif defined(__riscv)
#define DETENT_DETAIL_CPU "RISC-V"
#elif defined(__s390x__)
#define DETENT_DETAIL_CPU "s390x"
#elif defined(__wasm__)
#define DETENT_DETAIL_CPU "WebAssembly"
#else
#define DETENT_DETAIL_CPU "another CPU"
#endif

#if defined(__linux__)
#define DETENT_DETAIL_SYSTEM "Linux"
#elif defined(_WIN32)
#define DETENT_DETAIL_SYSTEM "Windows"
#elif defined(__APPLE__)
#define DETENT_DETAIL_SYSTEM "Apple"
#elif defined(__wasi__)
#define DETENT_DETAIL_SYSTEM "WASI"
#else
#define DETENT_DETAIL_SYSTEM "another system"
#endif

#include <cstddef>

#if defined(_LIBCPP_VERSION)
#define DETENT_DETAIL_PLATFORM DETENT_DETAIL_CPU ", " DETENT_DETAIL_SYSTEM ", libc++"
#else
#define DETENT_DETAIL_PLATFORM DETENT_DETAIL_CPU ", " DETENT_DETAIL_SYSTEM ", libstdc++"
#endif
