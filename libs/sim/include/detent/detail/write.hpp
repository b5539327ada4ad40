#pragma once

// The one walk that produces canonical bytes, for both hashing and saving.

#include <detent/assert.hpp>
#include <detent/vetted/sink.hpp>

namespace detent::detail {

template <class T>
void write(Sink& sink, const T& value);

template <class T>
concept FitsBlock = layout_of<T>.fixed && size_of<T> > 0 && size_of<T> <= Sink::block_size / 8;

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
