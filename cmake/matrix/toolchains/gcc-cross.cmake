# A Debian cross GCC for `triple`. Programs are static, so that an emulator needs no libraries of the target.
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${triple}")
if(NOT CMAKE_SYSTEM_NAME)
  set(CMAKE_SYSTEM_NAME Linux)
endif()
set(CMAKE_CXX_COMPILER ${triple}-g++${compiler_suffix})
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
