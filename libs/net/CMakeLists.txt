include(net-dependencies.cmake)
install(FILES net-dependencies.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/detent")

detent_add_library(net
  src/address.cpp
  src/channel_cipher.cpp
  src/datagram.cpp
  src/guarded_host.cpp
  src/identity.cpp
  src/invite.cpp
  src/noise.cpp
  src/outbox.cpp
  src/private_file.cpp
  src/resume_file.cpp
  src/session.cpp
  src/sodium_bytes.cpp
  src/udp_transport.cpp)
target_link_libraries(detent_net PUBLIC detent::match PRIVATE PkgConfig::detent_enet PkgConfig::detent_sodium)

if(DETENT_BUILD_TESTS)
  add_subdirectory(tests)
endif()
