#include "flags.hpp"

#include "paths.hpp"
#include "text.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef kept_with_value =
    "-I -D -U -isystem -iquote -idirafter -isysroot -imacros -iframework -F --sysroot -target -arch -cxx-isystem "
    "-stdlib++-isystem -resource-dir";
constexpr llvm::StringRef dropped_with_value =
    "-o -MF -MT -MQ -MJ -x -include-pch -Xlinker -Xassembler -mllvm --param -dumpbase -dumpdir";
constexpr llvm::StringRef kept_alone =
    "-I* -D* -U* -isystem* -iquote* -idirafter* -isysroot* -imacros* --sysroot=* --target=* -std=* --std=* -stdlib=* "
    "--gcc-toolchain=* --gcc-install-dir=* -resource-dir=* -nostdinc* -nostdlibinc -pthread -O -O0 -O1 -O2 -O3 -Os -Oz "
    "-Og -f*exceptions -f*rtti -f*signed-char -f*char8_t -fshort-enums -fshort-wchar -fms-* -fdeclspec -ffreestanding "
    "-fconstexpr-depth=* -fconstexpr-steps=* -ftemplate-depth* -fbracket-depth=* -f*operator-names "
    "-fexperimental-library "
    "-m32 -m64 -march=* -mcpu=* -mfpu=* -mfloat-abi=* -msse -msse2 -msse3 -mssse3 -msse4* -mavx -mavx2 -mavx512* -mfma "
    "-mf16c -mbmi* -mpopcnt -mlzcnt -mrdrnd -mrdseed -msimd128";
constexpr llvm::StringRef gcc_only = "-fnon-call-exceptions -fno-non-call-exceptions -f*delete-dead-exceptions";

}  // namespace

std::vector<std::string> parser_command(const Job& job) {
    const bool is_c = job.file.ends_with(".c");
    // The step limit is GCC's, which is far above Clang's.
    std::vector<std::string> command{
        DETENT_CLANG_DRIVER, "-resource-dir",          DETENT_CLANG_RESOURCES,       "-fsyntax-only",
        "-Wno-everything",   "-fno-caret-diagnostics", "-fconstexpr-steps=33554432", is_c ? "-std=c17" : "-std=c++20"};
    std::vector<std::string> flags = job.flags;
    std::erase_if(flags, [](const std::string& flag) { return flag == "-Xclang" || flag == "-Xpreprocessor"; });
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const std::string& flag = flags[i];
        const bool has_next = i + 1 < flags.size();
        if (flag == "-include" && has_next) {
            // Past the driver, which would swap the header for GCC's precompiled copy of it.
            command.insert(command.end(), {"-Xclang", flag, "-Xclang", flags[++i]});
        } else if (is_one_of(flag, kept_with_value) && has_next) {
            command.insert(command.end(), {flag, flags[++i]});
        } else if (is_one_of(flag, dropped_with_value)) {
            ++i;
        } else if (is_one_of(flag, kept_alone) && !is_one_of(flag, gcc_only)) {
            command.push_back(flag);
        }
    }
    command.insert(command.end(), {"-x", is_c ? "c" : is_header(job.file) ? "c++-header" : "c++", job.file});
    return command;
}

}  // namespace detent::lint
