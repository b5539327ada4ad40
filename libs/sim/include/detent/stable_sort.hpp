#pragma once

#include <detent/detail/less.hpp>
#include <detent/vetted/storage.hpp>

#include <algorithm>
#include <iterator>

namespace detent {
namespace detail {

/// A merge sort with a buffer on the stack. Runs that are too long for the buffer are split by rotation.
template <class Iterator, class Before>
class MergeSort {
public:
    explicit MergeSort(Before before) : before_(std::move(before)) {}

    void sort(Iterator first, Iterator last) {
        if (last - first <= 12) return insertion_sort(first, last);
        const Iterator middle = first + (last - first) / 2;
        sort(first, middle);
        sort(middle, last);
        merge(first, middle, last);
    }

private:
    using T = std::iter_value_t<Iterator>;
    static constexpr std::uint32_t buffer_size = sizeof(T) < 16384 ? std::uint32_t{16384 / sizeof(T)} : 1;

    void insertion_sort(Iterator first, Iterator last) {
        for (Iterator next = first; next != last; ++next) {
            T value = std::move(*next);
            Iterator gap = next;
            for (; gap != first && before_(value, gap[-1]); --gap) *gap = std::move(gap[-1]);
            *gap = std::move(value);
        }
    }

    void merge(Iterator first, Iterator middle, Iterator last) {
        if (first == middle || middle == last || !before_(*middle, middle[-1])) return;
        if (middle - first <= std::int32_t{buffer_size}) return merge_through_buffer(first, middle, last);
        const Iterator left_cut = first + (middle - first) / 2;
        const Iterator right_cut =
            std::partition_point(middle, last, [&](const T& value) { return before_(value, *left_cut); });
        const Iterator new_middle = std::rotate(left_cut, middle, right_cut);
        merge(first, left_cut, new_middle);
        merge(new_middle, right_cut, last);
    }

    void merge_through_buffer(Iterator first, Iterator middle, Iterator last) {
        buffer_.shrink(0);
        for (Iterator element = first; element != middle; ++element) buffer_.append(std::move(*element));
        T* left = buffer_.data();
        T* const left_end = left + buffer_.size();
        // Which side is next cannot be predicted, so this is written to compile without a branch.
        for (; left != left_end && middle != last; ++first) {
            const bool take_right = before_(*middle, *left);
            *first = std::move(*(take_right ? &*middle : left));
            middle += take_right;
            left += !take_right;
        }
        std::move(left, left_end, first);
    }

    Before before_;
    Storage<T, buffer_size> buffer_;
};

}  // namespace detail

/// Sorts by `before`, and keeps equal elements in their order, so the result is the same with every standard library.
/// It takes 16 KiB of stack and never allocates.
template <std::random_access_iterator Iterator, class Before = detail::Less>
void stable_sort(Iterator first, Iterator last, Before before = {}) {
    detail::MergeSort<Iterator, Before>(std::move(before)).sort(first, last);
}

template <std::ranges::random_access_range Range, class Before = detail::Less>
void stable_sort(Range&& range, Before before = {}) {
    detent::stable_sort(std::begin(range), std::end(range), std::move(before));
}

}  // namespace detent
