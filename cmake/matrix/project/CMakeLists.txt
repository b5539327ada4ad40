# What one row of the platform matrix builds: Detent's portable parts and one game's simulation, which MANIFEST
# describes. The game's own project stays out of it, so that a row needs none of the client's or server's libraries.
cmake_minimum_required(VERSION 3.25)
project(detent_matrix LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(DETENT_SIM_ONLY ON)
# The guards have passed this code in the game's own build.
set(_detent_flags_only ON)
set(DETENT_LINT OFF)
add_subdirectory(../../.. detent EXCLUDE_FROM_ALL)
set_target_properties(detent_sim detent_harness PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

include("${MANIFEST}")
list(FILTER include_folders EXCLUDE REGEX "/(libs/sim/include|detent-sim)$")
detent_add_simulation(game ${files} GAME "${game}")
target_include_directories(game PRIVATE ${include_folders})
target_compile_definitions(game PRIVATE ${definitions})
if(unity)
  set_target_properties(game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

list(FILTER files INCLUDE REGEX "\\.(h|hh|hpp|hxx)$")
list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\"")
list(JOIN files "\n" includes)
file(CONFIGURE OUTPUT probe.cpp @ONLY CONTENT "@includes@
#include <detent/probe.hpp>
int main(int argc, char** argv) { return detent::probe_main(detent::game<@game@>(), argc, argv); }
")
add_executable(probe "${CMAKE_CURRENT_BINARY_DIR}/probe.cpp")
target_include_directories(probe PRIVATE ${include_folders})
target_compile_definitions(probe PRIVATE ${definitions})
target_link_libraries(probe PRIVATE game detent::harness)

set(known_answers "")
if(KNOWN_ANSWERS AND NOT DEFINED DETENT_CONTROL_FLAGS)
  add_subdirectory("${KNOWN_ANSWERS}" known_answers)
  set(known_answers "$<TARGET_FILE:known_answers>")
endif()

set(probe "$<TARGET_FILE:probe>")
set(emulator "${CMAKE_CROSSCOMPILING_EMULATOR}")
_detent_settings_text(programs probe known_answers emulator)
file(GENERATE OUTPUT programs.cmake CONTENT "${programs}")
