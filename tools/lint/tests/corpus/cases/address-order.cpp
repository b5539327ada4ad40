#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

struct Unit { int id = 0; int hp = 0; };

struct Pairs { std::set<std::pair<Unit*, Unit*>> touching; }; // HAZARD: address-order
struct Nested { std::vector<std::map<const Unit*, int, std::greater<>>> threat; }; // HAZARD: address-order
struct Names { std::map<const char*, int> by_name; }; // HAZARD: address-order
struct Weak { std::set<std::weak_ptr<Unit>, std::owner_less<>> seen; }; // HAZARD: address-order
struct Key { const Unit* unit; auto operator<=>(const Key&) const = default; }; // HAZARD: address-order
void sorted(std::vector<Unit*>& v) { std::sort(v.begin(), v.end()); } // HAZARD: address-order
void stably(std::vector<std::unique_ptr<Unit>>& v) { std::ranges::stable_sort(v); } // HAZARD: address-order
Unit* lowest(std::vector<Unit*>& v) { return *std::min_element(v.begin(), v.end()); } // HAZARD: address-order
Unit* first(Unit* a, Unit* b) { return std::min(a, b); } // HAZARD: address-order
bool by_functor(Unit* a, Unit* b) { return std::less<Unit*>{}(a, b); } // HAZARD: address-order
bool by_reference(const Unit& a, const Unit& b) { return &a < &b; } // HAZARD: address-order
bool by_owner(std::shared_ptr<Unit> a, std::shared_ptr<Unit> b) { return a < b; } // HAZARD: address-order
bool by_get(std::shared_ptr<Unit> a, std::shared_ptr<Unit> b) { return a.get() > b.get(); } // HAZARD: address-order
bool by_tie(Unit* a, Unit* b) { return std::tie(a->hp, a) < std::tie(b->hp, b); } // HAZARD: address-order
bool two_arrays(std::vector<Unit>& a, std::vector<Unit>& b) { return a.data() < b.data(); } // HAZARD: address-order
bool nodes(std::map<int, Unit>& m) { return &m[0] < &m[1]; } // HAZARD: address-order
auto gap() { int a = 0, b = 0; return &a - &b; } // HAZARD: address-order
auto c_cast(Unit* u) { return (std::uint64_t)u; } // HAZARD: address-order
auto bits(Unit* u) { return std::bit_cast<std::uintptr_t>(u); } // HAZARD: address-order
auto hashed(Unit* u) { return std::hash<Unit*>{}(u); } // HAZARD: address-order unordered
void copied(Unit* u, std::uint64_t& n) { __builtin_memcpy(&n, &u, sizeof n); } // HAZARD: address-order raw-bytes
template <class T> bool before(T a, T b) { return a < b; } // HAZARD: address-order
bool generic(Unit* a, Unit* b) { return before(a->id, b->id) || before(a, b); }

struct ById { bool operator()(const Unit* a, const Unit* b) const { return a->id < b->id; } };
struct Fine { std::set<Unit*, ById> units; std::map<int, std::shared_ptr<Unit>> owners; std::vector<Unit*> list; };
void by_id(std::vector<Unit*>& v) { std::stable_sort(v.begin(), v.end(), ById{}); std::ranges::stable_sort(v, {}, &Unit::id); }
bool same(Unit* a, Unit* b, std::vector<Unit*>& v) { return a == b || std::find(v.begin(), v.end(), a) != v.end(); }
void range(Unit* from, Unit* to) { for (; from < to; ++from) from->hp = 0; }
void reverse(int* low, int* high) { while (low < high) std::swap(*low++, *--high); }
void bounded(std::vector<Unit>& v) { Unit* stop = v.data() + v.size(); for (Unit* p = v.data(); p < stop; p += 2) p->hp = 1; }
bool elements(std::vector<Unit>& v, int i, int j) { return &v[i] < &v[j]; }
auto index_of(const std::vector<Unit>& v, const Unit& u) { return &u - v.data(); }
void pairs(std::array<Unit, 4>& all) { for (Unit& a : all) for (Unit& b : all) if (&a < &b) a.hp += b.hp; }
void iterators(std::array<int, 4>& a) { for (auto it = a.begin(); it < a.end(); ++it) *it = 0; std::sort(a.begin(), a.end()); }
bool any_left(const Unit* first, const Unit* last) { return first < last; }
int* clipped(int* p, int* end) { return std::min(p + 4, end); }
struct Reader {
    const int* at;
    const int* limit;
    bool done() const { return at >= limit; }
    int take() { return *at++; }
};
