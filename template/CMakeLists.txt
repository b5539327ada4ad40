cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES CXX)

option(WITH_CLIENT "Build the client. Without it, no graphics package is needed" ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)  # For editors, and for `detent-lint -p build`.
include(detent.cmake)

# Everything that decides the game goes in here, where the guards check it.
detent_add_simulation(starter_sim sim/game.cpp sim/game.hpp GAME Game)

add_executable(starter-server server/main.cpp)
target_link_libraries(starter-server PRIVATE starter_sim detent::server)

add_executable(starter-tool tool/main.cpp)
target_link_libraries(starter-tool PRIVATE starter_sim detent::tool)

if(WITH_CLIENT)
  add_executable(starter-client client/main.cpp)
  target_link_libraries(starter-client PRIVATE starter_sim detent::client)
endif()

add_executable(starter-tests tests/rules_test.cpp)
target_link_libraries(starter-tests PRIVATE starter_sim detent::harness)

enable_testing()
add_test(NAME starter.rules COMMAND starter-tests)
add_test(NAME starter.golden COMMAND starter-tool golden)
add_test(NAME starter.check COMMAND starter-tool check)
add_test(NAME starter.soak COMMAND starter-tool soak --players 4 --seconds 20 --rtt 150 --jitter 20 --loss 5)
detent_add_matrix(matrix starter_sim)
