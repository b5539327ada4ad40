find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(detent-command
  src/diff_command.cpp
  src/dump_command.cpp
  src/info_command.cpp
  src/json_stream.cpp
  src/main.cpp
  src/new_command.cpp
  src/opened_file.cpp
  src/replay_diff.cpp)
target_link_libraries(detent-command PRIVATE detent::server fmt::fmt nlohmann_json::nlohmann_json)
# It prints comparisons as a game's tool does.
target_include_directories(detent-command PRIVATE "${PROJECT_SOURCE_DIR}/libs/tool/src")
set_target_properties(detent-command PROPERTIES OUTPUT_NAME detent UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
include(embed_template.cmake)
install(TARGETS detent-command)

if(DETENT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
