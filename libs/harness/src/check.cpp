#include <detent/check.hpp>

#include "saved_state.hpp"

#include <detent/diff.hpp>
#include <detent/script.hpp>

namespace detent {
namespace {

using Fault = CheckFailure::Kind;
using Verdict = std::optional<CheckFailure>;

/// Long enough for what a joiner lacks to come to matter.
constexpr std::uint32_t ticks_per_joiner = 50;
/// The other match is this far ahead, as a prediction is, so that a cache keyed by tick number shows.
constexpr std::uint32_t other_match_lead = 7;
constexpr int repeats_before_blame = 600;

/// Plays one match on a well-used Simulation, and holds every tick against the same tick run under other conditions.
class MatchCheck {
public:
    MatchCheck(Simulation& used, Simulation& fresh, std::uint64_t seed)
        : game_(used.game()),
          fresh_(fresh),
          seed_(seed),
          match_(used, seed),
          before_(fresh.start(seed)),
          expected_(fresh.start(seed)),
          again_(fresh.start(seed)),
          loaded_(fresh.start(seed)),
          other_match_(used, ~seed) {}

    Verdict check_start() {
        match_.state().save_into(saved_);
        if (Verdict nan = look_for_nan()) return nan;
        expected_->copy_from(match_.state());
        expected_hash_ = expected_->hash();
        if (Verdict differs = compare(Fault::rewind, *before_)) return differs;
        return compare(Fault::interleave, *fresh_.start(seed_));
    }

    Verdict check_tick() {
        if (Verdict refused = join()) return refused;
        tick_ = match_.ticks();
        before_->copy_from(match_.state());
        match_.step();
        match_.state().save_into(saved_);
        if (Verdict nan = look_for_nan()) return nan;

        if (Verdict differs = rerun_twice()) return differs;
        if (Verdict differs = blame(Fault::scratch, match_.state())) return differs;

        while (other_match_.ticks() <= *tick_ + other_match_lead) other_match_.step();
        rerun(*again_);
        if (Verdict differs = blame(Fault::interleave, *again_)) return differs;

        joiner_->step(*joined_, *tick_, match_.seats());
        return blame(Fault::rejoin, *joined_);
    }

private:
    void rerun(AnyState& result) {
        result.copy_from(*before_);
        fresh_.reset_scratch();
        fresh_.step(result, *tick_, match_.seats());
    }

    Verdict rerun_twice() {
        rerun(*expected_);
        expected_hash_ = expected_->hash();
        rerun(*again_);
        return compare(Fault::rewind, *again_);
    }

    /// Every state must load, since a player may join at any tick.
    Verdict join() {
        if (const Status loaded = fresh_.reload(*loaded_, saved_); !loaded) return refusal(loaded.error());
        if (match_.ticks() % ticks_per_joiner != 0) return std::nullopt;
        joiner_ = *game_.simulate(fresh_.setup_bytes());
        Result<std::unique_ptr<AnyState>> joined = joiner_->load(saved_);
        if (!joined) return refusal(joined.error());
        joined_ = std::move(*joined);
        return std::nullopt;
    }

    [[nodiscard]] Verdict refusal(const Error& error) const {
        return failure(Fault::rejoin, "", "a joiner would refuse this state: " + error.message);
    }

    [[nodiscard]] Verdict look_for_nan() const {
        const std::optional<std::string> path = find_nan(*Value::view(game_.info().state, saved_));
        return path ? failure(Fault::nan, *path, *path + " is NaN") : Verdict{};
    }

    /// A static counter that acts on every 30th call could strike in any of the runs. So the suspect is blamed only if
    /// plain repeats agree with each other.
    Verdict blame(Fault suspect, const AnyState& result) {
        Verdict differs = compare(suspect, result);
        for (int repeat = 0; differs && repeat < repeats_before_blame; ++repeat) {
            if (Verdict unstable = rerun_twice()) return unstable;
        }
        return differs;
    }

    [[nodiscard]] Verdict compare(Fault fault, const AnyState& result) const {
        if (result.hash() == expected_hash_) return std::nullopt;
        const detail::SavedState left(game_, *expected_);
        const detail::SavedState right(game_, result);
        const Difference first = diff(left.value(), right.value(), 1).front();
        return failure(fault, first.path, first.to_string());
    }

    [[nodiscard]] Verdict failure(Fault fault, std::string field, std::string detail) const {
        return CheckFailure{fault, seed_, tick_, std::move(field), std::move(detail)};
    }

    const AnyGame& game_;
    Simulation& fresh_;
    std::uint64_t seed_;
    std::optional<std::uint32_t> tick_;
    ScriptedRun match_;
    std::unique_ptr<AnyState> before_;
    std::unique_ptr<AnyState> expected_;
    std::unique_ptr<AnyState> again_;
    std::unique_ptr<AnyState> loaded_;
    std::uint64_t expected_hash_ = 0;
    std::vector<std::byte> saved_;  ///< The match's state.
    ScriptedRun other_match_;
    std::unique_ptr<Simulation> joiner_;
    std::unique_ptr<AnyState> joined_;
};

struct FaultText {
    std::string_view name;
    std::string_view advice;
};

FaultText text_of(Fault fault) {
    switch (fault) {
    case Fault::rewind:
        return {"rewind",
                "the same call gave two results: look for a static or global variable, or uninitialised data"};
    case Fault::interleave:
        return {"interleave", "another match changed this one: look for a static or global variable"};
    case Fault::scratch:
        return {"scratch",
                "the result depends on what was left in Scratch: clear it first, or keep that data in State"};
    case Fault::rejoin:
        return {"rejoin",
                "a late joiner would not follow: look for data outside the listed fields, or a validator that is too "
                "strict"};
    case Fault::nan: break;
    }
    return {"nan",
            "CPUs give NaNs different bits: look for 0/0, the square root of a negative number, or infinity minus "
            "infinity"};
}

}  // namespace

std::string_view CheckFailure::kind_name() const { return text_of(kind).name; }

std::string CheckFailure::to_string() const {
    std::string text(kind_name());
    text.append(" check failed with seed ").append(std::to_string(seed));
    text.append(tick ? " at tick " + std::to_string(*tick) : " in start").append(": ").append(detail);
    return text.append("\nnote: ").append(text_of(kind).advice);
}

Result<Verdict> check(const AnyGame& game, std::span<const std::byte> setup, std::uint64_t seed, std::uint32_t ticks) {
    const Result<std::unique_ptr<Simulation>> used = game.simulate(setup);
    if (!used) return used.error();
    const std::unique_ptr<Simulation> fresh = *game.simulate(setup);
    MatchCheck match(**used, *fresh, seed);
    Verdict verdict = match.check_start();
    for (std::uint32_t tick = 0; tick < ticks && !verdict; ++tick) verdict = match.check_tick();
    return verdict;
}

}  // namespace detent
