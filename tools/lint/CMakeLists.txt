include(find_clang.cmake)

add_executable(detent-lint
  src/ast.cpp src/config.cpp src/database.cpp src/flags.cpp src/float_flags.cpp src/main.cpp src/options.cpp
  src/origins.cpp src/parse.cpp src/report.cpp src/rule.cpp src/source_text.cpp src/unit.cpp src/waivers.cpp src/walk.cpp
  src/analysis/access.cpp src/analysis/call.cpp src/analysis/comparison.cpp src/analysis/effects.cpp
  src/analysis/generators.cpp
  src/analysis/initialisation.cpp src/analysis/leaves.cpp src/analysis/opaque_calls.cpp src/analysis/path.cpp
  src/rules/address_order.cpp src/rules/catalogue.cpp src/rules/directives.cpp src/rules/eval_order.cpp
  src/rules/globals.cpp src/rules/hidden_mutation.cpp src/rules/names.cpp src/rules/platform_types.cpp
  src/rules/raw_bytes.cpp src/rules/uninitialised.cpp src/rules/unstable_order.cpp)
target_include_directories(detent-lint PRIVATE src)
target_link_libraries(detent-lint PRIVATE detent_clang)
target_compile_definitions(detent-lint PRIVATE "DETENT_VERSION=\"${PROJECT_VERSION}\"")
# Clang's headers take longer to compile than all of this code, and nearly all run time is spent inside its library.
set_target_properties(detent-lint PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_options(detent-lint PRIVATE -O0 -fno-rtti -fno-exceptions -fno-sanitize=all)
target_link_options(detent-lint PRIVATE -fno-sanitize=all)
install(TARGETS detent-lint)
