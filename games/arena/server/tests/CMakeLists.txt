find_package(nlohmann_json REQUIRED)

detent_add_tests(swarm_tests SOURCES swarm_test.cpp LINKS server_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(swarm_tests PRIVATE "ARENA_SERVER=\"$<TARGET_FILE:arena-server>\""
  "ARENA_TOOL=\"$<TARGET_FILE:arena-tool>\"" "DRIFT_SERVER=\"$<TARGET_FILE:drift-server>\"")
add_dependencies(swarm_tests arena-server arena-tool drift-server)
