#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

struct Dice {
    std::uint32_t word = 1;
    std::uint32_t roll() { word ^= word << 13; word ^= word >> 17; return word ^= word << 5; }
};
Dice dice; // HAZARD: global-rng
thread_local std::minstd_rand per_thread; // HAZARD: global-rng
struct Holder { static inline std::unique_ptr<std::mt19937> engine; }; // HAZARD: global-rng
std::uint32_t world_seed = 1; // HAZARD: global-rng mutable-global

unsigned noise() { static unsigned word = 1; return word = word * 1664525U + 1U; } // HAZARD: global-rng mutable-global
extern int difficulty; // HAZARD: mutable-global
namespace { std::vector<int> queue; } // HAZARD: mutable-global
constinit int frames = 0; // HAZARD: mutable-global
const char* label = "a"; // HAZARD: mutable-global
int* const counter = new int(0); // HAZARD: mutable-global
const std::unique_ptr<int> owned = std::make_unique<int>(); // HAZARD: mutable-global
template <class T> inline T total{}; // HAZARD: mutable-global
template <class T> int next_id() { static int id = 0; return id++; } // HAZARD: mutable-global
struct Registry { static Registry& get() { static Registry only; return only; } int count = 0; }; // HAZARD: mutable-global
int in_lambda() { return [] { static int calls = 0; return ++calls; }(); } // HAZARD: mutable-global
int first_width(int width) { static const int kept = width * 2; return kept; } // HAZARD: mutable-global
struct Memo { mutable int last = 0; }; // HAZARD: hidden-mutation
const Memo memo; // HAZARD: mutable-global
void (*hook)() = nullptr; // HAZARD: mutable-global

extern const int limit;
const char* const names[] = {"a", "b"};
constexpr std::array<std::string_view, 1> titles{"a"};
const std::map<int, std::string> lookup{{1, "a"}};
constexpr void (*fixed_hook)() = nullptr;
inline auto doubled = [](int n) { return n * 2; };
template <class T> constexpr T zero{};
struct Node { const Node* next; int value; };
constexpr Node chain{nullptr, zero<int>};
int squares(int i) {
    constexpr int size = 4;
    static const auto table = [] { std::array<int, size> t{}; for (int n = 0; n < size; ++n) t[n] = n * n; return t; }();
    static const std::vector<int> ones(size, 1);
    return table[i] + ones[i];
}
