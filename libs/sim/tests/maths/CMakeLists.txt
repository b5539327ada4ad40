add_subdirectory("${PROJECT_SOURCE_DIR}/tools/maths" "${PROJECT_BINARY_DIR}/tools/maths")

detent_add_tests(maths_test
  SOURCES accuracy_test.cpp basics_test.cpp batch_test.cpp geometry_test.cpp rounding_test.cpp sweep_test.cpp
  LINKS detent_maths_oracle)

# An inline function that a debug build leaves in a source with wide instructions could be linked in for all callers.
if(x86_dispatch)
  add_library(maths_unoptimised OBJECT ../../src/vetted/maths_avx2.cpp)
  target_link_libraries(maths_unoptimised PRIVATE detent::sim)
  target_compile_options(maths_unoptimised PRIVATE -O0 -fno-exceptions -mavx2 -mfma)
  add_test(NAME Maths.WideCodeSharesNoFunction COMMAND "${CMAKE_NM}" -C $<TARGET_OBJECTS:maths_unoptimised>)
  set_tests_properties(Maths.WideCodeSharesNoFunction PROPERTIES
    PASS_REGULAR_EXPRESSION batch_avx2 FAIL_REGULAR_EXPRESSION " W " LABELS build)
endif()
