#include <detent/field_changes.hpp>

#include <detent/diff.hpp>
#include <detent/hash.hpp>
#include <detent/player.hpp>

#include <algorithm>
#include <map>

namespace detent {
namespace {

constexpr std::size_t max_shown_size = 200;

std::string shown(const Value& value) {
    const std::string text = value.to_string();
    return printable(text, max_shown_size) + (text.size() > max_shown_size ? "..." : "");
}

std::string float_bits(const Value& value) {
    if (value.schema().kind != Schema::Kind::real) return {};
    return "0x" + hash_text(value.bits()).substr(18 - 2 * value.schema().count);
}

class ChangeFinder {
public:
    ChangeFinder(ChangeLimits limits, bool same_schema) : limits_(limits), same_schema_(same_schema) {}

    /// Whether they differ. It lists how if it has a `path`.
    bool compare(const Value& left, const Value& right, const std::string* path) {
        const Schema& schema = left.schema();
        const bool same_type =
            schema.kind == right.schema().kind && (!schema.is_scalar() || schema.count == right.schema().count);
        if (!same_type) return note_types(path, &left, &right);
        const bool is_leaf = schema.is_scalar() || schema.kind == Schema::Kind::text;
        if (same_schema_ || is_leaf) {
            if (std::ranges::equal(left.bytes(), right.bytes())) return false;
            if (path == nullptr) return true;
        }
        if (is_leaf) return note_values(path, left, right);
        return schema.kind == Schema::Kind::record ? compare_fields(left, right, path)
                                                   : compare_elements(left, right, path);
    }

    std::vector<FieldChange> changes;

private:
    /// Counts the children of one list or record that differ.
    struct Tally {
        std::size_t limit = 0;
        std::size_t listed = 0;
        std::size_t omitted = 0;
    };

    /// Either child may be missing.
    void compare_child(const Value* left, const Value* right, const Value& parent, std::uint32_t index,
                       const std::string* path, Tally& tally) {
        const bool lists = path != nullptr && tally.listed < tally.limit && changes.size() < limits_.total;
        const std::string child_path = lists ? *path + parent.path_step(index) : std::string();
        const std::string* where = lists ? &child_path : nullptr;
        const bool both = left != nullptr && right != nullptr;
        if (both ? compare(*left, *right, where) : note_types(where, left, right))
            ++(lists ? tally.listed : tally.omitted);
    }

    bool compare_elements(const Value& left, const Value& right, const std::string* path) {
        const bool resized = left.size() != right.size() && note_values(path, left, right);
        Tally tally{limits_.per_list};
        Value::Children left_elements(left);
        Value::Children right_elements(right);
        for (std::uint32_t i = 0, shared = std::min(left.size(), right.size()); i < shared; ++i) {
            const Value a = left_elements.next();
            const Value b = right_elements.next();
            compare_child(&a, &b, left, i, path, tally);
        }
        return close(tally, path) || resized;
    }

    bool compare_fields(const Value& left, const Value& right, const std::string* path) {
        std::multimap<std::string_view, std::pair<std::uint32_t, Value>> unpaired;
        Value::Children right_fields(right);
        for (std::uint32_t i = 0; i < right.size(); ++i) {
            unpaired.emplace(right.schema().children[i].name, std::pair(i, right_fields.next()));
        }
        Tally tally{SIZE_MAX};
        Value::Children left_fields(left);
        for (std::uint32_t i = 0; i < left.size(); ++i) {
            const Value field = left_fields.next();
            const auto other = unpaired.lower_bound(field.schema().name);
            const bool paired = other != unpaired.end() && other->first == field.schema().name;
            compare_child(&field, paired ? &other->second.second : nullptr, left, i, path, tally);
            if (paired) unpaired.erase(other);
        }
        for (const auto& [name, field] : unpaired)
            compare_child(nullptr, &field.second, right, field.first, path, tally);
        return close(tally, path);
    }

    bool close(const Tally& tally, const std::string* path) {
        if (path != nullptr && tally.omitted > 0) add(FieldChange::Kind::omitted, *path).omitted = tally.omitted;
        return tally.listed + tally.omitted > 0;
    }

    bool note_values(const std::string* path, const Value& left, const Value& right) {
        if (path == nullptr) return true;
        FieldChange& change = add(FieldChange::Kind::value, *path);
        change.left = shown(left);
        change.right = shown(right);
        change.left_bits = float_bits(left);
        change.right_bits = float_bits(right);
        change.ulps = ulp_distance(left, right);
        change.has_nan = left.is_nan() || right.is_nan();
        return true;
    }

    bool note_types(const std::string* path, const Value* left, const Value* right) {
        if (path == nullptr) return true;
        FieldChange& change = add(FieldChange::Kind::type, *path);
        change.left = left != nullptr ? shown(*left) : "no such field";
        change.right = right != nullptr ? shown(*right) : "no such field";
        return true;
    }

    FieldChange& add(FieldChange::Kind kind, const std::string& path) {
        return changes.emplace_back(FieldChange{kind, path.substr(path.starts_with('.') ? 1 : 0)});
    }

    ChangeLimits limits_;
    bool same_schema_;
};

}  // namespace

std::string FieldChange::to_string() const {
    if (kind == Kind::omitted) {
        return (path.empty() ? "" : path + ": ") + std::to_string(omitted) +
               (omitted == 1 ? " more differs" : " more differ");
    }
    const auto with_bits = [](const std::string& value, const std::string& bits) {
        return bits.empty() ? value : value + " (" + bits + ")";
    };
    std::string text = path + ": " + with_bits(left, left_bits) + " != " + with_bits(right, right_bits);
    if (ulps) text += ", " + std::to_string(*ulps) + " ULP apart";
    if (has_nan) text += ", and a NaN's bits depend on the CPU";
    if (kind == Kind::type) text += " (the schemas differ)";
    return text;
}

std::vector<FieldChange> field_changes(const Value& left, const Value& right, ChangeLimits limits) {
    ChangeFinder finder(limits, left.schema() == right.schema());
    const std::string root;
    finder.compare(left, right, &root);
    return std::move(finder.changes);
}

}  // namespace detent
