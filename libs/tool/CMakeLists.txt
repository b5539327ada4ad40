find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

detent_add_library(tool
  src/check_command.cpp
  src/explain_command.cpp
  src/golden_command.cpp
  src/replay_command.cpp
  src/soak_command.cpp
  src/soak_report.cpp
  src/swarm.cpp
  src/swarm_command.cpp
  src/tool_main.cpp
  src/verify_command.cpp)
target_link_libraries(detent_tool PUBLIC detent::harness detent::server
                      PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Every command includes the JSON library, which takes longer to compile than they do.
set_target_properties(detent_tool PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(DETENT_BUILD_TESTS)
  detent_add_tests(tool_tests SOURCES tests/tool_test.cpp LINKS detent::tool harness_test_game nlohmann_json::nlohmann_json)
endif()
