add_executable(detent-bench compare.cpp state.cpp)
target_link_libraries(detent-bench PRIVATE detent::sim)
target_compile_definitions(detent-bench PRIVATE
  "DETENT_BENCH_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
