# `cpack` in the build folder makes one .deb with the programs, the libraries and the CMake package.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Detent authors")
set(CPACK_PACKAGE_DESCRIPTION "Libraries, build guards and tools for rollback netcode, and the Arena shooter.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends "")
if(TARGET detent_client)
  # SDL loads it at run time.
  list(APPEND depends libgl1)
endif()
if(TARGET detent-lint)
  # The linter reads Clang's own headers, which no shared library's dependencies bring in.
  get_directory_property(llvm_major DIRECTORY tools/lint DEFINITION llvm_major)
  list(APPEND depends libclang-common-${llvm_major}-dev)
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# What building a game needs. Running the programs does not.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
  g++ cmake make pkg-config libxxhash-dev libzstd-dev libenet-dev libsodium-dev libfmt-dev libspdlog-dev prometheus-cpp-dev
  libsdl2-dev libimgui-dev libstb-dev libgl-dev libopengl-dev)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}")
include(CPack)
