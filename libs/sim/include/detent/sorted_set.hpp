#pragma once

#include <detent/detail/sorted_vector.hpp>

namespace detent {

/// At most N distinct keys, which iterate in order of `<`. A lookup is a binary search; a change moves the later keys.
template <class Key, std::uint32_t N>
class SortedSet {
public:
    using value_type = Key;

    SortedSet() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `SortedSet{}` clear it all.

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return keys_.entries.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] bool full() const { return size() == N; }
    [[nodiscard]] const Key* begin() const { return keys_.entries.begin(); }
    [[nodiscard]] const Key* end() const { return keys_.entries.end(); }

    [[nodiscard]] bool contains(const Key& key) const { return keys_.locate(key).second; }

    /// Whether the set now holds the key: false only if it is new and the set is full.
    [[nodiscard]] bool insert(Key key) {
        const auto [position, found] = keys_.locate(key);
        return found || keys_.entries.insert(begin() + position, std::move(key));
    }

    /// False if the key was not there.
    bool erase(const Key& key) { return keys_.erase(key); }
    template <class Predicate>
    std::uint32_t erase_if(Predicate doomed) {
        return keys_.entries.erase_if([&](const Key& key) { return doomed(key); });
    }
    void clear() { keys_.entries.clear(); }

    bool operator==(const SortedSet&) const = default;

private:
    struct Itself {
        // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is only given keys that are in the set.
        const Key& operator()(const Key& key) const { return key; }
    };

    detail::SortedVector<Key, N, Itself> keys_;
    DETENT_FIELDS(SortedSet, keys_)
};

template <class Key, std::uint32_t N>
inline constexpr bool detail::is_wrapper<SortedSet<Key, N>> = true;

}  // namespace detent
