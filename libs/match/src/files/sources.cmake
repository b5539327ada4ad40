include(match-dependencies.cmake)
install(FILES match-dependencies.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/detent")

set(file_sources
  src/files/byte_source.cpp
  src/files/container.cpp
  src/files/desync_report.cpp
  src/files/diagnosis.cpp
  src/files/field_changes.cpp
  src/files/file_header.cpp
  src/files/file_parts.cpp
  src/files/flat_input.cpp
  src/files/playback.cpp
  src/files/replay_reader.cpp
  src/files/replay_writer.cpp
  src/files/schema_changes.cpp
  src/files/snapshot_file.cpp
  src/files/verify_replay.cpp)

# The file formats share little with the protocol, so the two compile side by side.
get_target_property(protocol_sources detent_match SOURCES)
set_source_files_properties(${protocol_sources} PROPERTIES UNITY_GROUP protocol)
set_source_files_properties(${file_sources} PROPERTIES UNITY_GROUP files)
set_target_properties(detent_match PROPERTIES UNITY_BUILD_MODE GROUP)

target_sources(detent_match PRIVATE ${file_sources})
target_link_libraries(detent_match PRIVATE PkgConfig::detent_zstd)
target_compile_definitions(detent_match PRIVATE "DETENT_VERSION=\"${PROJECT_VERSION}\"")
