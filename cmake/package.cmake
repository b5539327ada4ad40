# Installs what find_package(detent) needs besides the libraries.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/detent")
set(source_folder "${CMAKE_INSTALL_DATADIR}/detent")
configure_package_config_file(cmake/detent-config.cmake.in detent-config.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS CMAKE_INSTALL_BINDIR source_folder)
write_basic_package_version_file(detent-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/detent-config.cmake" "${PROJECT_BINARY_DIR}/detent-config-version.cmake"
        DESTINATION "${package_folder}")

# The guards and toolchain files, and the sources that a game's platform matrix compiles for each target.
install(FILES CMakeLists.txt LICENSE DESTINATION "${source_folder}")
install(DIRECTORY cmake DESTINATION "${source_folder}" PATTERN tests EXCLUDE PATTERN tidy.sh EXCLUDE)
install(DIRECTORY libs/sim libs/harness DESTINATION "${source_folder}/libs" PATTERN tests EXCLUDE)
