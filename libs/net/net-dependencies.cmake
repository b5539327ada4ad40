# What detent::net links. Read by Detent's own build and by find_package(detent).
find_package(PkgConfig REQUIRED)
pkg_check_modules(detent_enet REQUIRED IMPORTED_TARGET GLOBAL libenet>=1.3.17)
pkg_check_modules(detent_sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium>=1.0.18)
