// The tests compare these same samples with MPFR, so each digest of an elementary function is that of the correctly
// rounded results.
#include "checker.hpp"

#include <string>

#include <detent/hash.hpp>
#include <detent/maths_batch.hpp>
#include <detent/quat.hpp>

#include "../maths/samples.hpp"

namespace detent::known_answers {
namespace {

using Floats = std::vector<float>;
using In = std::span<const float>;
using Out = std::span<float>;

class FunctionChecker {
public:
    explicit FunctionChecker(Checker& checker) : checker_(checker) {}

    void unary(const std::string& name, float (*scalar)(float), void (*batch)(In, Out), std::uint64_t recorded) {
        both_forms(name, scalar, batch, recorded, singles_);

        Floats inputs;
        Floats expected;
        for (const samples::HardCase& hard : samples::hardest_cases()) {
            if (!name.starts_with(hard.function)) continue;
            inputs.push_back(std::bit_cast<float>(hard.input));
            expected.push_back(std::bit_cast<float>(hard.result));
        }
        both_forms(name + " on its hardest cases", scalar, batch, hash(expected), inputs);
    }

    void binary(const std::string& name, float (*scalar)(float, float), void (*batch)(In, In, Out),
                std::uint64_t recorded) {
        both_forms(name, scalar, batch, recorded, pairs_.first, pairs_.second);
    }

private:
    template <class Scalar, class Batch, class... Rest>
    void both_forms(const std::string& name, Scalar scalar, Batch batch, std::uint64_t recorded, const Floats& first,
                    const Rest&... rest) {
        Floats results;
        for (std::size_t i = 0; i < first.size(); ++i) results.push_back(scalar(first[i], rest[i]...));
        checker_.expect(name, hash(results), recorded);
        Floats batch_results(first.size());
        batch(first, rest..., batch_results);
        checker_.expect("batch " + name, hash(batch_results), recorded);
    }

    Checker& checker_;
    Floats singles_ = samples::singles(2000);
    samples::Pairs pairs_ = samples::pairs(2000);
};

float sine_of_sincos(float x) { return sincos(x).sin; }
float cosine_of_sincos(float x) { return sincos(x).cos; }

void sines_of_sincos(In x, Out sines) {
    Floats unused(x.size());
    sincos(x, sines, unused);
}

void cosines_of_sincos(In x, Out cosines) {
    Floats unused(x.size());
    sincos(x, unused, cosines);
}

std::uint64_t digest_of_conversions() {
    std::vector<std::uint64_t> values;
    for (const float x : samples::singles(500)) {
        values.push_back(hash(std::array{round(x), sqrt(x), lerp(x, 3.0F, 0.3F)}));
        values.push_back(hash(std::array{Angle::from_radians(x), Angle::from_degrees(x)}));
        values.push_back(hash(saturate_cast<std::int8_t>(x)));
        values.push_back(hash(saturate_cast<std::int32_t>(x)));
        values.push_back(hash(saturate_cast<std::uint32_t>(x)));
        values.push_back(hash(saturate_cast<std::int64_t>(x)));
        values.push_back(saturate_cast<std::uint64_t>(x));
    }
    return hash(values);
}

std::uint64_t digest_of_directions() {
    std::vector<Vec2> directions(Angle::units_per_turn);
    for (int units = 0; units < Angle::units_per_turn; ++units) directions[units] = direction(Angle::from_units(units));
    return hash(directions);
}

std::uint64_t digest_of_geometry() {
    Rng rng(8);
    std::vector<std::uint64_t> values;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 flat{rng.between(-9.0F, 9.0F), rng.between(-9.0F, 9.0F)};
        const Vec3 solid{flat.y, rng.between(-9.0F, 9.0F), flat.x};
        const Angle angle = Angle::from_units(rng.next());
        const float t = rng.unit();
        const Vec2 turned = rotate(flat, angle);
        values.push_back(hash(std::array{turned, reflect(flat, normalize(turned)), move_towards(flat, turned, t)}));
        values.push_back(hash(lerp(angle, angle_of(flat), t)));

        const Quat a = Quat::from_axis_angle(solid, angle);
        const Quat b = Quat::between(solid, Vec3{turned.x, turned.y, t});
        values.push_back(hash(std::array{a * b, slerp(a, b, t), nlerp(a, b, t), turn_towards(a, b, t)}));
        values.push_back(hash(std::array{rotate(solid, b), rotation_vector(b), clamp_length(solid, 5)}));
    }
    return hash(values);
}

}  // namespace

void check_maths(Checker& checker) {
    constexpr std::uint64_t sines = 0xa4e6915027c3e141;
    constexpr std::uint64_t cosines = 0xef01110e46fa1d68;
    FunctionChecker functions(checker);
    functions.unary("sin", sin, sin, sines);
    functions.unary("cos", cos, cos, cosines);
    functions.unary("sin of sincos", sine_of_sincos, sines_of_sincos, sines);
    functions.unary("cos of sincos", cosine_of_sincos, cosines_of_sincos, cosines);
    functions.unary("tan", tan, tan, 0x0f69be093bbc72fa);
    functions.unary("asin", asin, asin, 0xa1743a8b9e544c2e);
    functions.unary("acos", acos, acos, 0x438b4b5414aa847f);
    functions.unary("atan", atan, atan, 0xf586a0f7fd0cf042);
    functions.unary("exp", exp, exp, 0x618beecd0b22115c);
    functions.unary("log", log, log, 0x1c0358356d4beca8);
    functions.binary("atan2", atan2, atan2, 0x6d33c8d0cbbfdb56);
    functions.binary("hypot", hypot, hypot, 0xe76b6f5862f2112e);
    functions.binary("pow", pow, pow, 0xcbf1036cb06a4623);
    checker.expect("conversions", digest_of_conversions(), 0x888325351b165898);
    checker.expect("directions", digest_of_directions(), 0xa99504de2ea29c5a);
    checker.expect("geometry", digest_of_geometry(), 0x1f7070766cfde041);
}

}  // namespace detent::known_answers
