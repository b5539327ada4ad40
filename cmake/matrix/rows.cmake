# The configurations of the platform matrix. The first is the reference for the others.
#   row(NAME TOOLCHAIN FLAGS PACKAGES) must give the reference's hash.
#   control(...) is built with FLAGS in place of Detent's float flags, and must give another.

set(clang "clang-19 lld-19 libc++-19-dev libc++abi-19-dev")
set(wasm "clang-19 lld-19 libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc nodejs")

row(x86-64-gcc        x86-64-gcc   "-O2"                   "g++ libxxhash-dev")
row(x86-64-gcc-O0     x86-64-gcc   "-O0"                   "g++")
row(x86-64-gcc-v3     x86-64-gcc   "-O3 -march=x86-64-v3"  "g++")
row(x86-64-clang      x86-64-clang "-O2"                   "${clang}")
row(x86-64-clang-O0   x86-64-clang "-O0"                   "${clang}")
row(arm64             arm64        "-O2"                   "g++-aarch64-linux-gnu qemu-user")
row(arm64-v8.3        arm64        "-O2 -march=armv8.3-a"  "g++-aarch64-linux-gnu qemu-user")
row(arm32             arm32        "-O2"                   "g++-arm-linux-gnueabihf qemu-user")
row(riscv64           riscv64      "-O2"                   "g++-riscv64-linux-gnu qemu-user")
row(s390x             s390x        "-O2"                   "g++-s390x-linux-gnu qemu-user")
row(x86-32            x86-32       "-O2"                   "g++-i686-linux-gnu")
row(windows           windows      "-O2"                   "g++-mingw-w64-x86-64-posix wine wine64")
row(wasm32            wasm32       "-O2"                   "${wasm}")
control(control-x87   x86-32       "-O2 -mfpmath=387"      "g++-i686-linux-gnu")
control(control-fused arm64        "-O2 -ffp-contract=fast" "g++-aarch64-linux-gnu qemu-user")
