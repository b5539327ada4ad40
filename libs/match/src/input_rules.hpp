#pragma once

#include "units.hpp"

#include <detent/input_layout.hpp>

namespace detent::match {

/// What the three kinds of field do, on flat inputs that are legal for the layout.
class InputRules {
public:
    explicit InputRules(const InputLayout& layout);

    [[nodiscard]] const InputLayout& layout() const { return *layout_; }
    [[nodiscard]] std::size_t size() const { return layout_->size; }

    /// Returns the plain fields to their defaults.
    void decay(std::span<std::byte> input) const;

    [[nodiscard]] bool has_once(Bytes input) const;
    void clear_once(std::span<std::byte> input) const;
    /// Copies each Once that `from` fires. Does nothing, and returns false, if `into` already fires one of them.
    bool merge_once(Bytes from, std::span<std::byte> into) const;
    /// Undoes that. Does nothing, and returns false, unless `from` fires every Once that `part` does.
    bool remove_once(Bytes part, std::span<std::byte> from) const;

private:
    struct Range {
        std::uint32_t offset;
        std::uint32_t size;
        InputLayout::Lane first;

        [[nodiscard]] bool fires(Bytes input) const { return first.get(input.data()) != 0; }
        void copy(Bytes from, std::span<std::byte> to) const;
    };

    const InputLayout* layout_;
    std::vector<Range> plain_;
    std::vector<Range> once_;
};

}  // namespace detent::match
