add_subdirectory(sim)
detent_add_matrix(arena-matrix arena_sim KNOWN_ANSWERS "${PROJECT_SOURCE_DIR}/libs/sim/tests/known_answers")
if(DETENT_SIM_ONLY)
  return()
endif()

add_subdirectory(loader)

add_executable(arena-server server/main.cpp)
target_link_libraries(arena-server PRIVATE arena_loader)
add_executable(arena-tool tool/main.cpp)
target_link_libraries(arena-tool PRIVATE arena_loader detent::tool)
install(TARGETS arena-server arena-tool)

if(DETENT_BUILD_CLIENT)
  add_subdirectory(client)
endif()

if(DETENT_BUILD_TESTS)
  add_subdirectory(server/tests)
  add_subdirectory(tests)
  add_test(NAME Arena.GoldenRunIsAsRecorded COMMAND arena-tool golden)
  add_test(NAME Arena.PassesTheDeterminismCheck COMMAND arena-tool check --seeds 1)
  add_test(NAME Arena.SurvivesASweepOfSoaks COMMAND arena-tool soak --players 4 --spectators 1 --seconds 6 --seeds 5
           --rtt 150 --jitter 20 --loss 10 --reorder 5 --duplicate 5 --skew 1 --outage 1000 --pause 500 --churn 3)
endif()
