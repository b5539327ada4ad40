find_package(PkgConfig REQUIRED)
pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET mpfr>=4.2)

add_library(detent_maths_oracle STATIC oracle.cpp paths.cpp sweep.cpp)
target_include_directories(detent_maths_oracle PUBLIC . "${PROJECT_SOURCE_DIR}/libs/sim/src")
target_link_libraries(detent_maths_oracle PUBLIC detent::sim PkgConfig::mpfr)

get_target_property(sim_definitions detent_sim COMPILE_DEFINITIONS)
if(DETENT_X86_DISPATCH IN_LIST sim_definitions)
  target_compile_definitions(detent_maths_oracle PRIVATE DETENT_X86_DISPATCH)
  target_sources(detent_maths_oracle PRIVATE batch_512_on_avx2.cpp)
  # No 512-bit vector crosses a file's boundary, so the warning about how to pass one does not apply.
  set_property(SOURCE batch_512_on_avx2.cpp PROPERTY COMPILE_OPTIONS -mavx2 -mfma -Wno-psabi)
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
add_executable(detent-exhaustive EXCLUDE_FROM_ALL exhaustive.cpp)
target_link_libraries(detent-exhaustive PRIVATE detent_maths_oracle CLI11::CLI11 fmt::fmt Threads::Threads)
# Only the option parser is here, and it takes long to optimise.
target_compile_options(detent-exhaustive PRIVATE -O0)
