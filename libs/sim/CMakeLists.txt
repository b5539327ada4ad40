file(GLOB headers CONFIGURE_DEPENDS include/detent/*.hpp)
set(sources
  src/any_game.cpp
  src/diff.cpp
  src/events.cpp
  src/fingerprint.cpp
  src/hash.cpp
  src/input_layout.cpp
  src/maths/angle.cpp
  src/maths/precise.cpp
  src/maths/quat.cpp
  src/maths/settle.cpp
  src/save.cpp
  src/schema.cpp
  src/script.cpp
  src/stage.cpp
  src/value.cpp
  src/vetted/assertion.cpp
  src/vetted/cpu.cpp
  src/vetted/hash_dispatch.cpp
  src/vetted/maths_avx2.cpp
  src/vetted/maths_avx512.cpp
  src/vetted/maths_dispatch.cpp
  src/vetted/xxh3_avx2.cpp
  src/vetted/xxh3_avx512.cpp
  src/vetted/xxh3_baseline.cpp)

set(avx2_sources ${sources})
set(avx512_sources ${sources})
list(FILTER avx2_sources INCLUDE REGEX "_avx2\\.cpp$")
list(FILTER avx512_sources INCLUDE REGEX "_avx512\\.cpp$")
set(x86_dispatch OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT WIN32)
  # Not on Windows, where GCC does not align the stack for wide registers.
  set(x86_dispatch ON)
  set_property(SOURCE ${avx2_sources} ${avx512_sources} APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mfma)
  set_property(SOURCE ${avx512_sources} APPEND PROPERTY COMPILE_OPTIONS -mavx512f -mavx512dq -mavx512vl -mavx512bw
    # GCC 12 warns about the deliberately undefined operand in its own AVX-512 intrinsics.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized> $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized>)
else()
  list(REMOVE_ITEM sources ${avx2_sources} ${avx512_sources})
endif()
# XXH3 is several times slower at lower levels, and a debug build still hashes every tick.
set_property(SOURCE src/vetted/xxh3_baseline.cpp src/vetted/xxh3_avx2.cpp src/vetted/xxh3_avx512.cpp
             APPEND PROPERTY COMPILE_OPTIONS -O3)

detent_add_simulation(detent_sim ${sources} ${headers})
detent_publish(sim)
set_property(TARGET detent_sim PROPERTY EXPORT_PROPERTIES DETENT_SIMULATION)
target_compile_options(detent_sim PRIVATE -fno-exceptions)
if(x86_dispatch)
  target_compile_definitions(detent_sim PRIVATE DETENT_X86_DISPATCH)
endif()

# The header alone, in a folder of its own: the host's whole include folder would break a cross compiler.
find_file(DETENT_XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file("${DETENT_XXHASH_HEADER}" xxhash/xxhash.h COPYONLY)
target_include_directories(detent_sim SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/xxhash")

if(DETENT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
