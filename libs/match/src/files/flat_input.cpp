#include "flat_input.hpp"

#include <detent/game.hpp>
#include <detent/save.hpp>

#include <algorithm>

namespace detent::files {
namespace {

// Together these keep every input within the parts that Value allows its bytes. No type nests as deep.
constexpr int max_input_depth = 30;
constexpr int max_empty_input_parts = 4000;

/// Visits every part of the flat form, and copies the live ones to `out`.
struct FlatWalk {
    std::span<const std::byte> rest;
    std::vector<std::byte> out{};
    int depth = 0;
    int empty_parts = 0;

    bool take(std::uint32_t size, bool live) {
        if (size > rest.size()) return false;
        if (live) out.insert(out.end(), rest.begin(), rest.begin() + size);
        rest = rest.subspan(size);
        return true;
    }

    bool walk(const Schema& schema, bool live) {
        const std::size_t before = rest.size();
        if (++depth > max_input_depth || !walk_content(schema, live)) return false;
        --depth;
        return rest.size() < before || ++empty_parts <= max_empty_input_parts;
    }

    bool walk_content(const Schema& schema, bool live) {
        if (schema.is_scalar()) return take(schema.count, live);
        if (schema.kind == Schema::Kind::record) {
            return std::ranges::all_of(schema.children, [&](const Schema& field) { return walk(field, live); });
        }
        std::uint32_t count = schema.count;
        if (schema.is_counted()) {
            if (rest.size() < sizeof count) return false;
            count = std::min(count, *load<std::uint32_t>(rest.first(sizeof count)));
            rest = rest.subspan(sizeof count);
            if (live) std::ranges::copy(save(count), std::back_inserter(out));
        }
        if (schema.kind == Schema::Kind::text) return take(count, live) && take(schema.count - count, false);
        for (std::uint32_t i = 0; i < schema.count; ++i) {
            if (!walk(schema.children.front(), live && i < count)) return false;
        }
        return true;
    }
};

}  // namespace

std::optional<std::uint32_t> flat_input_size(const Schema& schema) {
    static constexpr std::array<std::byte, max_input_size> zeros{};
    FlatWalk walk{zeros};
    if (!walk.walk(schema, false)) return std::nullopt;
    return static_cast<std::uint32_t>(zeros.size() - walk.rest.size());
}

std::vector<std::byte> unpad_input(const Schema& schema, std::span<const std::byte> flat) {
    FlatWalk walk{flat};
    DETENT_ASSERT(walk.walk(schema, true) && walk.rest.empty(), "this is not one input in flat form");
    return std::move(walk.out);
}

}  // namespace detent::files
