# Defines detent_clang: Clang's libraries and headers, version 19 or newer.
# Clang's own CMake package is not used, since it fails unless every one of Clang's tools is installed as well.

function(detent_ask_llvm program question answer)
  execute_process(COMMAND "${program}" --${question} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(${answer} "${text}" PARENT_SCOPE)
endfunction()

function(detent_llvm_is_usable usable program)
  detent_ask_llvm("${program}" version version)
  detent_ask_llvm("${program}" includedir headers)
  if(version VERSION_LESS 19 OR NOT EXISTS "${headers}/clang/Tooling/Tooling.h" OR NOT EXISTS "${headers}/llvm/ADT")
    set(${usable} FALSE PARENT_SCOPE)
  endif()
endfunction()

set(names)
foreach(major RANGE 19 30)
  list(APPEND names llvm-config-${major})
endforeach()
find_program(DETENT_LLVM_CONFIG NAMES ${names} llvm-config VALIDATOR detent_llvm_is_usable
  DOC "llvm-config of the LLVM that detent-lint is built on")

if(DETENT_LLVM_CONFIG)
  foreach(question version includedir libdir bindir)
    detent_ask_llvm("${DETENT_LLVM_CONFIG}" ${question} llvm_${question})
  endforeach()
  string(REGEX MATCH "^[0-9]+" llvm_major "${llvm_version}")
  find_library(clang_library clang-cpp PATHS "${llvm_libdir}" NO_DEFAULT_PATH NO_CACHE)
  find_library(llvm_library NAMES LLVM-${llvm_major} LLVM PATHS "${llvm_libdir}" NO_DEFAULT_PATH NO_CACHE)
  find_path(clang_resources include/stddef.h NO_DEFAULT_PATH NO_CACHE
    PATHS "${llvm_libdir}/clang/${llvm_major}" "${llvm_bindir}/../lib/clang/${llvm_major}")
endif()
if(NOT clang_library OR NOT llvm_library OR NOT clang_resources)
  message(FATAL_ERROR
    "detent-lint needs the development files of Clang 19 or newer. On Debian, install libclang-19-dev, "
    "libclang-cpp19-dev and llvm-19-dev; elsewhere, set DETENT_LLVM_CONFIG to your llvm-config. "
    "-DDETENT_LINT=OFF builds without the linter, and so without its protection.")
endif()

add_library(detent_clang INTERFACE IMPORTED)
target_include_directories(detent_clang INTERFACE "${llvm_includedir}")
target_link_libraries(detent_clang INTERFACE "${clang_library}" "${llvm_library}")
target_compile_definitions(detent_clang INTERFACE
  "DETENT_CLANG_DRIVER=\"${llvm_bindir}/clang++\"" "DETENT_CLANG_RESOURCES=\"${clang_resources}\"")
