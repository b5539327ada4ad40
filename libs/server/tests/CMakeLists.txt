detent_add_simulation(server_test_game drift.hpp GAME Drift)
add_executable(drift-server drift_server.cpp)
target_link_libraries(drift-server PRIVATE detent::server server_test_game)
set_target_properties(drift-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_library(server_test_support STATIC process.cpp)
target_include_directories(server_test_support PUBLIC .)
target_link_libraries(server_test_support PUBLIC net_test_support)

detent_add_tests(server_tests
  SOURCES command_line_test.cpp online_test.cpp server_main_test.cpp server_process_test.cpp
  LINKS detent::server server_test_game server_test_support)
target_compile_definitions(server_tests PRIVATE "DRIFT_SERVER=\"$<TARGET_FILE:drift-server>\"")
add_dependencies(server_tests drift-server)

detent_add_tests(recorder_tests SOURCES recorder_test.cpp server_recording_test.cpp
                 LINKS detent::server server_test_game server_test_support)
target_compile_definitions(recorder_tests PRIVATE "DRIFT_SERVER=\"$<TARGET_FILE:drift-server>\"")
add_dependencies(recorder_tests drift-server)
