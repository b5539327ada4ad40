add_subdirectory(games)

detent_add_tests(match_tests
  SOURCES clock_test.cpp download_test.cpp embedded_test.cpp events_test.cpp hostile_test.cpp input_test.cpp
          joining_test.cpp prediction_test.cpp soak_test.cpp wire_test.cpp
  LINKS detent::match match_shooter match_crowd match_bulky)
set_target_properties(match_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)

detent_add_tests(match_memory_tests SOURCES memory_test.cpp LINKS detent::match match_shooter)

detent_add_tests(replay_tests SOURCES desync_test.cpp replay_test.cpp LINKS detent::match match_medley match_medley_changed)
