#include <detent/value.hpp>

#include <detent/hash.hpp>
#include <detent/save.hpp>

#include <algorithm>
#include <bit>
#include <charconv>

namespace detent {
namespace {

using Kind = Schema::Kind;
using Bytes = std::span<const std::byte>;

constexpr std::size_t count_size = sizeof(std::uint32_t);
/// Sizes stop growing here, far past any real value, so that a hostile schema cannot make one wrap round.
constexpr std::uint64_t size_ceiling = 0xFFFFFFFFU;
/// Parts of no size cost a reader time but a file no bytes. No real type nests as deep as the allowance per byte.
constexpr std::uint64_t free_parts = 4096;
constexpr std::uint64_t parts_per_byte = 32;
constexpr std::size_t max_name_size = 256;

std::uint64_t little_endian(Bytes bytes) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) bits |= std::to_integer<std::uint64_t>(bytes[i]) << 8 * i;
    return bits;
}

bool is_well_formed_at(const Schema& schema, std::int32_t depth) {
    if (depth > max_load_depth || schema.name.size() > max_name_size || schema.type.size() > max_name_size)
        return false;
    const auto child_is_well_formed = [&](const Schema& child) { return is_well_formed_at(child, depth + 1); };
    if (!std::ranges::all_of(schema.children, child_is_well_formed)) return false;
    switch (schema.kind) {
    case Kind::boolean: return schema.count == 1;
    case Kind::unsigned_integer:
    case Kind::signed_integer: return schema.count <= 8 && std::has_single_bit(schema.count);
    case Kind::real: return schema.count == 4 || schema.count == 8;
    case Kind::optional: return schema.count == 1 && schema.children.size() == 1;
    case Kind::array:
    case Kind::list: return schema.children.size() == 1;
    case Kind::text:
    case Kind::record: return true;
    }
    return false;
}

/// The bytes of a value, and its parts: itself and every field and element inside it.
struct Extent {
    std::uint64_t size = 0;
    std::uint64_t parts = 1;
};

/// The extent that every value of the schema has, if they all have one.
std::optional<Extent> fixed_extent(const Schema& schema) {
    if (schema.is_scalar()) return Extent{schema.count};
    if (schema.is_counted()) return std::nullopt;
    if (schema.kind == Kind::array && schema.count == 0) return Extent{};
    const std::uint64_t copies = schema.kind == Kind::array ? schema.count : 1;
    Extent total;
    for (const Schema& child : schema.children) {
        const std::optional<Extent> extent = fixed_extent(child);
        if (!extent) return std::nullopt;
        total.size = std::min(total.size + extent->size * copies, size_ceiling);
        total.parts = std::min(total.parts + extent->parts * copies, size_ceiling);
    }
    return total;
}

/// Moves through canonical bytes. A member that returns false has run out of bytes or of parts.
struct Skipper {
    Bytes rest;
    std::uint64_t parts_left = UINT64_MAX;

    bool skip(std::uint64_t size, std::uint64_t parts) {
        if (size > rest.size()) return false;
        rest = rest.subspan(static_cast<std::size_t>(size));
        parts_left -= std::min(parts, parts_left);
        return parts_left > 0;
    }

    bool skip_value(const Schema& schema) {
        if (schema.is_scalar()) return skip(schema.count, 1);
        if (schema.kind == Kind::record) {
            return skip(0, 1) &&
                   std::ranges::all_of(schema.children, [&](const Schema& field) { return skip_value(field); });
        }
        std::uint64_t count = schema.count;
        if (schema.is_counted()) {
            if (rest.size() < count_size) return false;
            count = little_endian(rest.first(count_size));
        }
        if (count > schema.count || !skip(schema.is_counted() ? count_size : 0, 1)) return false;
        return schema.kind == Kind::text || count == 0 ? skip(count, 0) : skip_elements(schema.children.front(), count);
    }

    bool skip_elements(const Schema& element, std::uint64_t count) {
        if (const std::optional<Extent> each = fixed_extent(element))
            return skip(count * each->size, count * each->parts);
        for (; count > 0; --count) {
            if (!skip_value(element)) return false;
        }
        return true;
    }
};

template <class Real>
std::string shortest_text(Real number) {
    std::string text(32, ' ');
    text.resize(
        static_cast<std::size_t>(std::to_chars(text.data(), text.data() + text.size(), number).ptr - text.data()));
    return text;
}

