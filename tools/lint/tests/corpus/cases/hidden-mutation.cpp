#include <memory>
#include <utility>
#include <vector>

struct Cache { int value = 0; };
struct Map {
    mutable std::vector<int> paths; // HAZARD: hidden-mutation
    std::unique_ptr<Cache> cache;
    int hits = 0;
    void count() const { ++const_cast<Map*>(this)->hits; } // HAZARD: hidden-mutation
    int remember() const { return cache->value = 1; } // HAZARD: hidden-mutation

    int recall() const { return cache->value; }
    const int& at() const { return hits; }
    int& at() { return const_cast<int&>(std::as_const(*this).at()); }
};
template <class T> struct Lazy { mutable T value{}; }; // HAZARD: hidden-mutation
void by_reference(const Cache& c) { const_cast<Cache&>(c).value = 1; } // HAZARD: hidden-mutation
void c_style(const Cache* c) { ((Cache*)c)->value = 1; } // HAZARD: hidden-mutation
void c_style_reference(const Cache& c) { ((Cache&)c).value = 1; } // HAZARD: hidden-mutation
void shared(std::shared_ptr<const Cache> c) { std::const_pointer_cast<Cache>(c)->value = 1; } // HAZARD: hidden-mutation

int adds_const(Cache& c) { return const_cast<const Cache&>(c).value; }
int copies(const int& n) { return static_cast<int>(n); }
int own_counter() { return [n = 0]() mutable { return ++n; }(); }
struct View { Cache* target = nullptr; void set() const { target->value = 1; } };
