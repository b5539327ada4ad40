# These build small projects against the installed package, as a user would.
if(NOT TARGET detent-lint)
  return()
endif()

set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
add_test(NAME Package.Installs
         COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --component simulation --prefix "${prefix}")
set_tests_properties(Package.Installs PROPERTIES FIXTURES_SETUP package LABELS build)

detent_add_tests(guard_tests
  SOURCES boundary_test.cpp compile_error_test.cpp float_flags_test.cpp project.cpp user_game_test.cpp
  PROPERTIES FIXTURES_REQUIRED package LABELS build)
add_dependencies(guard_tests detent-lint detent_harness)
target_compile_definitions(guard_tests PRIVATE
  "DETENT_PREFIX=\"${prefix}\"" "DETENT_SOURCE=\"${PROJECT_SOURCE_DIR}\"" "DETENT_SCRATCH=\"${CMAKE_CURRENT_BINARY_DIR}/projects\""
  "DETENT_CMAKE=\"${CMAKE_COMMAND}\"")
