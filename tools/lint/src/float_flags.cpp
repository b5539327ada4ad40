#include "float_flags.hpp"

#include <array>

#include "text.hpp"

namespace detent::lint {
namespace {

struct FloatSetting {
    llvm::StringRef set_by;
    llvm::StringRef undone_by;
    llvm::StringRef effect;
};

constexpr std::array<FloatSetting, 15> float_settings{{
    {"-ffast-math -ffp-model=fast -ffp-model=aggressive", "-fno-fast-math -ffp-model=precise -ffp-model=strict",
     "lets the compiler rewrite arithmetic"},
    {"-Ofast", "-O -O0 -O1 -O2 -O3 -Os -Oz -Og", "lets the compiler rewrite arithmetic"},
    {"-funsafe-math-optimizations", "-fno-unsafe-math-optimizations -fno-fast-math",
     "lets the compiler rewrite arithmetic"},
    {"-fassociative-math", "-fno-associative-math -fno-unsafe-math-optimizations -fno-fast-math",
     "lets the compiler reorder sums and products"},
    {"-freciprocal-math", "-fno-reciprocal-math -fno-unsafe-math-optimizations -fno-fast-math",
     "turns divisions into multiplications"},
    {"-fno-signed-zeros", "-fsigned-zeros -fno-unsafe-math-optimizations -fno-fast-math", "loses the sign of zero"},
    {"-ffinite-math-only -fno-honor-nans -fno-honor-infinities", "-fno-finite-math-only -fno-fast-math",
     "removes tests for NaN and infinity"},
    {"-fapprox-func", "-fno-approx-func -fno-fast-math", "allows approximate square roots"},
    {"-fcx-limited-range", "-fno-cx-limited-range", "changes complex arithmetic"},
    {"-ffp-contract=fast* -ffp-contract=on", "-ffp-contract=off", "fuses multiplications and additions on some CPUs"},
    {"-mfpmath=*387* -mfpmath=both", "-mfpmath=sse", "computes on the x87, in extended precision"},
    {"-mno-sse -mno-sse2", "-msse2", "computes on the x87, in extended precision"},
    {"-ffp-eval-method=double -ffp-eval-method=extended", "-ffp-eval-method=source", "computes in extra precision"},
    {"-fsingle-precision-constant", "-fno-single-precision-constant", "rounds constants to float on GCC only"},
    {"-mdaz-ftz -fdenormal-fp-math=p*", "-mno-daz-ftz -fdenormal-fp-math=ieee", "flushes tiny numbers to zero"},
}};

std::string last_of(const Job& job, llvm::StringRef some, llvm::StringRef others) {
    for (const std::string& flag : llvm::reverse(job.flags)) {
        if (is_one_of(flag, some)) return flag;
        if (is_one_of(flag, others)) break;
    }
    return "";
}

}  // namespace

void check_float_flags(const Job& job, Report& report) {
    const auto add = [&](const std::string& flag, llvm::StringRef effect, const char* advice) {
        report.add({{job.file}, Rule::fp_env, "the compiler flag " + quoted(flag) + " " + effect.str(), advice, {}});
    };
    for (const FloatSetting& setting : float_settings) {
        const std::string flag = last_of(job, setting.set_by, setting.undone_by);
        if (!flag.empty()) add(flag, setting.effect, "remove it from the simulation and every target that links it");
    }
    const std::string narrow = last_of(job, "-m32", "-m64");
    if (!narrow.empty() && last_of(job, "-mfpmath=*", "").empty()) {
        add(narrow, "computes on the x87 by default, in extended precision", "add -msse2 -mfpmath=sse");
    }
}

}  // namespace detent::lint