std::string quoted(std::string_view text) {
    std::string out = "\"";
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (code < 0x20 || code == 0x7F) {
            out.append("\\x").append(hash_text(code), 16);
            continue;
        }
        if (character == '"' || character == '\\') out += '\\';
        out += character;
    }
    return out + '"';
}

}  // namespace

bool is_well_formed(const Schema& schema) { return is_well_formed_at(schema, 0); }

Result<Value> Value::view(const Schema& schema, Bytes bytes) {
    if (!is_well_formed(schema)) return Error{"the schema is malformed"};
    Skipper skipper{bytes, std::min(free_parts + parts_per_byte * bytes.size(), size_ceiling)};
    if (skipper.skip_value(schema) && skipper.rest.empty()) return Value(schema, bytes);
    if (skipper.parts_left == 0) return Error{"the schema has far more parts than the data has bytes"};
    return Error{"byte " + std::to_string(bytes.size() - skipper.rest.size()) + ": the data does not fit its schema"};
}

std::uint64_t Value::bits() const {
    DETENT_ASSERT(schema_->is_scalar(), "only a scalar has bits");
    return little_endian(bytes_);
}

std::int64_t Value::as_signed() const {
    const std::uint32_t spare_bits = 64 - 8 * schema_->count;
    return static_cast<std::int64_t>(bits() << spare_bits) >> spare_bits;
}

double Value::as_real() const {
    DETENT_ASSERT(schema_->kind == Kind::real, "this value is not a float or a double");
    if (schema_->count == sizeof(double)) return std::bit_cast<double>(bits());
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits()));
}

std::string_view Value::as_text() const {
    DETENT_ASSERT(schema_->kind == Kind::text, "this value is not text");
    return detail::bytes_as_text(bytes_.data() + count_size, bytes_.size() - count_size);
}

bool Value::is_nan() const {
    if (schema_->kind != Kind::real) return false;
    const double real = as_real();
    return real != real;
}

std::uint32_t Value::size() const {
    if (schema_->is_scalar() || schema_->kind == Kind::text) return 0;
    if (schema_->kind == Kind::record) return static_cast<std::uint32_t>(schema_->children.size());
    if (schema_->kind == Kind::array) return schema_->count;
    return static_cast<std::uint32_t>(little_endian(bytes_.first(count_size)));
}

Value::Children::Children(const Value& parent)
    : parent_(parent.schema_), rest_(parent.bytes_.subspan(parent_->is_counted() ? count_size : 0)) {
    if (parent_->kind == Kind::record || parent.size() == 0) return;
    if (const std::optional<Extent> each = fixed_extent(parent_->children.front())) element_size_ = each->size;
}

Value Value::Children::next() {
    const Schema& child = parent_->children[parent_->kind == Kind::record ? index_++ : 0];
    const Bytes start = rest_;
    if (child.is_scalar()) {
        rest_ = rest_.subspan(child.count);
    } else if (element_size_) {
        rest_ = rest_.subspan(static_cast<std::size_t>(*element_size_));
    } else {
        Skipper skipper{rest_};
        skipper.skip_value(child);
        rest_ = skipper.rest;
    }
    return {child, start.first(start.size() - rest_.size())};
}

std::string Value::path_step(std::uint32_t index) const {
    if (schema_->kind == Kind::record) return '.' + schema_->children[index].name;
    return schema_->kind == Kind::optional ? "" : '[' + std::to_string(index) + ']';
}

std::string Value::to_string() const {
    switch (schema_->kind) {
    case Kind::boolean: return bits() != 0 ? "true" : "false";
    case Kind::unsigned_integer: return std::to_string(bits());
    case Kind::signed_integer: return std::to_string(as_signed());
    case Kind::real:
        if (is_nan()) return "NaN";
        return schema_->count == sizeof(float) ? shortest_text(static_cast<float>(as_real()))
                                               : shortest_text(as_real());
    case Kind::text: return quoted(as_text());
    case Kind::optional: return size() == 0 ? "nothing" : "a value";
    case Kind::array:
    case Kind::list: return std::to_string(size()) + (size() == 1 ? " element" : " elements");
    case Kind::record: break;
    }
    return schema_->type;
}

}  // namespace detent
