#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <span>
#include <utility>
#include <vector>

struct Rng {
    unsigned word = 1;
    unsigned next() { return word = word * 747796405U + 1U; }
    unsigned below(unsigned n) { return next() % n; }
    unsigned peek() const { return word; }
};
struct Vec {
    Vec(unsigned a, unsigned b) : x(a), y(b) {}
    unsigned x, y;
    Vec operator-(Vec o) const { return {x - o.x, y - o.y}; }
};
struct Unit { unsigned hp = 0; Rng luck; };
struct World {
    Rng rng, weather;
    unsigned ids = 0, width = 8;
    std::vector<Unit> units;
    Rng& dice() { return rng; }
    Unit& unit(unsigned i) { return units[i]; }
    Unit& far_unit(unsigned i);
    Unit& spawn();
    unsigned roll() { return rng.next(); }
    unsigned area() { return width * width; }
    unsigned twice() { return roll() - roll(); } // HAZARD: eval-order
    unsigned captured() { const auto d = [this] { return roll(); }; return d() - rng.next(); } // HAZARD: eval-order
};
struct Context { Rng& rng; unsigned bonus; };
void use(unsigned, unsigned);
void link(Unit&, Unit&);
void keep(unsigned, Rng&);
unsigned unseen(Rng&);
unsigned unseen_context(const Context&);
unsigned measure(const World&);
unsigned by_pointer(World* w) { return w->dice().below(6); }
unsigned by_value(Rng copy) { return copy.next(); }
unsigned by_context(Context c) { return c.rng.next(); }
unsigned hit(Unit& u) { return --u.hp; }
unsigned recursive(Rng& r, int n) { return n == 0 ? r.next() : recursive(r, n - 1); }
template <class F> unsigned call(F f) { return f(); }

Vec parentheses(Rng& r) { return Vec(r.next(), r.next()); } // HAZARD: eval-order
Vec overloaded(Rng& r) { return Vec{r.next(), 0} - Vec{r.next(), 0}; } // HAZARD: eval-order
void emplaced(Rng& r, std::vector<Vec>& v) { v.emplace_back(r.below(3), r.below(4)); } // HAZARD: eval-order
void declared_only(Rng& r) { use(unseen(r), unseen(r)); } // HAZARD: eval-order
void through_state(World& w) { use(by_pointer(&w), w.rng.next()); } // HAZARD: eval-order
void through_alias(World& w) { Rng& r = w.dice(); use(r.next(), w.roll()); } // HAZARD: eval-order
void through_pointer(World& w) { Rng* p = &w.rng; use(p->next(), w.roll()); } // HAZARD: eval-order
void through_owner(std::unique_ptr<Rng>& r) { use(r->next(), (*r).next()); } // HAZARD: eval-order
void through_context(Context c) { use(by_context(c), by_context(c)); } // HAZARD: eval-order
void through_unseen_context(const Context& c) { use(unseen_context(c), unseen_context(c)); } // HAZARD: eval-order
void through_lambda(Rng& r) { const auto d = [&] { return r.next(); }; use(d(), d()); } // HAZARD: eval-order
void through_generic(Rng& r) { const auto d = [](auto& g) { return g.next(); }; use(d(r), d(r)); } // HAZARD: eval-order
void through_callback(Rng& r) { use(call([&] { return r.next(); }), r.next()); } // HAZARD: eval-order
void through_algorithm(World& w) { use(std::ranges::any_of(w.units, [&](auto&) { return w.roll() > 0; }), w.roll()); } // HAZARD: eval-order
void through_recursion(Rng& r) { use(recursive(r, 2), r.next()); } // HAZARD: eval-order
void through_function(const std::function<unsigned()>& d) { use(d(), d()); } // HAZARD: eval-order
void through_function_pointer(unsigned (*d)(Rng&), Rng& r) { use(d(r), d(r)); } // HAZARD: eval-order
void own_counter() { auto id = [n = 0U]() mutable { return n++; }; use(id(), id()); } // HAZARD: eval-order
bool engine(std::mt19937& e) { return e() < e(); } // HAZARD: eval-order
void draw_and_look(Rng& r) { use(r.next(), r.peek()); } // HAZARD: eval-order
void draw_and_copy(Rng& r) { use(r.next(), by_value(r)); } // HAZARD: eval-order
void increment(World& w) { use(w.ids++, w.ids); } // HAZARD: eval-order
void cursor(const unsigned* p) { use(*p++, *p++); } // HAZARD: eval-order
void iterator(std::vector<unsigned>::iterator it) { use(*it++, *it++); } // HAZARD: eval-order
void exchanged(unsigned& n) { use(std::exchange(n, 0U), n); } // HAZARD: eval-order
void element(World& w, unsigned i) { use(hit(w.unit(i)), w.units[i].hp); } // HAZARD: eval-order
void in_loop(World& w) { for (Unit& u : w.units) use(u.luck.next(), u.luck.next()); } // HAZARD: eval-order
void grown(World& w) { use(w.units.emplace_back().hp, static_cast<unsigned>(w.units.size())); } // HAZARD: eval-order
void spawned(World& w) { link(w.spawn(), w.spawn()); } // HAZARD: eval-order
void adopt(std::unique_ptr<Unit>, unsigned);
void moved(std::unique_ptr<Unit> u) { adopt(std::move(u), u->hp); } // HAZARD: eval-order
template <class R> void generic(R& r) { use(r.next(), r.next()); } // HAZARD: eval-order
template void generic(Rng&);

