detent_add_simulation(strategy_sim strategy.cpp strategy.hpp GAME Strategy)

add_executable(strategy-server server.cpp)
target_link_libraries(strategy-server PRIVATE strategy_sim detent::server)

add_executable(strategy-tool tool.cpp)
target_link_libraries(strategy-tool PRIVATE strategy_sim detent::tool)
