include(client-dependencies.cmake)
install(FILES client-dependencies.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/detent")
find_file(DETENT_FONT DejaVuSans-Bold.ttf REQUIRED PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu TTF
          DOC "The TrueType font to build into clients")
if(DETENT_FONT MATCHES "DejaVu")
  # Its licence asks that the notice go with every copy.
  install(FILES /usr/share/doc/fonts-dejavu-core/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME dejavu-copyright OPTIONAL)
endif()

detent_add_library(client
  src/app.cpp
  src/audio.cpp
  src/canvas.cpp
  src/client_main.cpp
  src/connection.cpp
  src/devices.cpp
  src/fonts.cpp
  src/menus.cpp
  src/overlay.cpp
  src/replay_screen.cpp
  src/window.cpp)
target_link_libraries(detent_client PUBLIC detent::server PkgConfig::detent_client_packages PRIVATE fmt::fmt OpenGL::GL)
target_compile_definitions(detent_client PRIVATE "DETENT_FONT=\"${DETENT_FONT}\"")
set_target_properties(detent_client PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

detent_add_tests(client_tests SOURCES tests/client_test.cpp LINKS detent::client)
