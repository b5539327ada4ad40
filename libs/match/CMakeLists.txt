detent_add_library(match src/clock.cpp)
target_link_libraries(detent_match PUBLIC detent::sim)

detent_add_tests(match_tests SOURCES tests/clock_test.cpp LINKS detent::match)
