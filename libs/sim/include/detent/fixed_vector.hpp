#pragma once

#include <detent/assert.hpp>
#include <detent/fields.hpp>
#include <detent/vetted/storage.hpp>

#include <algorithm>
#include <initializer_list>

namespace detent {

/// A vector of at most N elements, stored in place. It never allocates; copying and hashing cost what is live.
/// Whatever would outgrow it changes nothing and returns false. An index out of range stops the program.
template <class T, std::uint32_t N>
class FixedVector {
    static_assert(N > 0 && N < detail::unbounded);

public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    FixedVector() {}  // NOLINT(modernize-use-equals-default): a defaulted one would let `FixedVector{}` clear it all.

    FixedVector(std::initializer_list<T> values) {
        DETENT_ASSERT(values.size() <= N, "more values than a FixedVector holds");
        for (const T& value : values) storage_.append(value);
    }

    [[nodiscard]] static constexpr std::uint32_t capacity() { return N; }
    [[nodiscard]] std::uint32_t size() const { return storage_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] bool full() const { return size() == N; }

    [[nodiscard]] T* data() { return storage_.data(); }
    [[nodiscard]] const T* data() const { return storage_.data(); }
    [[nodiscard]] T* begin() { return data(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] T* end() { return data() + size(); }
    [[nodiscard]] const T* end() const { return data() + size(); }

    [[nodiscard]] T& operator[](std::size_t index) { return data()[checked(index)]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return data()[checked(index)]; }
    [[nodiscard]] T& front() { return (*this)[0]; }
    [[nodiscard]] const T& front() const { return (*this)[0]; }
    [[nodiscard]] T& back() { return (*this)[size() - 1]; }
    [[nodiscard]] const T& back() const { return (*this)[size() - 1]; }

    [[nodiscard]] bool push_back(const T& value) { return emplace_back(value) != nullptr; }
    [[nodiscard]] bool push_back(T&& value) { return emplace_back(std::move(value)) != nullptr; }

    /// The new element, or null if the vector is full.
    template <class... Arguments>
    [[nodiscard]] T* emplace_back(Arguments&&... arguments) {
        return full() ? nullptr : &storage_.append(std::forward<Arguments>(arguments)...);
    }

    [[nodiscard]] bool insert(const T* before, T value) {
        const auto index = static_cast<std::size_t>(before - begin());
        DETENT_ASSERT(index <= size(), "FixedVector::insert outside the vector");
        if (full()) return false;
        if (index == size()) return push_back(std::move(value));
        storage_.append(std::move(back()));
        std::move_backward(begin() + index, end() - 2, end() - 1);
        data()[index] = std::move(value);
        return true;
    }

    [[nodiscard]] bool resize(std::size_t count, const T& value) {
        if (count > N) return false;
        while (size() < count) storage_.append(value);
        storage_.shrink(static_cast<std::uint32_t>(count));
        return true;
    }
    [[nodiscard]] bool resize(std::size_t count) { return resize(count, T{}); }

    void pop_back() { storage_.shrink(checked(size() - 1)); }
    void clear() { storage_.shrink(0); }

    /// These keep the order of the rest, and return the element after those erased.
    T* erase(const T* position) { return erase(position, position + 1); }
    T* erase(const T* first, const T* last) {
        const std::ptrdiff_t from = first - begin();
        const std::ptrdiff_t to = last - begin();
        DETENT_ASSERT(0 <= from && from <= to && to <= end() - begin(), "FixedVector::erase outside the vector");
        if (from != to) std::move(begin() + to, end(), begin() + from);
        storage_.shrink(size() - static_cast<std::uint32_t>(to - from));
        return begin() + from;
    }

    /// Erases in constant time, by moving the last element into the gap.
    void swap_erase(std::size_t index) {
        if (checked(index) != size() - 1) data()[index] = std::move(back());
        pop_back();
    }

    /// Keeps the order of the rest, and returns how many it erased.
    template <class Predicate>
    std::uint32_t erase_if(Predicate doomed) {
        const std::uint32_t before = size();
        storage_.shrink(static_cast<std::uint32_t>(std::remove_if(begin(), end(), doomed) - begin()));
        return before - size();
    }

    friend bool operator==(const FixedVector& a, const FixedVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    friend struct detail::ListTraits<FixedVector>;

    [[nodiscard]] std::uint32_t checked(std::size_t index) const {
        DETENT_ASSERT(index < size(), "FixedVector index out of range");
        return static_cast<std::uint32_t>(index);
    }

    detail::Storage<T, N> storage_;
};

template <class T, std::uint32_t N>
struct detail::ListTraits<FixedVector<T, N>> : ContiguousList<FixedVector<T, N>, ListKind::elements, N> {
    static T* overwrite(FixedVector<T, N>& list, std::uint32_t count) { return list.storage_.overwrite(count); }
};

}  // namespace detent
