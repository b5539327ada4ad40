#include <algorithm>
#include <atomic>
#include <cassert>
#include <cctype>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <memory_resource>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <string>
#include <thread>
#include <typeinfo>
#include <unordered_map>
#include <variant>
#include <vector>
#include <sys/time.h>
#include <unistd.h>

struct Nested { std::vector<std::unordered_map<int, int>> cells; }; // HAZARD: unordered
struct Derived : std::unordered_multimap<int, int> {}; // HAZARD: unordered
template <template <class...> class Map> struct Index { Map<int, int> map; };
Index<std::unordered_map> index_by_hash(); // HAZARD: unordered
template <class T> auto digest(const T& v) { return std::hash<T>{}(v); } // HAZARD: unordered
auto type_code() { return typeid(int).hash_code(); } // HAZARD: unordered
struct Pooled { std::pmr::unordered_map<int, int> map; }; // HAZARD: unordered

using Clock = std::chrono::high_resolution_clock; // HAZARD: clock
template <class C> auto stamp() { return C::now().time_since_epoch().count(); } // HAZARD: clock
auto stamped() { return stamp<std::chrono::steady_clock>(); } // HAZARD: clock
int cpu_time() { return static_cast<int>(std::clock()); } // HAZARD: clock
int day_time() { return gettimeofday(nullptr, nullptr); } // HAZARD: clock
auto cycles() { return __builtin_readcyclecounter(); } // HAZARD: clock
const char* built() { return __DATE__; } // HAZARD: clock

double old_draw() { return drand48(); } // HAZARD: global-rng
void reseed() { srand(1); } // HAZARD: global-rng
auto as_pointer() { return &std::rand; } // HAZARD: global-rng

bool coin(std::mt19937& engine) { return std::bernoulli_distribution(0.5)(engine); } // HAZARD: std-random
float unit(std::mt19937& engine) { return std::generate_canonical<float, 24>(engine); } // HAZARD: std-random
void deal(std::vector<int>& v, std::mt19937& engine) { std::ranges::shuffle(v, engine); } // HAZARD: std-random
void some(std::vector<int>& v, std::mt19937& e) { std::sample(v.begin(), v.end(), v.begin(), 1, e); } // HAZARD: std-random
struct Any { std::default_random_engine engine; }; // HAZARD: std-random

int process() { return getpid(); } // HAZARD: environment
int user() { return static_cast<int>(getuid()); } // HAZARD: environment
bool letter(int c) { return std::isalpha(c) != 0; } // HAZARD: environment
float parse(const std::string& s) { return std::stof(s); } // HAZARD: environment
std::string print(float x) { return std::to_string(x); } // HAZARD: environment
void say() { std::cout << 1; } // HAZARD: environment
void say_in_c() { std::printf("x"); } // HAZARD: environment
bool load() { return std::ifstream("a").good(); } // HAZARD: environment
struct Shared { std::atomic<int> hits{0}; }; // HAZARD: environment
void nap() { std::this_thread::yield(); } // HAZARD: environment
const char* type_name() { return typeid(int).name(); } // HAZARD: environment
bool roomy(const std::vector<int>& v) { return v.capacity() > 4; } // HAZARD: environment
void pause_cpu() { asm volatile("nop"); } // HAZARD: environment
#ifdef _WIN32 // HAZARD: environment
constexpr int reach = 3;
#else
constexpr int reach = 4;
#endif
#ifndef __clang__ // HAZARD: environment
float unseen(float x) { return __builtin_sinf(x); }
#endif

#if defined(_WIN32) || defined(__clang__)
#define EXPORTED
#endif
template <class... T> int counted(T...) { return std::make_index_sequence<sizeof...(T)>{}.size() + std::char_traits<char>::eof(); }
struct Engines { std::mt19937_64 wide; std::minstd_rand small; };
void seed(Engines& e) { std::seed_seq words{1, 2}; e.wide.seed(words); e.small.discard(2); }
auto calendar() { return std::chrono::year_month_day(std::chrono::sys_days(std::chrono::days(9))); }
int everyday(std::vector<int>& v, const std::map<std::string, std::variant<int, float>>& m, std::optional<int> o) {
    assert(!v.empty());
    v.reserve(9);
    int parsed = 0;
    const std::string text = std::to_string(v[0]);
    std::from_chars(text.data(), text.data() + text.size(), parsed);
    for (const int even : v | std::views::filter([](int n) { return n % 2 == 0; }) | std::views::take(2)) parsed += even;
    parsed += std::visit([](auto n) { return static_cast<int>(n); }, m.at("a")) + o.value_or(0) + *std::make_unique<int>();
    return parsed + std::accumulate(v.begin(), v.end(), 0) + std::abs(v[0]) + std::div(7, 2).rem + std::strcmp("a", "b") +
           __builtin_popcount(5U) + std::gcd(4, 6);
}
extern "C" int own_c_function(int);
struct Words { int time = 0, hash = 0, thread = 0; int random() const { return own_c_function(time); } };
