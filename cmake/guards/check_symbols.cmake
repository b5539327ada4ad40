# cmake -DSETTINGS=FILE -P check_symbols.cmake
# The symbol guard: all that a simulation's archive imports must come from a simulation or be on the allow-list.
# It alone sees a function declared by hand, and calls that the compiler invents.
cmake_minimum_required(VERSION 3.25)
include("${SETTINGS}")
include("${CMAKE_CURRENT_LIST_DIR}/allowed_symbols.cmake")

function(refuse reason)
  # Otherwise the next build would find the archive up to date, and pass.
  file(REMOVE "${archive}")
  message(FATAL_ERROR "${reason}")
endfunction()

function(list_symbols out)
  execute_process(COMMAND "${nm}" --demangle --extern-only ${ARGN}
                  OUTPUT_VARIABLE symbols ERROR_VARIABLE errors RESULT_VARIABLE result)
  if(NOT result STREQUAL "0")
    refuse("could not list the symbols of ${simulation} with '${nm}': ${result}\n${errors}")
  endif()
  set(${out} "${symbols}" PARENT_SCOPE)
endfunction()

# The patterns that hold for the archive's MEMBER: the allow-list, and what its source's waivers add.
function(patterns_for member out)
  set(patterns "${allowed_symbols}")
  foreach(object IN LISTS objects)
    cmake_path(GET object FILENAME name)
    if(name STREQUAL member AND EXISTS "${object}.waived")
      file(STRINGS "${object}.waived" waived)
      foreach(rule IN LISTS waived)
        list(APPEND patterns ${symbols_of_${rule}})
      endforeach()
    endif()
  endforeach()
  set(${out} "${patterns}" PARENT_SCOPE)
endfunction()

function(is_allowed symbol out)
  set(${out} ON PARENT_SCOPE)
  # Windows prefixes what comes from a DLL, and Apple's format every C name.
  string(REGEX REPLACE "^__imp_" "" plain "${symbol}")
  if(CMAKE_HOST_APPLE)
    string(REGEX REPLACE "^_(.*)" "\\1" plain "${plain}")
  endif()
  foreach(pattern IN LISTS patterns)
    if(plain MATCHES "^(${pattern})$")
      return()
    endif()
  endforeach()
  set(${out} OFF PARENT_SCOPE)
endfunction()

foreach(glob IN LISTS vetted_symbols)
  string(REGEX REPLACE "([][().+^$|\\])" "\\\\\\1" pattern "${glob}")
  string(REPLACE "*" ".*" pattern "${pattern}")
  string(REPLACE "?" "." pattern "${pattern}")
  list(APPEND allowed_symbols "${pattern}" "${pattern}\\(.*")
endforeach()

list_symbols(defined --defined-only "${archive}" ${archives})
string(REGEX REPLACE "\n[0-9a-f-]+ [A-Za-z] " "\n" defined "\n${defined}")
list_symbols(imports --undefined-only "${archive}")
string(REPLACE "\n" ";" imports "${imports}")

set(findings "")
foreach(line IN LISTS imports)
  if(line MATCHES "^ +[Uwv] (.+)")
    set(symbol "${CMAKE_MATCH_1}")
    string(FIND "${defined}" "\n${symbol}\n" position)
    if(position EQUAL -1)
      is_allowed("${symbol}" allowed)
      if(NOT allowed)
        string(REGEX REPLACE "\\.(o|obj)$" "" source "${member}")
        string(REGEX REPLACE "^headers\\.cpp$" "the listed headers of ${simulation}" source "${source}")
        string(APPEND findings "${source}: error: simulation code uses '${symbol}', which no simulation defines [symbol]\n"
                               "note: it came in by ${source} -> ${member} -> ${archive}\n")
      endif()
    endif()
  elseif(line MATCHES "^(.+):$")
    set(member "${CMAKE_MATCH_1}")
    patterns_for("${member}" patterns)
  endif()
endforeach()

if(findings)
  message(NOTICE "${findings}note: define it in the simulation, use Detent's replacement, "
                 "or allow a vetted library in detent-guards.json\n")
  refuse("the simulation ${simulation} calls code that the guards have not checked")
endif()
