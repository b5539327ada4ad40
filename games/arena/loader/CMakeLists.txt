find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(arena_loader_packages REQUIRED IMPORTED_TARGET libsodium libzstd tomlplusplus)

# The built-in levels are compiled in as text, so that the programs need no files wherever they are installed.
set(entries "")
foreach(level IN ITEMS duel yard city)
  set(file "${CMAKE_CURRENT_SOURCE_DIR}/../levels/${level}.tmx")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  string(APPEND entries "BuiltInLevel{\"${level}\", R\"tmx(${text})tmx\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_levels.inc CONTENT "@entries@" @ONLY)

add_library(arena_loader STATIC
  src/built_in_levels.cpp
  src/options.cpp
  src/rules_file.cpp
  src/text.cpp
  src/tile_data.cpp
  src/tmx.cpp
  src/tmx_objects.cpp
  src/xml_file.cpp)
target_include_directories(arena_loader PUBLIC include PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(arena_loader PUBLIC arena_sim detent::server
                                   PRIVATE fmt::fmt pugixml::pugixml ZLIB::ZLIB PkgConfig::arena_loader_packages)
set_target_properties(arena_loader PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(DETENT_BUILD_TESTS)
  detent_add_tests(arena_loader_tests LINKS arena_loader SOURCES
    tests/bots_on_levels_test.cpp tests/rules_test.cpp tests/tmx_test.cpp)
  target_compile_definitions(arena_loader_tests PRIVATE "ARENA_LEVELS=\"${CMAKE_CURRENT_SOURCE_DIR}/../levels\"")
  set_target_properties(arena_loader_tests PROPERTIES UNITY_BUILD ON)
endif()
