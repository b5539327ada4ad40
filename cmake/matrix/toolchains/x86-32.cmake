set(triple i686-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/gcc-cross.cmake")
