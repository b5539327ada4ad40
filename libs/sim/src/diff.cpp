#include <detent/diff.hpp>

#include <detent/hash.hpp>
#include <detent/vetted/packing.hpp>

#include <algorithm>
#include <cmath>

namespace detent {
namespace {

/// Fewer elements than this are quicker to walk.
constexpr std::uint32_t worth_locating = 8;

std::string without_leading_dot(const std::string& path) { return path.substr(path.starts_with('.') ? 1 : 0); }

bool same_bytes(const Value& a, const Value& b) { return std::ranges::equal(a.bytes(), b.bytes()); }

/// The two values' bytes differ.
void collect_differences(const Value& left, const Value& right, const std::string& path, std::uint32_t limit,
                         std::vector<Difference>& found) {
    const std::uint32_t shared = std::min(left.size(), right.size());
    if (shared == 0 || left.size() != right.size()) found.push_back({without_leading_dot(path), left, right});
    Value::Children left_children(left);
    Value::Children right_children(right);
    for (std::uint32_t i = 0; i < shared && found.size() < limit; ++i) {
        const Value a = left_children.next();
        const Value b = right_children.next();
        if (!same_bytes(a, b)) collect_differences(a, b, path + left.path_step(i), limit, found);
    }
}

/// Looks no further than the parts that every value has, so it costs no more than walking one would.
bool may_hold_real(const Schema& schema) {
    if (schema.is_scalar() || schema.kind == Schema::Kind::text) return schema.kind == Schema::Kind::real;
    if (schema.is_counted()) return true;
    if (schema.kind == Schema::Kind::array && schema.count == 0) return false;
    return std::ranges::any_of(schema.children, may_hold_real);
}

/// Where the floats and doubles lie in a value, from its first byte.
struct RealOffsets {
    std::vector<std::uint64_t> floats;
    std::vector<std::uint64_t> doubles;
};

/// False if the value holds anything counted, so that others of its schema may be laid out differently.
bool locate_reals(const Value& value, std::size_t offset, RealOffsets& reals) {
    const Schema& schema = value.schema();
    if (schema.is_counted()) return false;
    if (schema.kind == Schema::Kind::real) (schema.count == 4 ? reals.floats : reals.doubles).push_back(offset);
    Value::Children children(value);
    for (std::uint32_t left = value.size(); left > 0; --left) {
        const Value child = children.next();
        if (!locate_reals(child, offset, reals)) return false;
        offset += child.bytes().size();
    }
    return true;
}

template <class Real>
bool any_nan(std::span<const std::byte> elements, std::size_t stride, std::span<const std::uint64_t> offsets) {
    for (std::size_t start = 0; !offsets.empty() && start < elements.size(); start += stride) {
        for (const std::uint64_t offset : offsets) {
            Real real = 0;
            detail::unpack(real, elements.data() + start + static_cast<std::size_t>(offset));
            if (std::isnan(real)) return true;
        }
    }
    return false;
}

/// Clears a sequence of elements that are all laid out alike, without walking the schema for each. False means walk it.
bool is_plainly_free_of_nan(const Value& sequence) {
    const Value first = Value::Children(sequence).next();
    RealOffsets reals;
    if (!locate_reals(first, 0, reals)) return false;
    const std::size_t stride = first.bytes().size();
    const std::span<const std::byte> elements = sequence.bytes().last(stride * sequence.size());
    return !any_nan<float>(elements, stride, reals.floats) && !any_nan<double>(elements, stride, reals.doubles);
}

/// Builds the path on the way out, so that a clean value costs no text.
bool holds_nan(const Value& value, std::string& path) {
    if (value.schema().is_scalar()) return value.is_nan();
    if (value.size() == 0) return false;
    if (value.schema().kind != Schema::Kind::record) {
        if (!may_hold_real(value.schema().children.front())) return false;
        if (value.size() >= worth_locating && is_plainly_free_of_nan(value)) return false;
    }
    Value::Children children(value);
    for (std::uint32_t i = 0, size = value.size(); i < size; ++i) {
        if (holds_nan(children.next(), path)) {
            path.insert(0, value.path_step(i));
            return true;
        }
    }
    return false;
}

std::string with_bits(const Value& value) {
    if (value.schema().kind != Schema::Kind::real) return value.to_string();
    return value.to_string().append(" (0x").append(hash_text(value.bits()), 18 - 2 * value.schema().count).append(")");
}

}  // namespace

std::string Difference::to_string() const { return path + ": " + with_bits(left) + " != " + with_bits(right); }

std::vector<Difference> diff(const Value& left, const Value& right, std::uint32_t limit) {
    DETENT_ASSERT(&left.schema() == &right.schema() || left.schema() == right.schema(),
                  "diff needs values of one schema");
    std::vector<Difference> found;
    if (limit > 0 && !same_bytes(left, right)) collect_differences(left, right, "", limit, found);
    return found;
}

std::optional<std::uint64_t> ulp_distance(const Value& left, const Value& right) {
    const auto is_number = [&](const Value& value) {
        return value.schema().kind == Schema::Kind::real && value.schema().count == left.schema().count &&
               !value.is_nan();
    };
    if (!is_number(left) || !is_number(right)) return std::nullopt;
    const std::uint64_t sign = std::uint64_t{1} << (8 * left.schema().count - 1);
    const std::uint64_t a = left.bits() & ~sign;
    const std::uint64_t b = right.bits() & ~sign;
    return ((left.bits() ^ right.bits()) & sign) != 0 ? a + b : std::max(a, b) - std::min(a, b);
}

std::optional<std::string> find_nan(const Value& value) {
    std::string path;
    if (!holds_nan(value, path)) return std::nullopt;
    return without_leading_dot(path);
}

}  // namespace detent
