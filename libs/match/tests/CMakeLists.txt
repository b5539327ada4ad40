add_subdirectory(games)

detent_add_tests(match_tests
  SOURCES clock_test.cpp soak_test.cpp
  LINKS detent::match match_shooter match_crowd match_bulky)
