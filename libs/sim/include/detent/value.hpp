#pragma once

#include <detent/result.hpp>
#include <detent/schema.hpp>

#include <span>

namespace detent {

/// Whether an untrusted schema could describe a type: known kinds and sizes, short names and bounded nesting.
[[nodiscard]] bool is_well_formed(const Schema& schema);

/// Canonical bytes, read through their schema by code that lacks the type. It refers to both and owns neither.
class Value {
public:
    /// Fails unless the schema is well formed and the bytes are exactly one value of it. Both may be untrusted:
    /// walking a value that this accepts takes time in proportion to its bytes.
    [[nodiscard]] static Result<Value> view(const Schema& schema, std::span<const std::byte> bytes);

    [[nodiscard]] const Schema& schema() const { return *schema_; }
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

    /// A scalar's bit pattern, not sign-extended.
    [[nodiscard]] std::uint64_t bits() const;
    [[nodiscard]] std::int64_t as_signed() const;
    [[nodiscard]] double as_real() const;
    [[nodiscard]] std::string_view as_text() const;
    [[nodiscard]] bool is_nan() const;

    /// How many fields a record has, or elements an array, list or optional. Zero for scalars and text.
    [[nodiscard]] std::uint32_t size() const;

    /// Walks those fields or elements once.
    class Children {
    public:
        explicit Children(const Value& parent);
        /// There must be one left.
        Value next();

    private:
        const Schema* parent_;
        std::span<const std::byte> rest_;
        std::uint32_t index_ = 0;
        std::optional<std::uint64_t> element_size_;
    };

    /// What the child at `index` adds to this value's path: ".health", "[3]", or nothing for an optional's content.
    [[nodiscard]] std::string path_step(std::uint32_t index) const;

    /// One line for a person: a number that reads back exactly, quoted and escaped text, or a container's size.
    [[nodiscard]] std::string to_string() const;

private:
    Value(const Schema& schema, std::span<const std::byte> bytes) : schema_(&schema), bytes_(bytes) {}

    const Schema* schema_;
    std::span<const std::byte> bytes_;
};

}  // namespace detent
