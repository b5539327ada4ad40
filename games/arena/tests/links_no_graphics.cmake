# usage: cmake -DPROGRAM=FILE -DNM=nm -P links_no_graphics.cmake
# Fails if the program loads SDL, ImGui, OpenGL or X11, directly or through another library, or holds their code.
cmake_minimum_required(VERSION 3.25)

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR missing)
execute_process(COMMAND "${NM}" --demangle "${PROGRAM}" OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " main\n")
  message(FATAL_ERROR "${PROGRAM} has no symbols to check")
endif()

set(offenders "")
function(refuse family libraries functions)
  if("/${missing};${found}" MATCHES "[/;](lib(${libraries})[^;]*)" OR symbols MATCHES " [A-Za-z] ((${functions})[^\n]*)")
    set(offenders "${offenders}\n  ${family}: ${CMAKE_MATCH_1}" PARENT_SCOPE)
  endif()
endfunction()
refuse(SDL "SDL" "SDL_")
refuse(ImGui "imgui" "ImGui")
refuse(OpenGL "GL|OpenGL|EGL" "e?gl[A-Z]")
refuse(X11 "X11|xcb" "XOpenDisplay|xcb_")
if(offenders)
  message(FATAL_ERROR "${PROGRAM} links graphics:${offenders}")
endif()
