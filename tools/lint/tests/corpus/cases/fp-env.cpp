#include <cfenv>

#pragma STDC FP_CONTRACT ON // HAZARD: fp-env
#pragma float_control(precise, off) // HAZARD: fp-env
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize "Ofast" // HAZARD: fp-env
#endif
#define FAST _Pragma("GCC optimize(\"fast-math\")") // HAZARD: fp-env
__attribute__((noinline, optimize("-ffast-math"))) float quick(float x); // HAZARD: fp-env
[[gnu::optimize("fp-contract=fast")]] float quicker(float x); // HAZARD: fp-env
float sum(float a, float b) {
#pragma clang fp reassociate(on) // HAZARD: fp-env
    return a + b;
}
int mode() { return std::fegetround(); } // HAZARD: fp-env
bool overflowed() { return std::fetestexcept(FE_OVERFLOW) != 0; } // HAZARD: fp-env
void reset() { std::fesetenv(nullptr); } // HAZARD: fp-env
void control(unsigned word) { asm volatile("ldmxcsr %0" : : "m"(word)); } // HAZARD: fp-env

#pragma GCC optimize("fp-contract=off")
#pragma STDC FP_CONTRACT OFF
#pragma GCC diagnostic ignored "-Wshadow"
// #pragma GCC optimize("fast-math")
void optimize(const char* what);
void plan() { optimize("route"); }
