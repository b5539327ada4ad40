detent_add_simulation(arena_sim GAME arena::Arena
  include/arena/arena.hpp
  include/arena/rule_table.hpp
  src/arena.cpp
  src/bot_combat.cpp
  src/bot_senses.cpp
  src/bot_travel.cpp
  src/bots.cpp
  src/crowd.cpp
  src/damage.cpp
  src/furnish.cpp
  src/golden.cpp
  src/inventory.cpp
  src/layout.cpp
  src/movement.cpp
  src/pickups.cpp
  src/projectiles.cpp
  src/rounds.cpp
  src/scenario.cpp
  src/seating.cpp
  src/spawning.cpp
  src/validate.cpp
  src/walls.cpp
  src/weapons.cpp)

# The systems are short and share their headers, so one compile of them all takes little longer than one of each.
set_target_properties(arena_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(DETENT_BUILD_TESTS)
  detent_add_tests(arena_sim_tests LINKS arena_sim detent::harness SOURCES
    tests/combat_test.cpp tests/inventory_test.cpp tests/match_test.cpp tests/movement_test.cpp tests/safety_test.cpp)
  set_target_properties(arena_sim_tests PROPERTIES UNITY_BUILD ON)
  detent_add_tests(arena_allocation_test LINKS arena_sim SOURCES tests/allocation_test.cpp)
endif()
