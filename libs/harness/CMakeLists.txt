detent_add_library(harness src/check.cpp src/golden_run.cpp src/probe.cpp src/saved_state.cpp)
target_link_libraries(detent_harness PUBLIC detent::sim)
target_compile_options(detent_harness PRIVATE -fno-exceptions)

if(DETENT_BUILD_TESTS)
  detent_add_simulation(harness_test_game tests/planted.hpp GAME Planted)
  detent_add_tests(harness_tests SOURCES tests/check_test.cpp tests/golden_test.cpp tests/simulation_test.cpp
                   LINKS detent::harness harness_test_game)
endif()
