#pragma once

#include <detent/sim.hpp>

#include <chrono>

namespace detent::test {

enum class Colour : std::uint16_t { red = 1, blue = 0x0203 };

struct Padded {
    bool alive = false;
    std::uint32_t id = 0;
    std::int16_t health = 0;
    double mass = 0;
    DETENT_FIELDS(Padded, alive, id, health, mass)

    bool operator==(const Padded&) const = default;
};

/// One field of every kind.
struct Everything {
    Rng rng;
    Colour colour = Colour::red;
    std::array<Padded, 2> pair_of_padded{};
    std::vector<Padded> padded;
    std::vector<float> floats;
    std::string text;
    FixedString<8> name;
    std::optional<Padded> maybe;
    std::pair<std::int8_t, std::uint64_t> pair;
    std::chrono::duration<std::int32_t> duration{};
    FixedVector<std::string, 4> words;
    Pool<Padded, 16> pool;
    SortedMap<std::int32_t, FixedString<4>, 8> map;
    SortedSet<std::uint8_t, 8> set;
    PriorityQueue<std::int32_t, 8> queue;
    DETENT_FIELDS(Everything, rng, colour, pair_of_padded, padded, floats, text, name, maybe, pair, duration, words,
                  pool, map, set, queue)
};

inline Padded random_padded(Rng& rng) {
    return {rng.chance(1, 2), rng.next(), rng.between<std::int16_t>(-99, 99), static_cast<double>(rng.unit())};
}

/// Its vectors hold up to `longest` elements.
inline Everything random_everything(Rng& rng, std::uint32_t longest) {
    Everything value;
    value.rng = rng.fork();
    value.colour = rng.chance(1, 2) ? Colour::red : Colour::blue;
    for (Padded& padded : value.pair_of_padded) padded = random_padded(rng);
    for (std::uint32_t left = rng.below(longest); left > 0; --left) value.padded.push_back(random_padded(rng));
    for (std::uint32_t left = rng.below(longest); left > 0; --left) value.floats.push_back(rng.between(-1.0F, 1.0F));
    value.text = "caf\xC3\xA9 " + std::to_string(rng.next());
    value.name = FixedString<8>::truncated(value.text);
    if (rng.chance(1, 2)) value.maybe = random_padded(rng);
    value.pair = {rng.between<std::int8_t>(-128, 127), rng.next64()};
    value.duration = decltype(value.duration)(rng.below(1000));
    for (std::uint32_t left = rng.below(40U); left > 0; --left) {
        const Handle handle = value.pool.insert(random_padded(rng));
        if (handle && rng.chance(1, 2)) value.pool.erase(rng.pick(value.pool.handles()));
        static_cast<void>(value.words.push_back(std::to_string(rng.next())));
        static_cast<void>(value.map.insert_or_assign(rng.between(-9, 9), "abc"));
        static_cast<void>(value.set.insert(rng.below<std::uint8_t>(20)));
        if (!value.queue.push(rng.below(4))) value.queue.pop();
    }
    return value;
}

}  // namespace detent::test
