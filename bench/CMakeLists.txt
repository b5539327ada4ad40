add_executable(detent-bench compare.cpp state.cpp)
target_link_libraries(detent-bench PRIVATE detent::sim)
target_compile_definitions(detent-bench PRIVATE
  "DETENT_BENCH_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")

if(TARGET arena_loader)
  target_sources(detent-bench PRIVATE arena.cpp)
  target_link_libraries(detent-bench PRIVATE arena_loader)
endif()
