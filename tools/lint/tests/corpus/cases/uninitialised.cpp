#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

struct Vec { float x, y; };
struct Unit { int hp = 10; int armour; std::string name; };
enum class Kind { foot, horse };
void fill_elsewhere(Vec&);
void look_elsewhere(const Vec&);
void add(int& total) { total += 1; }
void set_x(Vec& v) { v.x = 0; }
bool try_get(int n, int& out) { if (n < 0) return false; out = n; return true; }

int summed(int n) { int sum; for (int i = 0; i < n; ++i) sum += i; return n; } // HAZARD: uninitialised
int switched(int k) { int c; switch (k) { case 0: c = 1; break; case 1: c = 2; break; } return c; } // HAZARD: uninitialised
int self() { int n; n = n + 1; return n; } // HAZARD: uninitialised
Vec half() { Vec v; v.x = 1; return v; } // HAZARD: uninitialised
void stored(std::vector<Unit>& all) { Unit u; all.push_back(u); } // HAZARD: uninitialised
void emplaced(std::vector<Unit>& all) { Unit u; all.emplace_back(std::move(u)); } // HAZARD: uninitialised
void shown() { Vec v; look_elsewhere(v); } // HAZARD: uninitialised
int tally(int i) { int counts[8]; ++counts[i]; return 0; } // HAZARD: uninitialised
int big_tally(int i) { std::array<int, 800> counts; counts[i] += 1; return 0; } // HAZARD: uninitialised
int partly(int i) { int cost[3]; cost[0] = 1; cost[1] = 2; return cost[i]; } // HAZARD: uninitialised
int looped() { std::array<int, 3> a; int s = 0; for (const int n : a) s += n; return s; } // HAZARD: uninitialised
int lent() { int total; add(total); return 0; } // HAZARD: uninitialised
float half_lent() { Vec v; set_x(v); return v.y; } // HAZARD: uninitialised
int captured() { int n; return [n] { return n; }(); } // HAZARD: uninitialised
int by_reference(int m) { int n; return std::max(n, m); } // HAZARD: uninitialised
int* pointer(bool c, int* q) { int* p; if (c) p = q; return p; } // HAZARD: uninitialised
auto waited() { std::chrono::seconds s; return s.count(); } // HAZARD: uninitialised
int each_round(int n) { int s = 0; for (int i = 0; i < n; ++i) { int d; if (i == 0) d = 1; s += d; } return s; } // HAZARD: uninitialised
int by_range() { std::array<int, 4> a; return *std::max_element(a.begin(), a.end()); } // HAZARD: uninitialised
int total(const int* values);
int by_address() { int a[4]; return total(a); } // HAZARD: uninitialised
Vec* allocated() { return new Vec; } // HAZARD: uninitialised
void* in_c() { return std::malloc(4); } // HAZARD: uninitialised
auto overwritten() { return std::make_unique_for_overwrite<int[]>(4); } // HAZARD: uninitialised
struct Branch { int a; explicit Branch(bool c) { if (c) a = 1; } }; // HAZARD: uninitialised
struct Inner { Vec at; Inner() {} }; // HAZARD: uninitialised
struct Base : Vec { Base() {} }; // HAZARD: uninitialised
struct Grid { int cells[100]; int n; Grid() : n(0) {} }; // HAZARD: uninitialised
struct Helped { int a, b; Helped() { reset(); } void reset() { a = 0; } }; // HAZARD: uninitialised
struct Order { int area; int side; explicit Order(int s) : area(side * side), side(s) {} }; // HAZARD: uninitialised
struct Early { int a; Early() { ++a; a = 0; } }; // HAZARD: uninitialised
template <class T> struct Box { T value; Box() {} }; // HAZARD: uninitialised
Box<int> boxed() { return {}; }

int covered(Kind k) { int c; switch (k) { case Kind::foot: c = 1; break; case Kind::horse: c = 2; break; } return c; }
int aborts(int k) { int c; if (k > 0) c = 1; else std::abort(); return c; }
int retried(int k) { int c; do { c = k--; } while (c > 5); return c; }
int forever(int k) { int c; while (true) { if (--k < 0) { c = k; break; } } return c; }
int out_parameter(int k) { int n; return try_get(k, n) ? n : 0; }
int tied() { int a, b; std::tie(a, b) = std::pair(1, 2); return a + b; }
int chained() { int a, b; a = b = 0; return a + b; }
int through_pointer() { int n; int* p = &n; *p = 1; return n; }
int through_lambda() { int n; [&] { n = 1; }(); return n; }
unsigned copied(float f) { unsigned u; std::memcpy(&u, &f, sizeof u); return u; }
Vec whole() { Vec v; v.x = 1; v.y = 2; return v; }
Vec assigned(Vec w) { Vec v; v = w; return v; }
Vec elsewhere() { Vec v; fill_elsewhere(v); return v; }
float used_half() { Vec v; set_x(v); return v.x; }
Unit values() { Unit a{}; Unit b = Unit(); return a.hp > 0 ? a : b; }
int filled(int n) { int a[8]; for (int i = 0; i < n; ++i) a[i] = i; return a[0]; }
int ranged() { std::array<int, 4> a; for (int& n : a) n = 1; std::array<int, 4> b; b.fill(0); return a[1] + b[1]; }
int by_algorithm() { int a[4]; std::fill(std::begin(a), std::end(a), 0); return a[2]; }
int stack(int n) { int s[16]; int top = 0; s[top++] = n; while (top > 0) n += s[--top]; return n; }
int matrix() { int m[2][2]; for (int i = 0; i < 2; ++i) for (int j = 0; j < 2; ++j) m[i][j] = 0; return m[1][1]; }
struct Indexed { float x, y; float& operator[](int i) { return i == 0 ? x : y; } };
Indexed by_index(int n) { Indexed v; for (int i = 0; i < n; ++i) v[i] = 0; return v; }
Vec* zeroed() { return new Vec{}; }
std::string* constructed() { return new std::string; }
struct InBody { int a; Vec v; InBody() { a = 0; v = {}; } };
struct Reset { int a, b; Reset() { reset(); } void reset() { a = b = 0; } };
struct Cleared { int cells[100]; Cleared() { for (int& c : cells) c = 0; } };
struct Delegates { int a; Delegates() : Delegates(1) {} explicit Delegates(int n) : a(n) {} };
struct Defaults { int a = 0; Vec v{}; std::vector<int> list; Defaults() {} };
struct Copies { int a = 0; Copies(const Copies& o) { *this = o; } Copies& operator=(const Copies&) = default; };
struct Either { union { int whole; float part; }; explicit Either(int n) : whole(n) {} };
struct Far { int a; Far() { reset(); } void reset(); };
