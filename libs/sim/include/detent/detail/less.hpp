#pragma once

namespace detent::detail {

/// std::less<> without <functional>, which doubles the time to parse a simulation source.
struct Less {
    template <class T>
    constexpr bool operator()(const T& a, const T& b) const {
        return a < b;
    }
};

}  // namespace detent::detail
