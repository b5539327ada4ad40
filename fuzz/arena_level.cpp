// Arena's Tiled maps. Zero bytes divide the input into the map and the files that it refers to.

#include "fuzz.hpp"

#include <arena/arena.hpp>
#include <arena/level_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view rest = detent::fuzz::as_text(detent::fuzz::as_bytes(data, size));
    const auto read_next = [&](const std::filesystem::path&) -> detent::Result<std::string> {
        const std::string_view file = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(file.size() + 1, rest.size()));
        return std::string(file);
    };
    const detent::Result<arena::Level> level = arena::load_tmx("fuzz.tmx", {.read = read_next});
    if (!level) return 0;
    DETENT_ASSERT(arena::Arena::validate_setup({*level, {}}), "the loader accepted a level that the game refuses");
    DETENT_ASSERT(!arena::lay_out(*level).spawns.empty(), "a level has nowhere to start");
    return 0;
}
