include(server-dependencies.cmake)
install(FILES server-dependencies.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/detent")
find_package(CLI11 REQUIRED)

detent_add_library(server
  src/command_line.cpp
  src/files.cpp
  src/game_options.cpp
  src/hosting_options.cpp
  src/listener.cpp
  src/log.cpp
  src/metrics.cpp
  src/option_numbers.cpp
  src/recorder.cpp
  src/report_folder.cpp
  src/server.cpp
  src/server_main.cpp
  src/stop_signals.cpp)
target_link_libraries(detent_server PUBLIC detent::net Threads::Threads
  PRIVATE fmt::fmt spdlog::spdlog prometheus-cpp::pull $<BUILD_INTERFACE:CLI11::CLI11>)
# Parsing a command line takes microseconds, and optimising CLI11 takes many seconds.
set_source_files_properties(src/command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS "DETENT_VERSION=\"${PROJECT_VERSION}\"")

if(DETENT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
