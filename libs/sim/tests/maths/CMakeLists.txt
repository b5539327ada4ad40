add_subdirectory("${PROJECT_SOURCE_DIR}/tools/maths" "${PROJECT_BINARY_DIR}/tools/maths")

detent_add_tests(maths_test
  SOURCES accuracy_test.cpp basics_test.cpp batch_test.cpp geometry_test.cpp rounding_test.cpp sweep_test.cpp
  LINKS detent_maths_oracle)
