# Every source here is a fuzzer, built by the `fuzz` preset and run by `./dev fuzz`.
# It may include private headers by their path from the root. Files in seeds/NAME/ start its corpus.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(fuzz_${name} PRIVATE detent::net)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name}
                                                RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzzers")
  add_dependencies(fuzzers fuzz_${name})
endforeach()

# What a fuzzer needs besides sim, match and net.
target_sources(fuzz_udp_peer PRIVATE ../libs/net/tests/relay.cpp)
target_link_libraries(fuzz_arena_level PRIVATE arena_loader)
target_link_libraries(fuzz_arena_rules PRIVATE arena_loader)
if(NOT TARGET match_shooter)
  add_subdirectory(../libs/match/tests/games match_games)
endif()
foreach(name IN ITEMS authority client records snapshot)
  target_link_libraries(fuzz_match_${name} PRIVATE match_shooter match_bulky)
endforeach()
target_link_libraries(fuzz_files PRIVATE match_medley)
