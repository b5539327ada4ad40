set(triple s390x-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-s390x)
include("${CMAKE_CURRENT_LIST_DIR}/gcc-cross.cmake")
