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

bool is_leaf(const Schema& schema) { return schema.is_scalar() || schema.kind == Schema::Kind::text; }

class ChangeFinder {
public:
    static std::vector<FieldChange> find(const Value& left, const Value& right, ChangeLimits limits, bool shared_only) {
        ChangeFinder finder(limits, left.schema() == right.schema(), shared_only);
        const std::string root;
        finder.compare(left, right, &root);
        return std::move(finder.changes_);
    }

private:
    /// Counts the children of one list or record that differ.
    struct Tally {
        std::size_t limit = 0;
        std::size_t listed = 0;
        std::size_t omitted = 0;
    };

    ChangeFinder(ChangeLimits limits, bool same_schema, bool shared_only)
        : limits_(limits), same_schema_(same_schema), shared_only_(shared_only) {}

    /// Whether they differ. It lists how if it has a `path`.
    bool compare(const Value& left, const Value& right, const std::string* path) {
        const Schema& schema = left.schema();
        const bool same_type =
            schema.kind == right.schema().kind && (!schema.is_scalar() || schema.count == right.schema().count);
        if (!same_type) return note_types(path, &left, &right);
        if (same_schema_ || is_leaf(schema)) {
            if (std::ranges::equal(left.bytes(), right.bytes())) return false;
            if (path == nullptr) return true;
        }
        if (is_leaf(schema)) return note_values(path, left, right);
        return schema.kind == Schema::Kind::record ? compare_fields(left, right, path)
                                                   : compare_elements(left, right, path);
    }

    /// `differs` is given the child's path, or null once there is no room to list it.
    template <class Differs>
    void visit_child(const Value& parent, std::uint32_t index, const std::string* path, Tally& tally, Differs differs) {
        const bool lists = path != nullptr && tally.listed < tally.limit && changes_.size() < limits_.total;
        const std::string child_path = lists ? *path + parent.path_step(index) : std::string();
        if (differs(lists ? &child_path : nullptr)) ++(lists ? tally.listed : tally.omitted);
    }

    bool compare_elements(const Value& left, const Value& right, const std::string* path) {
        const Schema& schema = left.schema();
        const bool resized = left.size() != right.size() && !(shared_only_ && schema.kind == Schema::Kind::array);
        const bool left_is_longer = left.size() > right.size();
        const Value& longer = left_is_longer ? left : right;
        // An optional number has its content's path, so one line says it all.
        if (resized && !(schema.kind == Schema::Kind::optional && is_leaf(longer.schema().children.front())))
            note_values(path, left, right);
        Tally tally{limits_.per_list};
        Value::Children left_elements(left);
        Value::Children right_elements(right);
        const std::uint32_t shared = std::min(left.size(), right.size());
        for (std::uint32_t i = 0; i < shared; ++i) {
            visit_child(left, i, path, tally, [&](const std::string* where) {
                return compare(left_elements.next(), right_elements.next(), where);
            });
        }
        if (resized)
            list_surplus(longer, left_is_longer ? left_elements : right_elements, shared, left_is_longer, path, tally);
        return close(tally, path);
    }

    /// The children of `parent` from `first` on, which the other side lacks, down to their numbers and texts.
    void list_surplus(const Value& parent, Value::Children& rest, std::uint32_t first, bool on_left,
                      const std::string* path, Tally& tally) {
        for (std::uint32_t i = first; i < parent.size(); ++i) {
            visit_child(parent, i, path, tally, [&](const std::string* where) {
                // Once one child has no room, no later one has, so `rest` need not move on.
                if (where != nullptr) note_surplus(rest.next(), on_left, *where);
                return true;
            });
        }
    }

    void note_surplus(const Value& value, bool on_left, const std::string& path) {
        if (value.size() == 0) {
            if (value.schema().kind == Schema::Kind::optional) return;
            FieldChange& change = add(FieldChange::Kind::value, path);
            change.left = on_left ? shown(value) : "nothing";
            change.right = on_left ? "nothing" : shown(value);
            return;
        }
        Tally tally{value.schema().kind == Schema::Kind::record ? SIZE_MAX : limits_.per_list};
        Value::Children children(value);
        list_surplus(value, children, 0, on_left, &path, tally);
        close(tally, &path);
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
            visit_child(left, i, path, tally, [&](const std::string* where) {
                return paired ? compare(field, other->second.second, where) : note_types(where, &field, nullptr);
            });
            if (paired) unpaired.erase(other);
        }
        for (const auto& named : unpaired) {
            visit_child(right, named.second.first, path, tally,
                        [&](const std::string* where) { return note_types(where, nullptr, &named.second.second); });
        }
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
        if (shared_only_) return false;
        if (path == nullptr) return true;
        FieldChange& change = add(FieldChange::Kind::type, *path);
        change.left = left != nullptr ? shown(*left) : "no such field";
        change.right = right != nullptr ? shown(*right) : "no such field";
        return true;
    }

    FieldChange& add(FieldChange::Kind kind, const std::string& path) {
        return changes_.emplace_back(FieldChange{kind, path.substr(path.starts_with('.') ? 1 : 0)});
    }

    ChangeLimits limits_;
    bool same_schema_;
    bool shared_only_;
    std::vector<FieldChange> changes_;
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
    return ChangeFinder::find(left, right, limits, false);
}

std::vector<FieldChange> shared_field_changes(const Value& left, const Value& right, ChangeLimits limits) {
    return ChangeFinder::find(left, right, limits, true);
}

}  // namespace detent
