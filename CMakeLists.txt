cmake_minimum_required(VERSION 3.25)
project(detent VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A foundation for multiplayer games whose simulation gives the same bits on every machine")

option(DETENT_BUILD_CLIENT "Build the window, drawing and sound library (needs SDL2 and Dear ImGui)" ON)
option(DETENT_BUILD_ARENA "Build Arena, the reference game" ${PROJECT_IS_TOP_LEVEL})
option(DETENT_BUILD_TESTS "Build Detent's tests" OFF)
option(DETENT_BUILD_BENCH "Build the benchmarks" OFF)
option(DETENT_SIM_ONLY "Build only what runs on every platform: sim and harness" OFF)

include(GNUInstallDirs)
include(cmake/project.cmake)
include(cmake/simulation.cmake)

if(DETENT_LINT AND NOT DETENT_LINT_PROGRAM)
  add_subdirectory(tools/lint)
endif()
add_subdirectory(libs/sim)
add_subdirectory(libs/harness)
if(NOT DETENT_SIM_ONLY)
  add_subdirectory(libs/match)
endif()
