add_subdirectory(maths)

find_library(DETENT_XXHASH_LIBRARY xxhash REQUIRED)
detent_add_tests(sim_tests SOURCES containers_test.cpp diff_test.cpp input_test.cpp rng_test.cpp save_test.cpp
                 LINKS detent::sim "${DETENT_XXHASH_LIBRARY}")

add_subdirectory(known_answers)
set_target_properties(known_answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME KnownAnswers.HoldOnThisMachine COMMAND known_answers)
