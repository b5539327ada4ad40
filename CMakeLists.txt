cmake_minimum_required(VERSION 3.25)
project(detent VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "A foundation for multiplayer games whose simulation gives the same bits on every machine")

option(DETENT_BUILD_CLIENT "Build the window, drawing and sound library (needs SDL2 and Dear ImGui)" ON)
option(DETENT_BUILD_ARENA "Build Arena, the reference game" ${PROJECT_IS_TOP_LEVEL})
option(DETENT_BUILD_TESTS "Build Detent's tests" OFF)
option(DETENT_BUILD_BENCH "Build the benchmarks" OFF)
option(DETENT_SIM_ONLY "Build only what runs on every platform: sim and harness" OFF)

include(GNUInstallDirs)
include(cmake/project.cmake)
include(cmake/simulation.cmake)

# `cmake --install build --component simulation` installs just what simulation code needs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME simulation)
if(DETENT_LINT AND NOT DETENT_LINT_PROGRAM)
  # LLVM's package runs checks in C.
  enable_language(C)
  add_subdirectory(tools/lint)
endif()
add_subdirectory(libs/sim)
add_subdirectory(libs/harness)
include(cmake/package.cmake)
if(DETENT_BUILD_TESTS)
  add_subdirectory(cmake/tests)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME online)
if(NOT DETENT_SIM_ONLY)
  add_subdirectory(libs/match)
  add_subdirectory(libs/net)
  add_subdirectory(libs/server)
  add_subdirectory(libs/tool)
endif()
if(DETENT_BUILD_BENCH)
  add_subdirectory(bench)
endif()
