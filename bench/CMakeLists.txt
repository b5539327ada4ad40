add_executable(detent-bench compare.cpp state.cpp)
target_link_libraries(detent-bench PRIVATE detent::sim)
target_compile_definitions(detent-bench PRIVATE
  "DETENT_BENCH_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

if(TARGET arena_loader)
  target_sources(detent-bench PRIVATE arena.cpp netcode.cpp)
  target_link_libraries(detent-bench PRIVATE arena_loader)
endif()

# The baseline calls the system's library, as a game would.
find_library(DETENT_XXHASH_LIBRARY xxhash REQUIRED)
detent_add_simulation(bench_idle_game idle_game.hpp GAME detent::bench::Idle)
target_sources(detent-bench PRIVATE rollback.cpp)
target_link_libraries(detent-bench PRIVATE bench_idle_game detent::match "${DETENT_XXHASH_LIBRARY}")
