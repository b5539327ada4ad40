find_package(fmt REQUIRED)

add_library(arena_view STATIC
  controls.cpp
  draw_items.cpp
  draw_level.cpp
  draw_players.cpp
  effects.cpp
  hud.cpp
  kill_feed.cpp
  minimap.cpp
  scoreboard.cpp
  sounds.cpp
  stage.cpp
  view.cpp)
target_link_libraries(arena_view PUBLIC arena_sim detent::client PRIVATE fmt::fmt)
set_target_properties(arena_view PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(arena-client main.cpp)
target_link_libraries(arena-client PRIVATE arena_view arena_loader)
install(TARGETS arena-client)
