#pragma once

// The walk that turns untrusted canonical bytes into a value.

#include <detent/result.hpp>
#include <detent/vetted/packing.hpp>

#include <span>

namespace detent::detail {

/// The bytes still to read, the limits, and the reason for a failure. A member that returns false has recorded why.
class Source {
public:
    explicit Source(std::span<const std::byte> bytes);

    [[nodiscard]] std::span<const std::byte> rest() const { return rest_; }
    void skip(std::size_t size) { rest_ = rest_.subspan(size); }

    /// Reads a list's count, if it is within the capacity and so many elements could follow.
    bool read_count(std::uint32_t capacity, std::uint64_t least_element_size, std::uint32_t& count);
    /// Accounts for a list that allocates `memory` bytes, until leave_heap().
    bool enter_heap(std::uint64_t memory);
    void leave_heap() { --depth_; }

    bool fail(std::string_view cause);
    /// Fails for a scalar of `size` bytes: it is cut short, or else it is a bool that is neither 0 nor 1.
    bool fail_scalar(std::size_t size);
    /// These add one step to the failure's path, from the inside out.
    bool fail_in_field(std::string_view names, std::size_t index);
    bool fail_in_element(std::size_t index);

    [[nodiscard]] Status finish(bool read_whole);

private:
    std::span<const std::byte> rest_;
    std::uint64_t total_size_;
    std::uint64_t memory_left_;
    std::int32_t depth_ = 0;
    std::string cause_;
    std::string path_;
};

/// The bitwise or of every bool in `count` packed values.
template <class T>
std::byte bool_bits([[maybe_unused]] const std::byte* bytes, [[maybe_unused]] std::size_t count) {
    std::byte bits{};
    if constexpr (layout_of<T>.has_bool && Array<T>) {
        bits = bool_bits<typename ArrayTraits<T>::Element>(bytes, count * ArrayTraits<T>::count);
    } else if constexpr (layout_of<T>.has_bool) {
        for (std::size_t i = 0; i < count; ++i) {
            if constexpr (Scalar<T>) {
                bits |= bytes[i];
            } else {
                [&]<auto... Members>(FieldList<Members...>) {
                    ((bits |= bool_bits<MemberType<Members>>(bytes, 1), bytes += size_of<MemberType<Members>>), ...);
                }(fields_of<T>);
            }
        }
    }
    return bits;
}

/// Reads values of fixed size in one go, or reads nothing if anything is wrong with them.
template <class T>
bool read_quickly([[maybe_unused]] Source& source, [[maybe_unused]] T* values, [[maybe_unused]] std::size_t count) {
    if constexpr (layout_of<T>.fixed) {
        const std::span<const std::byte> bytes = source.rest();
        if (count * layout_of<T>.size > bytes.size() || bool_bits<T>(bytes.data(), count) > std::byte{1}) return false;
        unpack_all(values, count, bytes.data());
        source.skip(count * size_of<T>);
        return true;
    } else {
        return false;
    }
}

template <class T>
bool read(Source& source, T& value);

template <class T>
bool read_all(Source& source, T* values, std::size_t count) {
    if (read_quickly(source, values, count)) return true;
    for (std::size_t i = 0; i < count; ++i) {
        if (!read(source, values[i])) return source.fail_in_element(i);
    }
    return true;
}

template <List T>
bool read_list(Source& source, T& list) {
    using Element = typename ListTraits<T>::Element;
    constexpr bool on_heap = ListTraits<T>::capacity == unbounded;
    std::uint32_t count = 0;
    if (!source.read_count(ListTraits<T>::capacity, layout_of<Element>.size, count)) return false;
    if (on_heap && !source.enter_heap(std::uint64_t{count} * sizeof(Element))) return false;
    if (!read_all(source, ListTraits<T>::overwrite(list, count), count)) return false;
    if (on_heap) source.leave_heap();
    return true;
}

template <class T, auto... Members>
bool read_fields(Source& source, T& value, FieldList<Members...> fields) {
    std::size_t index = 0;
    if (!((read(source, value.*Members) && (++index, true)) && ...)) {
        return source.fail_in_field(is_wrapper<T> ? "" : fields.names, index);
    }
    const char* fault = FieldAccess::loaded(value);
    return fault == nullptr || source.fail(fault);
}

template <class T>
bool read(Source& source, T& value) {
    if (read_quickly(source, &value, 1)) return true;
    if constexpr (Scalar<T>) {
        return source.fail_scalar(sizeof(T));
    } else if constexpr (Array<T>) {
        return read_all(source, std::data(value), ArrayTraits<T>::count);
    } else if constexpr (List<T>) {
        return read_list(source, value);
    } else {
        return read_fields(source, value, fields_of<T>);
    }
}

}  // namespace detent::detail
