#pragma once

#include <detent/fixed_vector.hpp>

namespace detent::detail {

/// What SortedSet and SortedMap share: entries in strictly rising order of `KeyOf{}(entry)`.
template <class Entry, std::uint32_t N, class KeyOf>
struct SortedVector {
    FixedVector<Entry, N> entries;
    DETENT_FIELDS(SortedVector, entries)

    /// Where the key is or would go, and whether it is there.
    template <class Key>
    [[nodiscard]] std::pair<std::uint32_t, bool> locate(const Key& key) const {
        // Unlike std::lower_bound, this takes no branch that depends on the keys, and so mispredicts none.
        const Entry* found = entries.begin();
        for (std::size_t count = entries.size(); count > 0; count /= 2) {
            found += static_cast<std::size_t>(KeyOf{}(found[count / 2]) < key) * (count - count / 2);
        }
        return {static_cast<std::uint32_t>(found - entries.begin()),
                found != entries.end() && !(key < KeyOf{}(*found))};
    }

    template <class Key>
    bool erase(const Key& key) {
        const auto [position, found] = locate(key);
        if (found) entries.erase(entries.begin() + position);
        return found;
    }

    [[nodiscard]] const char* detent_loaded() const {
        const auto out_of_order = [](const Entry& a, const Entry& b) { return !(KeyOf{}(a) < KeyOf{}(b)); };
        if (std::adjacent_find(entries.begin(), entries.end(), out_of_order) == entries.end()) return nullptr;
        return "the keys of a sorted container repeat or are out of order";
    }

    bool operator==(const SortedVector&) const = default;
};

template <class Entry, std::uint32_t N, class KeyOf>
inline constexpr bool is_wrapper<SortedVector<Entry, N, KeyOf>> = true;

}  // namespace detent::detail
