find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

detent_add_library(server
  src/command_line.cpp
  src/game_options.cpp
  src/option_numbers.cpp
  src/server_main.cpp)
target_link_libraries(detent_server PUBLIC detent::match PRIVATE fmt::fmt $<BUILD_INTERFACE:CLI11::CLI11>)
# Parsing a command line takes microseconds, and optimising CLI11 takes many seconds.
set_source_files_properties(src/command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS "DETENT_VERSION=\"${PROJECT_VERSION}\"")

if(DETENT_BUILD_TESTS)
  detent_add_simulation(server_test_game tests/drift.hpp GAME Drift)
  detent_add_tests(server_tests SOURCES tests/command_line_test.cpp tests/server_main_test.cpp
                   LINKS detent::server server_test_game)
endif()
