#include <detent/schema_changes.hpp>

#include <algorithm>

namespace detent {
namespace {

/// An element has no name, so this finds it too.
const Schema* child_named(const Schema& parent, const std::string& name) {
    const auto child = std::ranges::find(parent.children, name, &Schema::name);
    return child != parent.children.end() ? &*child : nullptr;
}

bool same_kind_and_size(const Schema& a, const Schema& b) {
    return a.kind == b.kind && (a.count == b.count || a.is_counted() || a.kind == Schema::Kind::record);
}

std::string path_of_child(const std::string& path, const Schema& parent, const Schema& child) {
    if (parent.kind == Schema::Kind::record) return path + (path.empty() ? "" : ".") + child.name;
    return parent.kind == Schema::Kind::optional ? path : path + "[]";
}

void add_schema_changes(const Schema& before, const Schema& after, const std::string& path,
                        std::vector<SchemaChange>& changes) {
    if (!same_kind_and_size(before, after)) changes.push_back({SchemaChange::Kind::retyped, path});
    if (before.kind != after.kind) return;
    for (const Schema& child : before.children) {
        if (const Schema* kept = child_named(after, child.name)) {
            add_schema_changes(child, *kept, path_of_child(path, before, child), changes);
        } else {
            changes.push_back({SchemaChange::Kind::removed, path_of_child(path, before, child)});
        }
    }
    for (const Schema& child : after.children) {
        if (child_named(before, child.name) == nullptr)
            changes.push_back({SchemaChange::Kind::added, path_of_child(path, after, child)});
    }
}

}  // namespace

std::vector<SchemaChange> schema_changes(const Schema& before, const Schema& after) {
    std::vector<SchemaChange> changes;
    add_schema_changes(before, after, "", changes);
    return changes;
}

bool same_layout(const Schema& before, const Schema& after) {
    const auto stays = [&](const Schema& a, const Schema& b) {
        return (a.name == b.name || child_named(after, a.name) == nullptr) && same_layout(a, b);
    };
    return same_kind_and_size(before, after) && std::ranges::equal(before.children, after.children, stays);
}

}  // namespace detent
