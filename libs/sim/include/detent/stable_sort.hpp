#pragma once

#include <detent/detail/less.hpp>
#include <detent/vetted/storage.hpp>

#include <algorithm>
#include <iterator>

namespace detent {
namespace detail {

/// A merge sort with a buffer on the stack. Runs that are too long for the buffer are split by rotation.
/// Which side of a merge is next cannot be predicted, so the merges are written to compile without that branch.
template <class Iterator, class Before>
class MergeSort {
public:
    explicit MergeSort(Before before) : before_(std::move(before)) {}

    void sort(Iterator first, Iterator last) {
        const std::ptrdiff_t count = last - first;
        if (count < 2) return;
        if constexpr (std::is_trivially_copyable_v<T> && std::contiguous_iterator<Iterator>) {
            if (count <= buffer_size) {
                T* spare = buffer_.overwrite(static_cast<std::uint32_t>(count));
                std::copy(first, last, spare);
                return sort_twins(&*first, spare, count);
            }
        }
        sort(first, first + count / 2);
        sort(first + count / 2, last);
        merge(first, first + count / 2, last);
    }

private:
    using T = std::iter_value_t<Iterator>;
    static constexpr std::int32_t buffer_size = sizeof(T) < 16384 ? std::int32_t{16384 / sizeof(T)} : 1;

    /// Both arrays hold the same values, at least two. Sorts `to`, and uses up `from`.
    void sort_twins(T* to, T* from, std::ptrdiff_t count) {
        const std::ptrdiff_t half = count / 2;
        if (count == 4) {
            merge_from_both_ends(from, to, 2);
            merge_from_both_ends(from + 2, to + 2, 2);
            return merge_from_both_ends(to, from, 4);
        }
        if (half > 1) sort_twins(from, to, half);
        if (count - half > 1) sort_twins(from + half, to + half, count - half);
        merge_from_both_ends(to, from, count);
    }

    /// Merges the halves of `from`. The two ends do not wait for each other, and neither can run out.
    [[gnu::always_inline]] void merge_from_both_ends(T* to, const T* from, std::ptrdiff_t count) {
        const std::ptrdiff_t half = count / 2;
        std::ptrdiff_t left = 0;
        std::ptrdiff_t right = half;
        std::ptrdiff_t left_last = half - 1;
        std::ptrdiff_t right_last = count - 1;
        for (std::ptrdiff_t i = 0; i < half; ++i) {
            const std::ptrdiff_t take_right = before_(from[right], from[left]);
            to[i] = from[left + ((right - left) & -take_right)];
            right += take_right;
            left += 1 - take_right;
            const std::ptrdiff_t take_left = before_(from[right_last], from[left_last]);
            to[count - 1 - i] = from[right_last + ((left_last - right_last) & -take_left)];
            left_last -= take_left;
            right_last -= 1 - take_left;
        }
        if (count % 2 != 0) to[half] = left <= left_last ? from[left++] : from[right++];
        // The ends miss each other only if the comparison is no ordering, as with a NaN. Even then, lose no value.
        if (left != left_last + 1) [[unlikely]]
            std::copy(from, from + count, to);
    }

    void merge(Iterator first, Iterator middle, Iterator last) {
        if (first == middle || middle == last || !before_(*middle, middle[-1])) return;
        if (middle - first <= buffer_size) return merge_through_buffer(first, middle, last);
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
        for (; left != left_end && middle != last; ++first) {
            const std::ptrdiff_t take_right = before_(*middle, *left);
            T* const sides[] = {left, &*middle};
            *first = std::move(*sides[take_right]);
            middle += take_right;
            left += 1 - take_right;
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
