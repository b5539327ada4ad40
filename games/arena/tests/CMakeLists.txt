set(no_graphics "-DNM=${CMAKE_NM}" -P "${CMAKE_CURRENT_SOURCE_DIR}/links_no_graphics.cmake")
add_test(NAME Arena.ServerLinksNoGraphics
         COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:arena-server>" ${no_graphics})

if(NOT DETENT_BUILD_CLIENT)
  return()
endif()

add_test(NAME Arena.TheLinkCheckFailsOnTheClient
         COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:arena-client>" ${no_graphics})
set_tests_properties(Arena.TheLinkCheckFailsOnTheClient PROPERTIES
  PASS_REGULAR_EXPRESSION "CMake Error.*SDL: .*ImGui: .*OpenGL: .*X11: ")

detent_add_tests(arena_client_tests SOURCES client_test.cpp LINKS arena_sim detent::net server_test_support)
target_compile_definitions(arena_client_tests PRIVATE
  "ARENA_CLIENT=\"$<TARGET_FILE:arena-client>\"" "ARENA_SERVER=\"$<TARGET_FILE:arena-server>\""
  "ARENA_TEST_LEVEL=\"${CMAKE_CURRENT_SOURCE_DIR}/range.tmx\"")
add_dependencies(arena_client_tests arena-client arena-server)
