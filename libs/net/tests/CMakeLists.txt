find_package(nlohmann_json REQUIRED)

add_library(net_test_support STATIC relay.cpp)
target_include_directories(net_test_support PUBLIC .)
target_link_libraries(net_test_support PUBLIC detent::net)

detent_add_tests(net_tests
  SOURCES credentials_test.cpp session_test.cpp udp_guards_test.cpp udp_transport_test.cpp
  LINKS net_test_support nlohmann_json::nlohmann_json)
target_include_directories(net_tests PRIVATE ../src)
target_compile_definitions(net_tests PRIVATE "NOISE_VECTORS=\"${PROJECT_SOURCE_DIR}/../shared/noise/nkpsk0.json\"")
