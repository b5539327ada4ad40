find_package(PkgConfig REQUIRED)
pkg_check_modules(detent_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd>=1.4)
