detent_add_simulation(race_sim race.hpp GAME Race)

add_executable(own-engine main.cpp)
target_link_libraries(own-engine PRIVATE race_sim detent::match detent::net)

add_test(NAME OwnEngine.PlaysAMatchFromAPlainFrameLoop COMMAND own-engine)
set_tests_properties(OwnEngine.PlaysAMatchFromAPlainFrameLoop PROPERTIES TIMEOUT 120)
