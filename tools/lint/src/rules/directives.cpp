#include "directives.hpp"

#include "catalogue.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef float_pragmas =
    "GCCoptimize* GCCtarget*387* STDCFP_CONTRACTON STDCFP_CONTRACTDEFAULT STDCFENV_ROUND* STDCFENV_ACCESSON "
    "STDCCX_LIMITED_RANGEON clangfp*(on)* clangfp*(fast* clangfp*(double)* clangfp*(extended)* "
    "clangloop*vectorize(enable)* clangloop*vectorize(assume_safety)* clangloop*vectorize_width* "
    "float_control(precise,off* fp_contract(on) fenv_access(on)";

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
    if (is_one_of(pragma, float_pragmas)) {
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
        if (word.kind == clang::tok::hash && word.starts_line && text[i + 1].text == "pragma") {
            check_pragma(rest_of_line(text, i + 2), word, unit);
        }
        if (text[i + 1].kind != clang::tok::l_paren || operand.kind != clang::tok::string_literal) continue;
        if (word.text == "_Pragma") check_pragma(operand.text.trim('"').str(), word, unit);
        const bool in_attribute =
            i >= 2 && (is_one_of(text[i - 2].text, "gnu __gnu__") ||
                       llvm::any_of(llvm::ArrayRef(text).take_front(i).take_back(8),
                                    [](const Word& before) { return before.text == "__attribute__"; }));
        if (in_attribute && (is_one_of(word.text, "optimize __optimize__") || operand.text.contains("387"))) {
            unit.report(Rule::fp_env, word.location, "this attribute overrides the floating-point flags of the build",
                        "remove it; detent_add_simulation() sets the flags");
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
    for (const SourceText& text : texts) check_overrides(text, unit);
}

}  // namespace detent::lint
