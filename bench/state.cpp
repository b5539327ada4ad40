// Hashing, copying, saving and loading a state, and the library's other replacements for what it bans.

#include "compare.hpp"

#include "../libs/sim/src/vetted/xxh3.hpp"

#include <detent/sim.hpp>

#include <cstring>
#include <map>
#include <memory>
#include <queue>
#include <random>

namespace detent::bench {
namespace {

struct DenseEntity {
    std::array<float, 3> position{};
    std::array<float, 3> velocity{};
    std::array<float, 4> orientation{};
    std::uint64_t id = 0;
    std::uint32_t target = 0;
    std::int32_t health = 0;
    std::uint32_t cooldown = 0;
    std::uint16_t kind = 0;
    std::uint8_t team = 0;
    bool alive = true;
    DETENT_FIELDS(DenseEntity, position, velocity, orientation, id, target, health, cooldown, kind, team, alive)
};
static_assert(sizeof(DenseEntity) == 64);

struct PaddedEntity {
    bool alive = true;
    float x = 0, y = 0, z = 0;
    std::uint8_t team = 0;
    float vx = 0, vy = 0, vz = 0;
    std::uint16_t kind = 0;
    std::uint64_t id = 0;
    std::int16_t health = 0;
    float heading = 0;
    std::uint32_t target = 0;
    std::uint8_t flags = 0;
    DETENT_FIELDS(PaddedEntity, alive, x, y, z, team, vx, vy, vz, kind, id, health, heading, target, flags)
};
static_assert(sizeof(PaddedEntity) == 64);

template <class Entities>
struct World {
    Rng rng;
    Entities entities;
    DETENT_FIELDS(World, rng, entities)
};

/// A full pool that has seen much coming and going, thinned at random to `live` entities.
template <class Entity, std::uint32_t N>
auto used_pool(std::uint32_t live) {
    auto world = std::make_unique<World<Pool<Entity, N>>>();
    Pool<Entity, N>& pool = world->entities;
    for (std::uint32_t i = 0; i < 4 * N; ++i) {
        if (pool.full()) pool.erase(world->rng.pick(pool.handles()));
        Entity entity;
        entity.id = world->rng.next64();
        keep(pool.insert(entity));
    }
    while (pool.size() > live) pool.erase(world->rng.pick(pool.handles()));
    return world;
}

const detail::Xxh3& best_xxh3() { return detail::xxh3_for(detail::best_vector_width()); }

std::uint64_t hash_field_by_field(std::span<const PaddedEntity> entities) {
    const detail::Xxh3& xxh3 = best_xxh3();
    alignas(64) std::array<std::byte, 640> stream{};
    xxh3.begin(stream.data());
    const auto add = [&](const auto&... fields) { (xxh3.add(stream.data(), &fields, sizeof fields), ...); };
    for (const PaddedEntity& e : entities) {
        add(e.alive, e.x, e.y, e.z, e.team, e.vx, e.vy, e.vz, e.kind, e.id, e.health, e.heading, e.target, e.flags);
    }
    return xxh3.finish(stream.data());
}

Contestant memcpy_of(std::size_t size) {
    const auto from = std::make_shared<std::vector<std::byte>>(size, std::byte{1});
    const auto to = std::make_shared<std::vector<std::byte>>(size);
    return {"memcpy", [=] { keep(std::memcpy(to->data(), from->data(), size)); }};
}

template <class State>
void compare_dense(const std::string& what, const State& state, double count) {
    const std::vector<std::byte> bytes = save(state);
    compare({"hash " + what,
             {"", [&] { keep(hash(state)); }},
             {"one XXH3 call", [&] { keep(best_xxh3().whole(bytes.data(), bytes.size())); }},
             0.5,
             count});
    compare({"save " + what, {"", [&] { keep(save(state)); }}, memcpy_of(bytes.size()), 1.0 / 3, count});
    const auto loaded = std::make_unique<State>();
    compare({"load " + what, {"", [&] { keep(load_into(*loaded, bytes)); }}, memcpy_of(bytes.size()), 1.0 / 3, count});
}

template <std::uint32_t N>
void compare_entities() {
    const std::string count = std::to_string(N);
    const auto full = used_pool<DenseEntity, N>(N);
    compare_dense(count + " in a Pool", *full, N);
    compare_dense(count + " in a vector",
                  World<std::vector<DenseEntity>>{{}, {full->entities.begin(), full->entities.end()}}, N);

    const auto padded = used_pool<PaddedEntity, N>(N);
    compare({"hash " + count + " padded, in a Pool",
             {"", [&] { keep(hash(*padded)); }},
             {"XXH3 field by field", [&] { keep(hash_field_by_field({padded->entities.begin(), N})); }},
             10,
             N});

    // An entity's bookkeeping is its handle and its entry in the index.
    constexpr std::size_t with_bookkeeping = sizeof(DenseEntity) + sizeof(Handle) + sizeof(std::uint32_t);
    const auto copy = used_pool<DenseEntity, N>(N);
    compare({"copy a full Pool of " + count,
             {"", [&] { keep(*copy = *full); }},
             memcpy_of(N * with_bookkeeping),
             1 / 1.5,
             N});
    constexpr std::uint32_t few = N / 100;
    const auto sparse = used_pool<DenseEntity, N>(few);
    compare({"copy a Pool of " + count + ", 1% full",
             {"", [&] { keep(*copy = *sparse); }},
             memcpy_of(few * with_bookkeeping),
             1 / 1.5,
             few});
}

void compare_states() {
    compare_entities<1000>();
    compare_entities<10000>();
    compare_entities<100000>();
}

void compare_draws() {
    Rng rng(1);
    std::vector<std::uint32_t> bounds(131072);
    for (std::uint32_t& bound : bounds) bound = rng.between(2U, 1000U);
    std::mt19937 engine(1);
    const auto sum_of = [&](auto draw) {
        std::uint32_t sum = 0;
        for (const std::uint32_t bound : bounds) sum += draw(bound);
        keep(sum);
    };
    const auto standard_draw = [&](std::uint32_t bound) {
        return std::uniform_int_distribution<std::uint32_t>(0, bound - 1)(engine);
    };
#if defined(__clang__)
    const double target = 0;
#else
    const double target = 2;
#endif
    compare({"Rng::below",
             {"", [&] { sum_of([&](std::uint32_t bound) { return rng.below(bound); }); }},
             {"mt19937, distribution", [&] { sum_of(standard_draw); }},
             target,
             static_cast<double>(bounds.size())});
}

struct Contact {
    std::uint32_t distance = 0;
    std::uint32_t id = 0;
    bool operator<(const Contact& other) const { return distance < other.distance; }
};

/// Works through 131,072 contacts `batch` at a time, so that no branch predictor can learn them.
void compare_ordering(std::size_t batch) {
    Rng rng(2);
    std::vector<Contact> contacts(131072);
    for (Contact& contact : contacts) contact = {rng.below(100000U), rng.next()};
    std::vector<Contact> work(batch);
    const auto each_batch = [&](auto order) {
        return [&, order] {
            for (std::size_t start = 0; start < contacts.size(); start += batch) {
                std::copy_n(contacts.data() + start, batch, work.begin());
                order();
                keep(work);
            }
        };
    };
    const auto items = static_cast<double>(contacts.size());
    compare({"stable_sort of " + std::to_string(batch),
             {"", each_batch([&] { stable_sort(work); })},
             {"std::sort", each_batch([&] { std::sort(work.begin(), work.end()); })},
             0,
             items});

    const auto ours = std::make_unique<PriorityQueue<Contact, 131072>>();
    std::priority_queue<Contact> theirs;
    const auto through = [&](auto& queue) {
        return each_batch([&] {
            for (const Contact& contact : work) static_cast<void>(queue.push(contact));
            for (Contact& contact : work) {
                contact = queue.top();
                queue.pop();
            }
        });
    };
    compare({"PriorityQueue of " + std::to_string(batch),
             {"", through(*ours)},
             {"std::priority_queue", through(theirs)},
             0,
             items});
}

void compare_lookups() {
    constexpr std::uint32_t size = 1024;
    Rng rng(3);
    SortedMap<std::uint32_t, std::uint32_t, size> ours;
    std::map<std::uint32_t, std::uint32_t> theirs;
    while (!ours.full()) {
        const std::uint32_t key = rng.below(2 * size);
        keep(ours.insert_or_assign(key, theirs[key] = key));
    }
    std::vector<std::uint32_t> keys(131072);
    for (std::uint32_t& key : keys) key = rng.below(2 * size);
    const auto look_up_in = [&](const auto& map) {
        return [&] { keep(std::ranges::count_if(keys, [&](std::uint32_t key) { return map.contains(key); })); };
    };
    compare({"SortedMap lookup among 1024",
             {"", look_up_in(ours)},
             {"std::map", look_up_in(theirs)},
             0,
             static_cast<double>(keys.size())});
}

const Suite state_suite("state", compare_states);
const Suite library_suite("library", [] {
    compare_draws();
    compare_ordering(256);
    compare_ordering(131072);
    compare_lookups();
});

}  // namespace
}  // namespace detent::bench
