#pragma once

#include <detent/fixed_vector.hpp>
#include <detent/handle.hpp>

#include <span>

namespace detent {

/// Up to N entities in one dense array, each named by a Handle. Insert, erase and find take constant time (insert
/// on average). Iteration is in order of insertion, except that `erase` moves the last entity into the gap.
/// Copying, hashing and saving cost what is live, however full the pool once was.
template <class T, std::uint32_t N>
class Pool {
    // A free list would have to be saved, and grows with the dead. Instead a cursor sweeps round the indices, skips
    // those in use, and starts a new generation on each lap. With half of them free, it skips one per insert at most,
    // on average. So the live handles and the cursor are the whole state, and `positions_` merely indexes them.
    static_assert(N <= 0x7FFFFFFEU);
    static constexpr std::uint32_t index_count = 2 * N;

public:
    using value_type = T;

    Pool() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `Pool{}` clear it all.
    Pool(const Pool& other) { copy(other); }
    Pool& operator=(const Pool& other) {
        if (this != &other) copy(other);
        return *this;
    }
    ~Pool() = default;

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return items_.size(); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] bool full() const { return items_.full(); }

    /// Erasing invalidates these. Inserting does not, so a loop may insert, and will not visit the new entities.
    [[nodiscard]] T* begin() { return items_.begin(); }
    [[nodiscard]] const T* begin() const { return items_.begin(); }
    [[nodiscard]] T* end() { return items_.end(); }
    [[nodiscard]] const T* end() const { return items_.end(); }

    /// In the order of iteration.
    [[nodiscard]] std::span<const Handle> handles() const { return {handles_.data(), handles_.size()}; }
    /// `entity` must be a reference into this pool.
    [[nodiscard]] Handle handle_of(const T& entity) const {
        return handles_[static_cast<std::size_t>(&entity - begin())];
    }

    /// The new entity's handle, or `Handle{}` if the pool is full.
    [[nodiscard]] Handle insert(T entity) {
        if (!items_.push_back(std::move(entity))) return {};
        while (position_at(next_.index) != absent) advance();
        const Handle handle = next_;
        advance();
        cover(handle.index + 1);
        positions_[handle.index] = handles_.size();
        static_cast<void>(handles_.push_back(handle));
        return handle;
    }

    /// Null if the entity is gone.
    [[nodiscard]] T* find(Handle handle) { return find_in(*this, handle); }
    [[nodiscard]] const T* find(Handle handle) const { return find_in(*this, handle); }
    [[nodiscard]] bool contains(Handle handle) const { return find(handle) != nullptr; }

    /// False if the entity was gone already.
    bool erase(Handle handle) {
        if (!contains(handle)) return false;
        const std::uint32_t position = positions_[handle.index];
        positions_[handles_.back().index] = position;
        items_.swap_erase(position);
        handles_.swap_erase(position);
        return true;
    }

    /// Calls `doomed(entity)` once for each, in order. Keeps the order of the rest, and returns how many it erased.
    /// `doomed` may change the entity and ask for its handle, but must not look up or insert others.
    template <class Predicate>
    std::uint32_t erase_if(Predicate doomed) {
        const std::uint32_t before = size();
        std::uint32_t kept = 0;
        for (std::uint32_t position = 0; position < before; ++position) {
            if (doomed(items_[position])) continue;
            if (kept != position) {
                items_[kept] = std::move(items_[position]);
                handles_[kept] = handles_[position];
                positions_[handles_[kept].index] = kept;
            }
            ++kept;
        }
        DETENT_ASSERT(size() == before, "Pool::erase_if's predicate changed the pool");
        items_.erase(items_.begin() + kept, items_.end());
        handles_.erase(handles_.begin() + kept, handles_.end());
        return before - kept;
    }

    /// Old handles stay dead.
    void clear() {
        items_.clear();
        handles_.clear();
    }

    friend bool operator==(const Pool& a, const Pool& b) {
        return a.next_ == b.next_ && a.handles_ == b.handles_ && a.items_ == b.items_;
    }

private:
    static constexpr std::uint32_t absent = 0xFFFFFFFFU;

    /// An entry of `positions_` counts only if the handle there points back, so stale ones need no clearing.
    [[nodiscard]] std::uint32_t position_at(std::uint32_t index) const {
        if (index >= positions_.size()) return absent;
        const std::uint32_t position = positions_[index];
        return position < handles_.size() && handles_[position].index == index ? position : absent;
    }

    template <class Self>
    static auto* find_in(Self& self, Handle handle) {
        const std::uint32_t position = self.position_at(handle.index);
        const bool lives = position != absent && self.handles_[position].generation == handle.generation;
        return lives ? self.begin() + position : nullptr;
    }

    void advance() {
        if (++next_.index < index_count) return;
        // Only a pool of a few entities can use up 2^32 generations. It starts again, past the null generation.
        next_ = {.generation = next_.generation == absent ? 1 : next_.generation + 1, .index = 0};
    }

    void cover(std::uint32_t indices) {
        if (positions_.size() < indices) static_cast<void>(positions_.resize(indices));
    }

    /// Takes on these handles, which may be its own. `positions_` must cover them.
    void index(std::span<const Handle> from) {
        const auto count = static_cast<std::uint32_t>(from.size());
        Handle* handles = detail::ListTraits<decltype(handles_)>::overwrite(handles_, count);
        std::uint32_t* positions = positions_.data();
        for (std::uint32_t position = 0; position < count; ++position) {
            const Handle handle = from[position];
            handles[position] = handle;
            positions[handle.index] = position;
        }
    }

    void copy(const Pool& other) {
        next_ = other.next_;
        // One copy moves about eight entries in the time that it takes to store one on its own.
        if (other.positions_.size() / 8 <= other.size()) {
            handles_ = other.handles_;
            positions_ = other.positions_;
        } else {
            cover(other.positions_.size());
            index(other.handles());
        }
        items_ = other.items_;
    }

    const char* detent_loaded() {
        if (handles_.size() != items_.size()) return "a pool has more or fewer handles than entities";
        if (!next_ || next_.index >= index_count) return "a pool's next handle is out of range";
        std::uint32_t last_index = 0;
        for (const Handle handle : handles_) {
            if (!handle || handle.index >= index_count) return "a pool's handle is out of range";
            last_index = std::max(last_index, handle.index);
        }
        cover(last_index + 1);
        index(handles());
        for (std::uint32_t position = 0; position < size(); ++position) {
            if (positions_.data()[handles_.data()[position].index] != position)
                return "two of a pool's handles share an index";
        }
        return nullptr;
    }

    // What DETENT_FIELDS would declare, less `positions_`.
    friend struct detail::FieldAccess;
    using DetentSelf = Pool;
    static constexpr auto detent_fields() {
        static_assert(detail::require_field<T>());
        return detail::FieldList<&Pool::items_, &Pool::handles_, &Pool::next_>{"Pool", "items, handles, next"};
    }

    FixedVector<T, N> items_;
    FixedVector<Handle, N> handles_;
    Handle next_{.generation = 1};
    FixedVector<std::uint32_t, index_count> positions_;
};

}  // namespace detent
