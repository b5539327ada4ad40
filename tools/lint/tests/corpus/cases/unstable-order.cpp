#include <algorithm>
#include <array>
#include <compare>
#include <functional>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

struct Unit { int id = 0; int hp = 0; };
struct Ranked { int id = 0; int hp = 0; bool operator<(const Ranked& o) const { return hp < o.hp; } };
struct Whole { int hp = 0; int id = 0; auto operator<=>(const Whole&) const = default; };
struct Manual { int hp = 0; int id = 0; };
inline bool operator<(const Manual& a, const Manual& b) { return a.hp != b.hp ? a.hp < b.hp : a.id < b.id; }
enum class Kind { a, b };

void projected(std::vector<Unit>& v) { std::ranges::sort(v, {}, &Unit::hp); } // HAZARD: unstable-order
void partial_key(std::vector<Ranked>& v) { std::sort(v.begin(), v.end()); } // HAZARD: unstable-order
void by_table(std::vector<int>& v, const int* d) { std::sort(v.begin(), v.end(), [d](int a, int b) { return d[a] < d[b]; }); } // HAZARD: unstable-order
void by_digit(std::vector<int>& v) { std::ranges::sort(v, [](int a, int b) { return a % 10 < b % 10; }); } // HAZARD: unstable-order
void by_first(std::vector<std::pair<int, int>>& v) { std::ranges::sort(v, [](auto& a, auto& b) { return a.first < b.first; }); } // HAZARD: unstable-order
void muddled(std::vector<Unit>& v) { std::ranges::sort(v, [](Unit a, Unit b) { return a.hp < b.hp && a.id < b.id; }); } // HAZARD: unstable-order
void zeros(std::vector<float>& v) { std::sort(v.begin(), v.end()); } // HAZARD: unstable-order
void top(std::vector<Ranked>& v) { std::partial_sort(v.begin(), v.begin() + 1, v.end()); } // HAZARD: unstable-order
void split(std::vector<int>& v) { std::partition(v.begin(), v.end(), [](int n) { return n > 0; }); } // HAZARD: unstable-order
void heap(std::vector<Ranked>& v) { std::push_heap(v.begin(), v.end()); } // HAZARD: unstable-order
void in_c(Unit* v, int (*order)(const void*, const void*)) { qsort(v, 2, sizeof(Unit), order); } // HAZARD: unstable-order
float dot(std::vector<float>& v) { return std::transform_reduce(v.begin(), v.end(), v.begin(), 0.0F); } // HAZARD: unstable-order
int minus(std::vector<int>& v) { return std::reduce(v.begin(), v.end(), 0, std::minus<>{}); } // HAZARD: unstable-order
int any_one(std::multimap<int, int>& m) { return m.find(1)->second; } // HAZARD: unstable-order
struct Open { std::priority_queue<Ranked> nodes; }; // HAZARD: unstable-order
template <class T> void order(std::vector<T>& v) { std::sort(v.begin(), v.end()); } // HAZARD: unstable-order
void generic(std::vector<Ranked>& a, std::vector<int>& b) { order(b); order(a); }

bool by_all(const Unit& a, const Unit& b) { return std::tie(b.hp, a.id) < std::tie(a.hp, b.id); }
void total(std::vector<Whole>& a, std::vector<Manual>& b, std::vector<Unit>& c, std::vector<std::pair<int, std::string>>& d) {
    std::sort(a.begin(), a.end(), std::greater<>{});
    std::sort(b.rbegin(), b.rend());
    std::sort(c.begin(), c.end(), by_all);
    std::ranges::sort(c, [](const auto& x, const auto& y) { return x.hp < y.hp || (x.hp == y.hp && x.id < y.id); });
    std::ranges::sort(d);
}
void plain(std::vector<int>& v, std::array<Kind, 3>& kinds, const int* d) {
    int raw[3] = {3, 1, 2};
    std::sort(raw, raw + 3);
    std::ranges::sort(raw);
    std::ranges::sort(kinds, std::ranges::greater{});
    std::sort(v.begin(), v.end(), [](int a, int b) { return a > b; });
    std::sort(v.begin(), v.end(), [d](int a, int b) { return d[a] != d[b] ? d[a] < d[b] : a < b; });
    v[0] = std::reduce(v.begin(), v.end());
    std::inclusive_scan(v.begin(), v.end(), v.begin());
}
float defined(std::vector<Ranked>& v, std::list<Ranked>& l, std::vector<float>& f) {
    l.sort();
    std::stable_partition(v.begin(), v.end(), [](Ranked r) { return r.hp > 0; });
    return std::accumulate(f.begin(), f.end(), 0.0F) + static_cast<float>(std::min_element(v.begin(), v.end())->id);
}
using Step = std::pair<int, int>;
struct Search { std::priority_queue<Step, std::vector<Step>, std::greater<>> open; std::priority_queue<int> costs; };
