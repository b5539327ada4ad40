# Conventions for Detent's own targets. Nothing here is installed or reaches a user's targets.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports an impossible overlap inside its own "literal" + std::string.
  add_compile_options(-Wno-restrict)
endif()

if(DETENT_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

# detent_add_library(NAME SOURCE...)
# The static library detent::NAME, whose public headers are in ./include.
function(detent_add_library name)
  add_library(detent_${name} STATIC ${ARGN})
  detent_publish(${name})
endfunction()

# Each part installs its headers in a folder of its own, so that linking one part does not reveal another's.
function(detent_publish name)
  set(headers "${CMAKE_INSTALL_INCLUDEDIR}/detent-${name}")
  add_library(detent::${name} ALIAS detent_${name})
  set_target_properties(detent_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(detent_${name} PUBLIC cxx_std_20)
  target_include_directories(detent_${name} PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${headers}>")
  install(TARGETS detent_${name} EXPORT detent-${name})
  install(EXPORT detent-${name} NAMESPACE detent:: DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/detent")
  install(DIRECTORY include/ DESTINATION "${headers}")
endfunction()

# detent_add_tests(NAME SOURCES file... LINKS target... [PROPERTIES name value...])
# A GoogleTest program, registered with CTest test by test. Does nothing unless DETENT_BUILD_TESTS is on.
function(detent_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PROPERTIES")
  if(NOT DETENT_BUILD_TESTS)
    return()
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINKS} GTest::gmock GTest::gtest_main)
  # Optimising a test's own code further costs more time than it saves.
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  # Likewise, parsing GoogleTest's headers once for each source.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ${arg_PROPERTIES})
endfunction()
