# What detent::client links. Read by Detent's own build and by find_package(detent).
find_package(fmt REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(detent_client_packages REQUIRED IMPORTED_TARGET GLOBAL imgui sdl2)
