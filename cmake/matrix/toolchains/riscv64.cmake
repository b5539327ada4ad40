set(triple riscv64-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-riscv64)
include("${CMAKE_CURRENT_LIST_DIR}/gcc-cross.cmake")
