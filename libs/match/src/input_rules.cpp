#include "input_rules.hpp"

#include <algorithm>

namespace detent::match {

InputRules::InputRules(const InputLayout& layout) : layout_(&layout) {
    for (const InputLayout::Field& field : layout.fields) {
        if (field.lane_count == 0) continue;
        const Range range{field.offset, field.size, layout.lanes[field.first_lane]};
        if (field.role == Role::plain) plain_.push_back(range);
        if (field.role == Role::once) once_.push_back(range);
    }
}

void InputRules::Range::copy(Bytes from, std::span<std::byte> to) const {
    std::copy_n(from.data() + offset, size, to.data() + offset);
}

void InputRules::decay(std::span<std::byte> input) const {
    for (const Range& field : plain_) field.copy(layout_->neutral, input);
}

bool InputRules::has_once(Bytes input) const {
    return std::ranges::any_of(once_, [&](const Range& field) { return field.fires(input); });
}

void InputRules::clear_once(std::span<std::byte> input) const {
    for (const Range& field : once_) {
        if (field.fires(input)) field.copy(layout_->neutral, input);
    }
}

bool InputRules::merge_once(Bytes from, std::span<std::byte> into) const {
    if (std::ranges::any_of(once_, [&](const Range& field) { return field.fires(from) && field.fires(into); })) {
        return false;
    }
    for (const Range& field : once_) {
        if (field.fires(from)) field.copy(from, into);
    }
    return true;
}

bool InputRules::remove_once(Bytes part, std::span<std::byte> from) const {
    if (std::ranges::any_of(once_, [&](const Range& field) { return field.fires(part) && !field.fires(from); })) {
        return false;
    }
    for (const Range& field : once_) {
        if (field.fires(part)) field.copy(layout_->neutral, from);
    }
    return true;
}

}  // namespace detent::match
