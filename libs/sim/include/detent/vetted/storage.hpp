#pragma once

// Vetted for its raw storage: only the first `size` elements exist, and only those are ever read.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace detent::detail {

/// Gives `value` the value `T{}` without a temporary, which a large state would not fit on the stack.
template <class T>
void reconstruct(T& value) {
    value.~T();
    ::new (static_cast<void*>(&value)) T{};
}

/// Room for N elements. The caller keeps within it.
template <class T, std::uint32_t N>
class Storage {
    static constexpr bool plain = std::is_trivially_copyable_v<T>;
    // Up to a couple of cache lines, copying the dead elements too is cheaper than asking which are live, and it
    // lets the struct that holds this one be copied in one go.
    static constexpr bool copied_whole = plain && sizeof(T) * std::uint64_t{N} <= 128;

public:
    Storage() {}  // NOLINT(modernize-use-equals-default): the union's member must stay unconstructed.

    Storage(const Storage&)
        requires copied_whole
    = default;
    Storage(Storage&&)
        requires copied_whole
    = default;
    Storage& operator=(const Storage&)
        requires copied_whole
    = default;
    Storage& operator=(Storage&&)
        requires copied_whole
    = default;
    ~Storage()
        requires std::is_trivially_destructible_v<T>
    = default;

    Storage(const Storage& other) { assign(other.data(), other.size_); }
    Storage(Storage&& other) noexcept { assign(other.data(), other.size_); }
    Storage& operator=(const Storage& other) {
        if (this != &other) assign(other.data(), other.size_);
        return *this;
    }
    Storage& operator=(Storage&& other) noexcept {
        if (this != &other) assign(other.data(), other.size_);
        return *this;
    }
    ~Storage() { shrink(0); }

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] T* data() { return elements_; }
    [[nodiscard]] const T* data() const { return elements_; }

    template <class... Arguments>
    T& append(Arguments&&... arguments) {
        T* element = ::new (static_cast<void*>(data() + size_)) T(std::forward<Arguments>(arguments)...);
        ++size_;
        return *element;
    }

    void shrink(std::uint32_t size) {
        if constexpr (!std::is_trivially_destructible_v<T>) {
            for (std::uint32_t i = size; i < size_; ++i) elements_[i].~T();
        }
        size_ = size;
    }

    /// Makes `size` elements, for a caller that then overwrites them all.
    T* overwrite(std::uint32_t size) {
        if constexpr (!plain) {
            while (size_ < size) append();
        }
        shrink(size);
        return data();
    }

private:
    /// Moves from the elements unless they are const.
    template <class From>
    void assign(From* from, std::uint32_t size) {
        if constexpr (plain) {
            std::memcpy(static_cast<void*>(data()), from, size * sizeof(T));
        } else {
            for (std::uint32_t i = 0; i < size && i < size_; ++i) elements_[i] = std::move(from[i]);
            while (size_ < size) append(std::move(from[size_]));
        }
        shrink(size);
    }

    std::uint32_t size_ = 0;
    union {
        T elements_[N];
    };
};

}  // namespace detent::detail
