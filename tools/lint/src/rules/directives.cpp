#include "directives.hpp"

#include "catalogue.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef float_pragmas =
    "GCCoptimize* GCCtarget*387* GCCtarget*fma* GCCtarget*arch=* STDCFP_CONTRACTON STDCFP_CONTRACTDEFAULT "
    "STDCFENV_ROUND* STDCFENV_ACCESSON "
    "STDCCX_LIMITED_RANGEON clangfp*(on)* clangfp*(fast* clangfp*(double)* clangfp*(extended)* "
    "clangloop*vectorize(enable)* clangloop*vectorize(assume_safety)* clangloop*vectorize_width* "
    "float_control(precise,off* fp_contract(on) fenv_access(on)";

constexpr llvm::StringRef platform_macros =
    "_WIN32 _WIN64 __MINGW* __linux* __unix* __APPLE__ __ANDROID__ __FreeBSD__ __EMSCRIPTEN__ __wasm* __wasi__ "
    "__x86_64* "
    "__amd64* __i386* __aarch64__ __arm* __riscv* __s390* __powerpc* _M_X64 _M_IX86 _M_ARM* __LP64__ __SSE* __AVX* "
    "__FMA__ "
    "__ARM_* _LIBCPP_VERSION __GLIBCXX__ __OPTIMIZE__";

bool starts_directive(const SourceText& text, std::size_t index, llvm::StringRef names) {
    return text[index].kind == clang::tok::hash && text[index].starts_line && index + 1 < text.size() &&
           is_one_of(text[index + 1].text, names);
}

/// The tokens from `first` to the end of the line, without spaces and comments.
std::string rest_of_line(const SourceText& text, std::size_t first) {
    std::string line;
    for (std::size_t i = first; i < text.size() && !text[i].starts_line; ++i) {
        if (text[i].kind != clang::tok::comment) line += text[i].text;
    }
    return line;
}

void check_pragma(std::string pragma, const Word& word, Unit& unit) {
    std::erase(pragma, ' ');
    if (is_one_of(pragma, float_pragmas) &&
        !is_one_of(pragma, R"(GCCoptimize("fp-contract=off") GCCoptimize("no-fast-math"))")) {
        unit.report(Rule::fp_env, word.location, "this pragma overrides the floating-point flags of the build",
                    "remove it; detent_add_simulation() sets the flags");
    } else if (pragma.starts_with("omp") && !word.skipped) {
        unit.report(pragma.find("reduction") == std::string::npos ? Rule::environment : Rule::unstable_order,
                    word.location, "OpenMP runs this code in an order that depends on the machine", "use a plain loop");
    }
}

// Branches that Clang skipped are searched too: GCC may be the compiler that takes them.
void check_overrides(const SourceText& text, Unit& unit) {
    for (std::size_t i = 0; i + 2 < text.size(); ++i) {
        const Word& word = text[i];
        const Word& operand = text[i + 2];
        if (starts_directive(text, i, "pragma")) {
            check_pragma(rest_of_line(text, i + 2), word, unit);
        }
        if (text[i + 1].kind != clang::tok::l_paren || operand.kind != clang::tok::string_literal) continue;
        if (word.text == "_Pragma") check_pragma(operand.text.trim('"').str(), word, unit);
        const bool in_attribute =
            i >= 2 && (is_one_of(text[i - 2].text, "gnu __gnu__") ||
                       llvm::any_of(llvm::ArrayRef(text).take_front(i).take_back(8),
                                    [](const Word& before) { return before.text == "__attribute__"; }));
        if (in_attribute &&
            (is_one_of(word.text, "optimize __optimize__") ||
             (is_one_of(word.text, "target* __target*") && is_one_of(operand.text, "*387* *fma* *arch=*")))) {
            unit.report(Rule::fp_env, word.location, "this attribute overrides the floating-point flags of the build",
                        "remove it; detent_add_simulation() sets the flags");
        }
    }
}

/// The first token of code, as opposed to directives and comments, between the #if at `start` and its #endif.
const Word* code_under(const SourceText& text, std::size_t start, bool skipped_only) {
    int depth = 1;
    for (std::size_t i = start + 1; i < text.size() && depth > 0; ++i) {
        const Word& word = text[i];
        if (starts_directive(text, i, "if*")) ++depth;
        if (starts_directive(text, i, "endif")) --depth;
        const bool is_code = word.starts_line && word.kind != clang::tok::hash && word.kind != clang::tok::comment;
        if (is_code && word.text != "static_assert" && (word.skipped || !skipped_only)) return &word;
    }
    return nullptr;
}

void check_conditionals(const SourceText& text, Unit& unit) {
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (!starts_directive(text, start, "if* elif*")) continue;
        for (std::size_t i = start + 2; i < text.size() && !text[i].starts_line; ++i) {
            const bool is_clang = is_one_of(text[i].text, "__clang*");
            if (!is_clang && !is_one_of(text[i].text, platform_macros)) continue;
            if (!code_under(text, start, is_clang)) break;
            unit.report(
                Rule::environment, text[i].location,
                "the code under " + quoted(text[i].text) + " differs between builds, and only one form is checked",
                "write one form for every platform and compiler");
            break;
        }
    }
}

}  // namespace

void check_directives(const Preprocessed& record, const std::vector<SourceText>& texts, Unit& unit) {
    for (const auto& [macro, location] : record.expansions) {
        if (const std::optional<Verdict> verdict = judge_macro(macro, unit.config)) {
            unit.report(verdict->rule, location, verdict->reason, verdict->advice);
        }
    }
    for (const SourceText& text : texts) {
        check_overrides(text, unit);
        check_conditionals(text, unit);
    }
}

}  // namespace detent::lint
