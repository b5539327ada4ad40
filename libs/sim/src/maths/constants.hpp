// Written by tools/maths/constants.sollya. Do not edit.
// clang-format off
#pragma once

#include <array>
#include <cstdint>

namespace detent::maths {

/// sin(x) / x in powers of x^2, for |x| <= pi/2. The relative error is below 2^-43.
inline constexpr std::array<double, 7> sine_terms{
    0x1.ffffffffffdcep-1,
    -0x1.5555555540b9ap-3,
    0x1.111111090f062p-7,
    -0x1.a019fce976e91p-13,
    0x1.71dce5ac56213p-19,
    -0x1.ae00fd57acf16p-26,
    0x1.52ace75f27de8p-33,
};

/// sin(x) / x in powers of x^2, for |x| <= pi/4. The relative error is below 2^-47.
inline constexpr std::array<double, 6> narrow_sine_terms{
    0x1.fffffffffffd7p-1,
    -0x1.5555555550c41p-3,
    0x1.1111110bbbe2cp-7,
    -0x1.a019f87b712f2p-13,
    0x1.71d71fc29261cp-19,
    -0x1.a94ac8ad65e46p-26,
};

/// cos(x) in powers of x^2, for |x| <= pi/4. The relative error is below 2^-43.
inline constexpr std::array<double, 6> narrow_cosine_terms{
    0x1.ffffffffffdb1p-1,
    -0x1.ffffffffdff3ep-2,
    0x1.555555430ee13p-5,
    -0x1.6c16b209e4da9p-10,
    0x1.a00e399e45e72p-16,
    -0x1.23b6c6f0e3e2p-22,
};

/// atan(x) / x in powers of x^2, for |x| <= tan(pi/8). The relative error is below 2^-45.
inline constexpr std::array<double, 9> arctangent_terms{
    0x1.fffffffffff19p-1,
    -0x1.55555554e9caep-2,
    0x1.99999915654dcp-3,
    -0x1.249229c2df149p-3,
    0x1.c714f23884fdfp-4,
    -0x1.73db4476bbebdp-4,
    0x1.35d8fc73bd409p-4,
    -0x1.e183824aa0d65p-5,
    0x1.f72bca6662a46p-6,
};

/// asin(x) / x in powers of x^2, for |x| <= 1/2. The relative error is below 2^-44.
inline constexpr std::array<double, 10> arcsine_terms{
    0x1.ffffffffffe04p-1,
    0x1.55555556da861p-3,
    0x1.333331aa1fd01p-4,
    0x1.6db77504ba04ep-5,
    0x1.f1a8c3ba3f63p-6,
    0x1.7041782df0e0fp-6,
    0x1.0d73bc28a4057p-6,
    0x1.331bce55ce01cp-6,
    -0x1.94161dad611d1p-9,
    0x1.0756d95d3e7c8p-5,
};

/// 2^x in powers of x, for |x| <= 1/2. The relative error is below 2^-46.
inline constexpr std::array<double, 10> exp2_terms{
    0x1.0000000000039p0,
    0x1.62e42fefa375p-1,
    0x1.ebfbdff8157dbp-3,
    0x1.c6b08d70d2526p-5,
    0x1.3b2ab72a04e8ep-7,
    0x1.5d87fd8f815f3p-10,
    0x1.43088fda4787cp-13,
    0x1.ffce25dd9f0bcp-17,
    0x1.63ede307cf139p-20,
    0x1.b3f2d1e351108p-24,
};

/// log2((1 + x) / (1 - x)) / x in powers of x^2, for |x| <= 3 - sqrt(8). The relative error is below 2^-52.
inline constexpr std::array<double, 7> log2_terms{
    0x1.71547652b82ffp1,
    0x1.ec709dc39cd0ap-1,
    0x1.2776c51673e0fp-1,
    0x1.a61756a7ba714p-2,
    0x1.484fa15fb710cp-2,
    0x1.0bb8e229347b1p-2,
    0x1.f16ce7501e09bp-3,
};

/// The head has 33 bits, so its product with a 20-bit number is exact.
inline constexpr double short_pi_head = 0x1.921fb544p1;
inline constexpr double short_pi_tail = 0x1.0b4611a626331p-33;

/// Pi to 106 bits.
inline constexpr double pi_head = 0x1.921fb54442d18p1;
inline constexpr double pi_tail = 0x1.1a62633145c07p-53;

/// The natural logarithm of 2 to 106 bits.
inline constexpr double ln2_head = 0x1.62e42fefa39efp-1;
inline constexpr double ln2_tail = 0x1.abc9e3b39803fp-56;

/// The binary digits of 1 / (2 pi), most significant first. The point follows the first word.
inline constexpr std::array<std::uint64_t, 5> turns_per_radian_digits{
    0U,
    2935890503282001226U,
    9154082963658192752U,
    3952090531849364496U,
    9193070505571053912U,
};

}  // namespace detent::maths
