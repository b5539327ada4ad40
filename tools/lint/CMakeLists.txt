include(find_clang.cmake)

add_executable(detent-lint
  src/ast.cpp src/config.cpp src/database.cpp src/flags.cpp src/float_flags.cpp src/main.cpp src/options.cpp
  src/origins.cpp src/parse.cpp src/report.cpp src/rule.cpp src/source_text.cpp src/unit.cpp src/waivers.cpp src/walk.cpp
  src/analysis/access.cpp src/analysis/call.cpp src/analysis/comparison.cpp src/analysis/effects.cpp
  src/analysis/generators.cpp src/analysis/initialisation.cpp src/analysis/leaves.cpp src/analysis/opaque_calls.cpp
  src/analysis/path.cpp
  src/rules/address_order.cpp src/rules/catalogue.cpp src/rules/directives.cpp src/rules/eval_order.cpp
  src/rules/globals.cpp src/rules/hidden_mutation.cpp src/rules/names.cpp src/rules/plain_char.cpp
  src/rules/platform_types.cpp src/rules/raw_bytes.cpp src/rules/uninitialised.cpp src/rules/unstable_order.cpp)
target_include_directories(detent-lint PRIVATE src)
target_link_libraries(detent-lint PRIVATE detent_clang)
target_compile_definitions(detent-lint PRIVATE "DETENT_VERSION=\"${PROJECT_VERSION}\"")
# Every fresh build waits for the linter, so Clang's headers are compiled once, and no harder than the run time needs.
set_target_properties(detent-lint PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_options(detent-lint PRIVATE -O1 -fno-rtti -fno-exceptions -fno-sanitize=all)
# After inlining, GCC sees a null 'this' on a branch of Clang's LazyOffsetPtr that is never taken.
target_compile_options(detent-lint PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-nonnull>)
# For clang-tidy, whose analyser otherwise spends minutes following calls into Clang's own headers.
target_compile_options(detent-lint PRIVATE
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -analyzer-config -Xclang mode=shallow>")
target_link_options(detent-lint PRIVATE -fno-sanitize=all)
install(TARGETS detent-lint)

detent_add_tests(lint_tests
  SOURCES tests/command_line_test.cpp tests/config_test.cpp tests/corpus_test.cpp tests/waiver_test.cpp
          tests/workspace.cpp
  PROPERTIES LABELS build)
if(TARGET lint_tests)
  add_dependencies(lint_tests detent-lint)
  set_target_properties(lint_tests PROPERTIES UNITY_BUILD ON)
  target_compile_definitions(lint_tests PRIVATE "DETENT_LINTER=\"$<TARGET_FILE:detent-lint>\""
    "DETENT_SIM_HEADERS=\"${PROJECT_SOURCE_DIR}/libs/sim/include\""
    "DETENT_CORPUS=\"${CMAKE_CURRENT_SOURCE_DIR}/tests/corpus\"" "DETENT_SCRATCH=\"${CMAKE_CURRENT_BINARY_DIR}/workspaces\"")
endif()
