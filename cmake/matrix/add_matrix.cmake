# detent_add_matrix(NAME SIMULATION)
#
# Adds the target NAME, which builds the game's golden run for every row of rows.cmake, runs each, and fails unless
# all give the recorded hash. The environment variable DETENT_ROWS, a regular expression, picks rows by name.

function(detent_add_matrix name simulation)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "KNOWN_ANSWERS" "")
  get_target_property(game ${simulation} DETENT_GAME)
  if(NOT game)
    message(FATAL_ERROR "${name}: ${simulation} must come from detent_add_simulation() with a GAME")
  endif()
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${name}.detent")
  set(files "$<TARGET_PROPERTY:${simulation},DETENT_OWN_FILES>")
  set(include_folders "$<TARGET_PROPERTY:${simulation},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${simulation},COMPILE_DEFINITIONS>")
  set(unity "$<TARGET_PROPERTY:${simulation},UNITY_BUILD>")
  _detent_settings_text(manifest game files include_folders definitions unity)
  file(GENERATE OUTPUT "${work}/manifest.cmake" CONTENT "${manifest}")
  add_custom_target(${name} USES_TERMINAL VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DWORK=${work}" "-DKNOWN_ANSWERS=${arg_KNOWN_ANSWERS}" "-DGENERATOR=${CMAKE_GENERATOR}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run.cmake")
endfunction()
