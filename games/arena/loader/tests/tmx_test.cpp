#include <arena/layout.hpp>
#include <arena/level_file.hpp>

#include <gmock/gmock.h>

#include <fstream>
#include <map>

namespace arena {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// Three tiles by two: a wall, two gaps, a flipped wall, a gap, and flip bits with no tile.
const std::string csv_data = R"(<data encoding="csv">1,0,0,)"
                             "\n"
                             "2147483650,0,536870912</data>";
const std::string map_size = R"(width="3" height="2" tilewidth="16" tileheight="8")";

std::string walls(const std::string& data = csv_data) { return R"(<layer name="walls">)" + data + "</layer>\n"; }

std::string base64(const std::string& compression, const std::string& text) {
    return walls(R"(<data encoding="base64" compression=")" + compression + "\">\n  " + text + "\n </data>");
}

std::string objects(const std::string& list) { return walls() + "<objectgroup>\n" + list + "</objectgroup>"; }

std::string map_of(const std::string& body, const std::string& attributes = map_size) {
    return "<?xml version=\"1.0\"?>\n<map " + attributes + ">\n" + body + "</map>";
}

detent::Result<Level> load_map(const std::string& map, std::map<std::filesystem::path, std::string> files = {}) {
    files["maps/m.tmx"] = map;
    return load_tmx("maps/m.tmx", {.read = [&](const std::filesystem::path& path) -> detent::Result<std::string> {
                        if (!files.contains(path)) return detent::Error{"no " + path.string()};
                        return files[path];
                    }});
}

std::string refusal(const std::string& map) {
    const detent::Result<Level> level = load_map(map);
    return level ? "accepted" : level.error().message;
}

TEST(Tmx, ReadsEveryEncodingAndIgnoresFlips) {
    for (const std::string& layer : {
             walls(),
             walls(R"(<data><tile gid="1"/><tile/><tile gid="0"/><tile gid="2147483650"/><tile/><tile/></data>)"),
             base64("", "AQAAAAAAAAAAAAAAAgAAgAAAAAAAAAAg"),
             base64("zlib", "eJxjZEAAJgaGBihTAQAE6ACk"),
             base64("gzip", "H4sIAAAAAAACA2NkQAAmBoYGKFMBAB8R5JMYAAAA"),
             base64("zstd", "KLUv/QRYpQAAcAEAAgAAgAAAAAAAAAAgAQAbwAJ8C8fU"),
         }) {
        EXPECT_THAT(load_map(map_of(layer))->walls, ElementsAre(1, 0, 0, 1, 0, 0)) << layer;
    }
}

TEST(Tmx, JoinsTheWallsOfNestedGroupsInAnyLetterCase) {
    const std::string more = R"(<layer name=" WALLS"><data encoding="CSV">0,0,7,0,0,0</data></layer>)";
    const std::string floor = R"(<layer name="floor"><data encoding="csv">1,1,1,1,1,1</data></layer>)";
    EXPECT_THAT(load_map(map_of(floor + walls() + "<group><group>" + more + "</group></group>"))->walls,
                ElementsAre(1, 0, 1, 1, 0, 0));
}

