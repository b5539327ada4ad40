#pragma once

#include <detent/detail/sorted_vector.hpp>

namespace detent {

/// At most N values under distinct keys, which iterate in order of `<`. A lookup is a binary search; a change moves
/// the later entries, so it invalidates pointers to them.
template <class Key, class Value, std::uint32_t N>
class SortedMap {
public:
    struct Entry {
        Key key{};
        Value value{};
        DETENT_FIELDS(Entry, key, value)

        bool operator==(const Entry&) const = default;
    };

    /// Lets `for (auto&& [key, value] : map)` change a value but not a key.
    class Iterator {
    public:
        struct Reference {
            const Key& key;
            Value& value;
        };

        explicit Iterator(Entry* entry) : entry_(entry) {}
        Reference operator*() const { return {entry_->key, entry_->value}; }
        Iterator& operator++() {
            ++entry_;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        Entry* entry_;
    };

    SortedMap() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `SortedMap{}` clear it all.

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return sorted_.entries.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] bool full() const { return size() == N; }
    [[nodiscard]] Iterator begin() { return Iterator(sorted_.entries.begin()); }
    [[nodiscard]] Iterator end() { return Iterator(sorted_.entries.end()); }
    [[nodiscard]] const Entry* begin() const { return sorted_.entries.begin(); }
    [[nodiscard]] const Entry* end() const { return sorted_.entries.end(); }

    /// Null if the key is not there.
    [[nodiscard]] Value* find(const Key& key) { return find_in(*this, key); }
    [[nodiscard]] const Value* find(const Key& key) const { return find_in(*this, key); }
    [[nodiscard]] bool contains(const Key& key) const { return find(key) != nullptr; }

    /// The key's value, which starts as `Value{}`. Null only if the key is new and the map is full.
    [[nodiscard]] Value* find_or_insert(Key key) {
        const auto [position, found] = sorted_.locate(key);
        if (!found && !sorted_.entries.insert(sorted_.entries.begin() + position, Entry{.key = std::move(key)}))
            return nullptr;
        return &sorted_.entries[position].value;
    }

    /// False only if the key is new and the map is full.
    [[nodiscard]] bool insert_or_assign(Key key, Value value) {
        Value* place = find_or_insert(std::move(key));
        if (place != nullptr) *place = std::move(value);
        return place != nullptr;
    }

    /// False if the key was not there.
    bool erase(const Key& key) { return sorted_.erase(key); }
    template <class Predicate>
    std::uint32_t erase_if(Predicate doomed) {
        return sorted_.entries.erase_if([&](const Entry& entry) { return doomed(entry); });
    }
    void clear() { sorted_.entries.clear(); }

    bool operator==(const SortedMap&) const = default;

private:
    struct KeyOf {
        const Key& operator()(const Entry& entry) const { return entry.key; }
    };

    template <class Self>
    static auto* find_in(Self& self, const Key& key) {
        const auto [position, found] = self.sorted_.locate(key);
        return found ? &self.sorted_.entries[position].value : nullptr;
    }

    detail::SortedVector<Entry, N, KeyOf> sorted_;
    DETENT_FIELDS(SortedMap, sorted_)
};

template <class Key, class Value, std::uint32_t N>
inline constexpr bool detail::is_wrapper<SortedMap<Key, Value, N>> = true;

}  // namespace detent
