# What detent::server links. Read by Detent's own build and by find_package(detent).
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(prometheus-cpp REQUIRED)
find_package(Threads REQUIRED)