TEST(Tmx, ReadsObjectsByTypeOrClassAndPassesOverOthers) {
    const Level level = *load_map(map_of(objects(R"(
        <object type="Spawn" x="20" y="4"/>
        <object class="BLUE_SPAWN" x="14" y="6" width="40" height="8"/>
        <object class="Armor" x="40" y="1"/>
        <object type="pickup" name="rocket" x="20" y="12"/>
        <object type="lamp" x="-500"/>)")));
    ASSERT_EQ(level.spawns.size(), 2U);
    EXPECT_EQ(level.spawns[0].cell, (Cell{1, 0}));
    EXPECT_EQ(level.spawns[1].cell, (Cell{2, 1}));
    EXPECT_EQ(level.spawns[1].team, Team::blue);
    ASSERT_EQ(level.pickups.size(), 2U);
    EXPECT_EQ(level.pickups[0].item, Item::armour);
    EXPECT_EQ(level.pickups[1].item, Item::rocket);
}

TEST(Tmx, PlacesObjectsByTheirGroupsOffsetsAndTheirRotation) {
    const Level level = *load_map(map_of(walls() + R"(<group offsetx="16"><objectgroup offsety="8">
        <object type="spawn" x="4" y="4"/>
        <object type="spawn" x="32" y="0" width="16" height="8" rotation="180"/></objectgroup></group>)"));
    EXPECT_EQ(level.spawns.at(0).cell, (Cell{1, 1}));
    EXPECT_EQ(level.spawns.at(1).cell, (Cell{2, 0}));
}

TEST(Tmx, ObjectsInheritFromTemplatesAndFromTilesInExternalTilesets) {
    const Level level = *load_map(
        map_of(R"(<tileset firstgid="1" source="absent.tsx"/><tileset firstgid="10" source="../sets/items.tsx"/>)" +
               objects(R"(<object gid="2147483660" x="16" y="8" width="16" height="8"/>
                          <object template="../sets/kit.tx" x="32" y="16"/>)")),
        {{"sets/items.tsx", R"(<tileset><tile id="2" class="railgun"/><tile id="3" type="medkit"/></tileset>)"},
         {"sets/kit.tx", R"(<template><tileset firstgid="1" source="items.tsx"/>
                            <object gid="4" width="16" height="8"/></template>)"}});
    ASSERT_EQ(level.pickups.size(), 2U);
    EXPECT_EQ(level.pickups[0].item, Item::railgun);
    EXPECT_EQ(level.pickups[0].cell, (Cell{1, 0})) << "a tile object hangs from its lower left corner";
    EXPECT_EQ(level.pickups[1].item, Item::medkit);
    EXPECT_EQ(level.pickups[1].cell, (Cell{2, 1}));
}

TEST(Tmx, RefusesAMapWithTheFileTheLineAndTheCause) {
    std::string nested;
    std::string crowd;
    for (int i = 0; i <= max_spawns; ++i) {
        nested.insert(0, "<group>").append("</group>");
        crowd += R"(<object type="spawn" x="20"/>)";
    }
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {R"({"type": "map"})", "m.tmx:1: this is not XML"},
        {"<tileset/>", "m.tmx:1: expected a Tiled <map>"},
        {map_of("<layer>\n"), "m.tmx:4: bad XML"},
        {map_of(walls(), map_size + R"( orientation="isometric")"), "m.tmx:2: the map is \"isometric\""},
        {map_of(walls(), map_size + R"( infinite="1")"), "m.tmx:2: the map is infinite"},
        {map_of(walls(), R"(width="257")"), "width is \"257\", and must be a number from 1 to 256"},
        {map_of(walls(), R"(width="3")"), "<map> has no height"},
        {map_of(R"(<layer name="a&#10;b"/>)"), R"(named "walls"; give --walls-layer one of "a\nb")"},
        {map_of(R"(<layer name="walls" width="2"/>)"), "m.tmx:3: the layer is 2 by 2 tiles"},
        {map_of(walls("")), "has no <data>"},
        {map_of(walls("<data encoding=\"csv\">\n1,0,0,\n0,x,0</data>")), "m.tmx:5: \"x\" is not a tile number"},
        {map_of(walls(R"(<data encoding="csv">1,0</data>)")), "has 2 tiles, and the map needs 6"},
        {map_of(walls(R"(<data encoding="csv">1,1,1,1,1,1</data>)")), "cover the whole map"},
        {map_of(walls(R"(<data encoding="hex"/>)")), "neither csv nor base64"},
        {map_of(base64("", "!!")), "not valid base64"},
        {map_of(base64("", "AAAA")), "middle of a tile"},
        {map_of(base64("lzma", "AAAA")), "none of zlib, gzip and zstd"},
        {map_of(base64("zstd", "AAAAAAAA")), "cannot unpack"},
        {map_of(base64("zlib", "eJxjZEAAJgaG")), "ends early"},
        {map_of(base64("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")), "more tiles than the map"},
        {map_of(nested), "nest over 32 deep"},
        {map_of(objects(R"(<object type="spawn" x="4" y="4"/>)")),
         "m.tmx:6: the spawn is inside the wall at tile 0, 0"},
        {map_of(objects(R"(<object type="rifle" x="-1"/>)")), "the rifle is outside the map"},
        {map_of(objects(R"(<object type="spawn" x="nan"/>)")), "x is \"nan\""},
        {map_of(objects(R"(<object type="pickup" name="cake"/>)")), "must be one of rifle,"},
        {map_of(objects(R"(<object template="gone.tx"/>)")), "m.tmx:6: no maps/gone.tx"},
        {map_of(objects(R"(<object gid="3"/>)")), "tile 3 is in no tileset"},
        {map_of(objects(crowd)), "over 128 spawns"},
    };
    for (const auto& [map, message] : cases) EXPECT_THAT(refusal(map), HasSubstr(message));
}

TEST(LevelFiles, RefusesWhatIsMissingOrNoFileOrTooLarge) {
    EXPECT_THAT(load_level("dule").error().message, HasSubstr("the built-in levels are duel, yard, city"));
    EXPECT_THAT(load_level(ARENA_LEVELS).error().message, HasSubstr("directory"));
    const std::filesystem::path path = ::testing::TempDir() + "arena-too-large-" + std::to_string(getpid()) + ".tmx";
    std::ofstream(path).put(' ');
    std::filesystem::resize_file(path, max_file_size + 1);
    EXPECT_THAT(load_level(path).error().message, HasSubstr("over the limit of 16 MiB"));
    std::filesystem::remove(path);
}

TEST(LevelFiles, EachBuiltInLevelIsItsFileAndAllOfItCanBeReached) {
    for (const std::string& name : built_in_level_names()) {
        const Level level = *load_level(name);
        EXPECT_EQ(level.walls, load_level(ARENA_LEVELS "/" + name + ".tmx")->walls);
        EXPECT_EQ(std::ranges::count(lay_out(level).routes[0], unreachable), std::ranges::count(level.walls, 1))
            << name;
    }
    EXPECT_GE(load_level("city")->spawns.size(), std::size_t{seat_count});
}

}  // namespace
}  // namespace arena
