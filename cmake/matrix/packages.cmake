# cmake -P packages.cmake
# Prints the Debian packages that the platform matrix needs, one a line.
cmake_minimum_required(VERSION 3.25)

set(all "")
macro(row name toolchain flags packages)
  string(APPEND all " ${packages}")
endmacro()
macro(control)
  row(${ARGV})
endmacro()
include("${CMAKE_CURRENT_LIST_DIR}/rows.cmake")
separate_arguments(all)
list(REMOVE_ITEM all "")
list(REMOVE_DUPLICATES all)
list(JOIN all "\n" all)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${all}")
