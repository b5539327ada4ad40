#pragma once

#include "source_text.hpp"

namespace detent::lint {

/// The `// detent-lint: allow(RULE) reason` comments of a translation unit.
class Waivers {
public:
    /// Reports the malformed ones.
    Waivers(const std::vector<SourceText>& texts, Unit& unit, Report& report);

    /// Whether a waiver covers `result`, where it was found or in a macro that it came from.
    bool silence(const Unit::Result& result);

    /// Reports the waivers that silenced nothing. In a header, one that covers `varying` code (templates and macros)
    /// may be needed by another translation unit, so it is only put in doubt.
    void report_unused(llvm::ArrayRef<clang::SourceRange> varying);

private:
    struct Waiver {
        Rule rule{};
        Place place;
        unsigned covered_line = 0;
        clang::SourceRange covered_code;
        bool used = false;
    };

    void read(const SourceText& text, std::size_t index);
    bool silence_at(clang::SourceLocation location, Rule rule);

    Unit& unit_;
    Report& report_;
    std::vector<Waiver> waivers_;
};

}  // namespace detent::lint
