#pragma once

// The one walk that produces canonical bytes, for both hashing and saving.

#include <detent/assert.hpp>
#include <detent/vetted/sink.hpp>

namespace detent::detail {

template <class T>
void write(Sink& sink, const T& value);

template <class T>
concept FitsBlock = layout_of<T>.fixed && size_of<T> > 0 && size_of<T> <= Sink::block_size / 8;

/// The most canonical bytes that a T can have, or a block's worth if that is less.
template <class T>
constexpr std::uint64_t most_bytes() {
    std::uint64_t most = Sink::block_size;
    if constexpr (layout_of<T>.fixed) {
        most = layout_of<T>.size;
    } else if constexpr (Array<T>) {
        most = ArrayTraits<T>::count * most_bytes<typename ArrayTraits<T>::Element>();
    } else if constexpr (!List<T>) {
        most = []<auto... Members>(FieldList<Members...>) {
            return (most_bytes<MemberType<Members>>() + ...);
        }(fields_of<T>);
    } else if constexpr (ListTraits<T>::capacity != unbounded) {
        most = size_of<T> + ListTraits<T>::capacity * most_bytes<typename ListTraits<T>::Element>();
    }
    return most < Sink::block_size ? most : Sink::block_size;
}

/// Writes a value for which there is certainly room, and gives its end. The position then stays in a register, where
/// the sink's own would be stored and loaded again for every field.
template <class T>
[[gnu::always_inline]] inline std::byte* put(const T& value, std::byte* bytes);

template <class T, auto... Members>
[[gnu::always_inline]] inline std::byte* put_fields(const T& value, std::byte* bytes,
                                                    FieldList<Members...> /*fields*/) {
    ((bytes = put(value.*Members, bytes)), ...);
    return bytes;
}

template <class T>
[[gnu::always_inline]] inline std::byte* put(const T& value, std::byte* bytes) {
    if constexpr (layout_of<T>.fixed) {
        pack(value, bytes);
        bytes += size_of<T>;
    } else if constexpr (Array<T>) {
        for (const auto& element : value) bytes = put(element, bytes);
    } else if constexpr (List<T>) {
        const auto count = static_cast<std::uint32_t>(ListTraits<T>::size(value));
        DETENT_ASSERT(count <= ListTraits<T>::capacity, "a container holds more than its capacity");
        bytes = put(count, bytes);
        for (std::uint32_t i = 0; i < count; ++i) bytes = put(ListTraits<T>::data(value)[i], bytes);
    } else {
        bytes = put_fields(value, bytes, fields_of<T>);
    }
    return bytes;
}

template <class T>
void write_all(Sink& sink, const T* values, std::size_t count) {
    if constexpr (layout_of<T>.flat) {
        sink.write(flat_bytes(values), count * sizeof(T));
    } else if constexpr (FitsBlock<T>) {
        while (count != 0) {
            if (sink.room() < size_of<T>) sink.flush();
            const std::size_t fitting = sink.room() / size_of<T>;
            const std::size_t batch = count < fitting ? count : fitting;
            std::byte* bytes = sink.claim(batch * size_of<T>);
            for (std::size_t i = 0; i < batch; ++i) pack(values[i], bytes + i * size_of<T>);
            values += batch;
            count -= batch;
        }
    } else {
        for (std::size_t i = 0; i < count; ++i) write(sink, values[i]);
    }
}

template <class T, auto... Members>
void write_fields([[maybe_unused]] Sink& sink, [[maybe_unused]] const T& value, FieldList<Members...> /*fields*/) {
    (write(sink, value.*Members), ...);
}

template <class T>
void write(Sink& sink, const T& value) {
    if constexpr (FitsBlock<T>) {
        pack(value, sink.claim(size_of<T>));
    } else if constexpr (layout_of<T>.flat) {
        write_all(sink, &value, 1);
    } else if constexpr (Array<T>) {
        write_all(sink, std::data(value), ArrayTraits<T>::count);
    } else if constexpr (List<T>) {
        const std::uint64_t count = ListTraits<T>::size(value);
        DETENT_ASSERT(count <= unbounded, "a container's count must fit in 32 bits");
        write(sink, static_cast<std::uint32_t>(count));
        write_all(sink, ListTraits<T>::data(value), ListTraits<T>::size(value));
    } else if constexpr (!layout_of<T>.fixed && most_bytes<T>() <= Sink::block_size / 16) {
        if (sink.room() < most_bytes<T>()) sink.flush();
        std::byte* const start = sink.claim(0);
        sink.claim(static_cast<std::size_t>(put(value, start) - start));
    } else {
        write_fields(sink, value, fields_of<T>);
    }
}

template <class T>
std::size_t written_size(const T& value);

template <class T>
std::size_t written_size(const T* values, std::size_t count) {
    if constexpr (layout_of<T>.fixed) {
        return count * size_of<T>;
    } else {
        std::size_t size = 0;
        for (std::size_t i = 0; i < count; ++i) size += written_size(values[i]);
        return size;
    }
}

template <class T>
std::size_t written_size([[maybe_unused]] const T& value) {
    if constexpr (layout_of<T>.fixed) {
        return size_of<T>;
    } else if constexpr (Array<T>) {
        return written_size(std::data(value), ArrayTraits<T>::count);
    } else if constexpr (List<T>) {
        return size_of<T> + written_size(ListTraits<T>::data(value), ListTraits<T>::size(value));
    } else {
        return
            [&]<auto... Members>(FieldList<Members...>) { return (written_size(value.*Members) + ...); }(fields_of<T>);
    }
}

}  // namespace detent::detail