Vec braces(Rng& r) { return {r.next(), r.next()}; }
void two_generators(World& w) { use(w.rng.next(), w.weather.next()); }
void other_field(World& w) { use(by_pointer(&w), w.width); use(w.roll(), w.area()); use(w.ids++, w.roll()); }
void nested(Rng& r) { use(r.below(r.next()), 1); keep(r.next(), r); }
void copies(Rng& r) { use(by_value(r), by_value(r)); use(Rng(r).next(), Rng(r).next()); }
void sequenced(Rng& r, unsigned* a) { a[r.below(2)] = r.next(); a[0] = r.next() ? r.next() : r.next(); a[1] = r.next() << r.below(3); }
unsigned accessors(std::vector<unsigned>& v, std::map<int, unsigned>& m, unsigned i) {
    std::fill(v.begin(), v.end(), v.front() + v.back());
    v.erase(std::remove(v.begin(), v.end(), 0U), v.end());
    v.erase(std::unique(v.begin(), v.end()), v.end());
    v.insert(v.end(), v.at(i));
    std::swap(v[i], v[0]);
    return v[i] + v[i + 1] + m[1] + m[2] + (m.find(1) != m.end());
}
void own_accessors(World& w) { link(w.unit(0), w.unit(1)); link(w.far_unit(0), w.far_unit(1)); use(measure(w), measure(w)); }
void distinct(World& w, unsigned i, unsigned j) { use(hit(w.units[0]), hit(w.units[1])); use(hit(w.units[i]), hit(w.units[j])); }
void size_only(World& w) { use(hit(w.units[0]), static_cast<unsigned>(w.units.size())); }
void pointer_fields(Unit* u, Context c) { use(u->luck.next(), u->hp); use(by_context(c), c.bonus); }
void pure_function(const std::function<unsigned(int)>& cost) { use(cost(1), cost(2)); }
void not_called(Rng& r) { std::make_pair([&] { return r.next(); }, r.next()); }
unsigned local_work(unsigned n) { unsigned sum = 0; while (n--) sum += n; return sum; }
void locals(unsigned n) { use(local_work(n), local_work(n)); }
bool compacted(std::vector<int>& v) { return std::ranges::remove(v, 0).begin() != v.end(); }
bool erased(std::map<int, int>& m, int key) { return m.erase(key) + key > 0; }
bool inserted(std::map<int, int>& m) { return m.emplace(1, 2).second == true; }
