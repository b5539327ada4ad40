add_library(command_test_support INTERFACE)
target_link_libraries(command_test_support INTERFACE server_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(command_test_support INTERFACE "DETENT_COMMAND=\"$<TARGET_FILE:detent-command>\"")
add_dependencies(command_test_support detent-command)

detent_add_simulation(first_purse purse.hpp GAME detent::test::Purse<1>)
detent_add_simulation(second_purse purse.hpp GAME detent::test::Purse<2>)
detent_add_tests(command_tests
  SOURCES changed_game_test.cpp commands_test.cpp damaged_files_test.cpp failed_writes_test.cpp
  LINKS command_test_support detent::tool match_medley match_medley_changed first_purse second_purse)
target_compile_definitions(command_tests PRIVATE "KEPT_FILES=\"${PROJECT_SOURCE_DIR}/libs/match/tests/formats\"")

# The two compilers disagree only on x86.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  return()
endif()
find_program(DETENT_CLANG NAMES clang++-19 clang++ REQUIRED)

detent_add_simulation(dice_game dice.hpp GAME Dice)
add_library(dice_main OBJECT dice_main.cpp)
target_link_libraries(dice_main PUBLIC detent::tool dice_game)
add_executable(dice-by-gcc)
target_link_libraries(dice-by-gcc PRIVATE dice_main)

# Clang compiles only the source that holds the game. The linker takes that object before GCC's, in the library.
set(dice_entry "${CMAKE_CURRENT_BINARY_DIR}/dice_game.detent/headers.cpp")
add_custom_command(OUTPUT dice_by_clang.o DEPENDS "${dice_entry}" DEPFILE dice_by_clang.d VERBATIM
  COMMAND "${DETENT_CLANG}" -std=c++20 -O1 -fPIC -ffp-contract=off -fsigned-char
          "-I${PROJECT_SOURCE_DIR}/libs/sim/include" -MD -MF dice_by_clang.d -c "${dice_entry}" -o dice_by_clang.o)
add_executable(dice-by-clang "${CMAKE_CURRENT_BINARY_DIR}/dice_by_clang.o")
target_link_libraries(dice-by-clang PRIVATE dice_main)
set_target_properties(dice-by-gcc dice-by-clang PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

detent_add_tests(two_compilers_tests SOURCES two_compilers_test.cpp LINKS command_test_support PROPERTIES LABELS build)
target_compile_definitions(two_compilers_tests PRIVATE
  "DICE_BY_GCC=\"$<TARGET_FILE:dice-by-gcc>\"" "DICE_BY_CLANG=\"$<TARGET_FILE:dice-by-clang>\"")
add_dependencies(two_compilers_tests dice-by-gcc dice-by-clang)
