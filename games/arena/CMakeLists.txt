add_subdirectory(sim)
if(DETENT_SIM_ONLY)
  return()
endif()

add_subdirectory(loader)

add_executable(arena-server server/main.cpp)
target_link_libraries(arena-server PRIVATE arena_loader)
add_executable(arena-tool tool/main.cpp)
target_link_libraries(arena-tool PRIVATE arena_loader detent::tool)
install(TARGETS arena-server arena-tool)

if(DETENT_BUILD_TESTS)
  add_test(NAME Arena.GoldenRunIsAsRecorded COMMAND arena-tool golden)
  add_test(NAME Arena.PassesTheDeterminismCheck COMMAND arena-tool check --seeds 1)
endif()
