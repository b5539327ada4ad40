// Arena's rules as TOML.

#include "fuzz.hpp"

#include <arena/arena.hpp>
#include <arena/rules_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto rules = arena::parse_rules(detent::fuzz::as_text(detent::fuzz::as_bytes(data, size)), "fuzz.toml");
    const arena::Level one_tile{"fuzz", 1, 1, {0}, {}, {}};
    DETENT_ASSERT(!rules || arena::Arena::validate_setup({one_tile, *rules}), "the game refuses rules that loaded");
    return 0;
}
