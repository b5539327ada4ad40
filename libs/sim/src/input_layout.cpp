#include <detent/input_layout.hpp>

#include <detent/assert.hpp>

#include <algorithm>

namespace detent {
namespace {

using Lane = InputLayout::Lane;

/// `place` says which list the new lane is in.
void add_lane(InputLayout& layout, Lane place, std::uint32_t size, bool is_signed, std::uint64_t most) {
    place.offset = layout.size;
    place.size = static_cast<std::uint8_t>(size);
    place.is_signed = is_signed;
    place.most = most;
    layout.lanes.push_back(place);
    layout.size += size;
}

void add_lanes(InputLayout& layout, const Schema& schema, Lane place) {
    if (schema.is_scalar()) {
        const std::uint64_t most =
            schema.kind == Schema::Kind::boolean ? 1 : ~std::uint64_t{0} >> (64 - 8 * schema.count);
        add_lane(layout, place, schema.count, schema.kind == Schema::Kind::signed_integer, most);
    } else if (schema.kind == Schema::Kind::record) {
        for (const Schema& field : schema.children) add_lanes(layout, field, place);
    } else if (schema.kind == Schema::Kind::array) {
        for (std::uint32_t i = 0; i < schema.count; ++i) add_lanes(layout, schema.children.front(), place);
    } else {
        const auto count_lane = static_cast<std::int32_t>(layout.lanes.size());
        add_lane(layout, place, sizeof(std::uint32_t), false, schema.count);
        for (std::uint32_t i = 0; i < schema.count; ++i) {
            const Lane inside{.list = count_lane, .position = i};
            if (schema.kind == Schema::Kind::text) {
                add_lane(layout, inside, 1, false, 0xFF);
            } else {
                add_lanes(layout, schema.children.front(), inside);
            }
        }
    }
}

void add_fields(InputLayout& layout, const Schema& schema, const std::string& path) {
    if (schema.role == Role::plain && schema.kind == Schema::Kind::record) {
        for (const Schema& field : schema.children)
            add_fields(layout, field, (path.empty() ? path : path + '.') + field.name);
    } else if (schema.role == Role::plain && schema.kind == Schema::Kind::array) {
        for (std::uint32_t i = 0; i < schema.count; ++i) {
            add_fields(layout, schema.children.front(), path + '[' + std::to_string(i) + ']');
        }
    } else {
        const std::uint32_t offset = layout.size;
        const auto first_lane = static_cast<std::uint32_t>(layout.lanes.size());
        add_lanes(layout, schema, {});
        layout.fields.push_back({.path = path,
                                 .role = schema.role,
                                 .offset = offset,
                                 .size = layout.size - offset,
                                 .first_lane = first_lane,
                                 .lane_count = static_cast<std::uint32_t>(layout.lanes.size()) - first_lane,
                                 .capacity = schema.is_counted() ? schema.count : 0});
    }
}

}  // namespace

void InputLayout::normalise(std::span<std::byte> input) const {
    DETENT_ASSERT(input.size() == size, "a flat input has the layout's size");
    for (const Lane& lane : lanes) {
        const std::uint64_t bits = is_live(lane, input.data()) ? std::min(lane.get(input.data()), lane.most) : 0;
        lane.set(input.data(), bits);
    }
}

void InputLayout::clear_once_fields(std::span<std::byte> input) const {
    for (const Field& field : fields) {
        if (field.role == Role::once) std::ranges::fill(input.subspan(field.offset, field.size), std::byte{0});
    }
}

InputLayout make_input_layout(const Schema& input, std::span<const std::byte> defaults) {
    InputLayout layout;
    add_fields(layout, input, "");
    DETENT_ASSERT(defaults.size() == layout.size, "a flat input has the layout's size");
    layout.neutral.assign(defaults.begin(), defaults.end());
    layout.clear_once_fields(layout.neutral);
    return layout;
}

}  // namespace detent
