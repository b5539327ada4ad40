#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

using Money = long; // HAZARD: platform-type
using Index = std::size_t;
struct Aliased { Index next = 0; }; // HAZARD: platform-type
struct Listed { std::vector<std::size_t> order; }; // HAZARD: platform-type
struct Offset { std::ptrdiff_t delta = 0; }; // HAZARD: platform-type
struct Fast { std::uint_fast32_t word = 0; }; // HAZARD: platform-type
struct Wide { wchar_t initial = L'a'; }; // HAZARD: platform-type
struct Longs { std::array<unsigned long, 2> words{}; }; // HAZARD: platform-type
enum Mask : unsigned long { none }; // HAZARD: platform-type
std::int64_t product(int a, int b) { return static_cast<long>(a) * b; } // HAZARD: platform-type
double precise(double x) { return static_cast<double>(x * 0.1L); } // HAZARD: platform-type
std::uint64_t bit(int n) { return 1UL << n; } // HAZARD: platform-type
std::int64_t most() { return std::numeric_limits<long>::max(); } // HAZARD: platform-type
std::uint32_t slots() { return 64 / sizeof(void*); } // HAZARD: platform-type
std::uint32_t hashed(std::size_t i) { return static_cast<std::uint32_t>(i * 2654435761U % 97); } // HAZARD: platform-type
std::size_t folded(std::size_t h, unsigned x) { h = h * 31 + x; return h; } // HAZARD: platform-type
std::size_t combined(std::size_t h, unsigned x) { h ^= x + (h << 6) + (h >> 2); return h; } // HAZARD: platform-type
std::uint32_t of_text(std::string_view s) { std::uint32_t h = 0; for (const char c : s) h = h * 31 + c; return h; } // HAZARD: platform-type
std::size_t fnv(std::size_t h, unsigned x) { h = (h ^ x) * 1099511628211ULL; return h; } // HAZARD: platform-type
int picked(const std::vector<int>& v, std::uint64_t h) { return v[static_cast<std::size_t>(h) % v.size()]; } // HAZARD: platform-type
enum Side { north, south, east, west };
struct Bits { Side side : 2; unsigned count : 6; }; // HAZARD: platform-type
bool negative(char c) { return c < 0; } // HAZARD: platform-type
int looked_up(const int* table, char c) { return table[c]; } // HAZARD: platform-type
float scaled(char c) { return static_cast<float>(c); } // HAZARD: platform-type
void backwards(std::vector<char>& steps) { steps[0] = -1; } // HAZARD: platform-type

struct Fixed { std::int64_t a = 0; long long b = 0; std::uint_least32_t c = 0; std::chrono::milliseconds d{}; signed char e = -1; };
struct Text { std::string name; char glyph = '#'; char code[4] = {}; std::string_view label; std::array<int, sizeof(int)> n{}; };
template <class T> struct Holder { T value{}; std::make_unsigned_t<T> size{}; std::vector<T> all; static constexpr std::size_t limit = 4; };
Holder<std::int64_t> held() { return {}; }
std::size_t cell(std::size_t x, std::size_t y, std::size_t width) { return y * width + x + y * 64; }
std::size_t grown(std::size_t n) { n *= 2; return n << 1; }
std::uint64_t wide(std::uint64_t x, std::size_t i) { return x * 6364136223846793005UL + (1ULL << i) + (UINT64_C(1) << i) + x * i * 100003; }
auto deduced(std::int64_t a, const std::vector<int>& v) { const auto n = v.end() - v.begin(); decltype(a) b = a; return b + n; }
int letters(char c, std::string& s) {
    switch (c) { case '#': return 0; default: break; }
    s += static_cast<char>(c + 1);
    s[0] = c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
    return c == '.' || c != s[1] || c == 0 || !c ? c - '0' : static_cast<unsigned char>(c) + (c & 0x7F);
}
template <class T> void forwarded(T&&) {}
int reduced(const std::vector<int>& v, std::uint64_t h) { forwarded(h); return v[static_cast<std::size_t>(h % v.size())]; }
constexpr float operator""_m(long double metres) { return static_cast<float>(metres); }
float distance() { return 1.5_m; }
static_assert(sizeof(long) >= 4);
