#include <detent/sim.hpp>

#include <algorithm>

struct Unit { int id = 0; int hp = 0; detent::Vec2 at; detent::Rng luck; };
struct State { detent::Rng rng; detent::FixedVector<Unit, 8> units; detent::SortedMap<int, int, 8> scores; };
void use(int, int);
int roll(State& s) { return s.rng.below(6); }

void draws(State& s) { use(s.rng.below(4), s.rng.between(1, 2)); } // HAZARD: eval-order
float heading(State& s) { return detent::atan2(s.rng.unit(), s.rng.unit()); } // HAZARD: eval-order
int picked(State& s) { return s.rng.pick(s.units).hp - roll(s); } // HAZARD: eval-order
int forked(State& s) { return s.rng.fork().below(3) - s.rng.fork().below(3); } // HAZARD: eval-order
void grown(State& s) { use(s.units.push_back({}), static_cast<int>(s.units.size())); } // HAZARD: eval-order
void each(State& s) { for (Unit& u : s.units) use(u.luck.below(2), u.luck.below(2)); } // HAZARD: eval-order
void pointers(detent::FixedVector<Unit*, 4>& v) { detent::stable_sort(v); } // HAZARD: address-order
struct Threat { detent::SortedMap<const Unit*, int, 4> by_unit; }; // HAZARD: address-order
void ties(State& s) { std::ranges::sort(s.units, [](auto& a, auto& b) { return a.hp < b.hp; }); } // HAZARD: unstable-order
inline detent::Rng shared; // HAZARD: global-rng

void everyday(State& s, int i) {
    DETENT_ASSERT(i > 0, "the first unit is the leader");
    use(s.units[i].hp + s.units[0].hp, s.rng.below(s.units[i].hp));
    use(s.rng.pick(s.units).hp, static_cast<int>(s.units.size()));
    use(*s.scores.find(1), *s.scores.find(2));
    s.units[i].at = s.units[i].at + detent::Vec2{s.rng.unit(), s.rng.unit()} * detent::sin(2.0F);
    s.units.erase(std::remove_if(s.units.begin(), s.units.end(), [](Unit& u) { return u.hp == 0; }), s.units.end());
    detent::stable_sort(s.units, [](const Unit& a, const Unit& b) { return a.hp < b.hp; });
}
