#include "waivers.hpp"

#include "paths.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef waiver_form = "write '// detent-lint: allow(RULE) reason'";

llvm::StringRef comment_body(llvm::StringRef comment) {
    if (comment.starts_with("/*")) comment.consume_back("*/");
    return comment.ltrim("/*!<").trim();
}

/// From the first to the last token of `line`, which is at or next to `text[index]`. Invalid if it has no code.
clang::SourceRange code_on_line(const SourceText& text, std::size_t index, unsigned line,
                                const clang::SourceManager& sources) {
    const auto line_at = [&](std::size_t i) { return sources.getSpellingLineNumber(text[i].location); };
    while (index > 0 && line_at(index - 1) >= line) --index;
    clang::SourceRange code;
    for (; index < text.size() && line_at(index) <= line; ++index) {
        if (line_at(index) < line || text[index].kind == clang::tok::comment) continue;
        if (code.getBegin().isInvalid()) code.setBegin(text[index].location);
        code.setEnd(text[index].location);
    }
    return code;
}

bool lies_in(clang::SourceLocation location, llvm::ArrayRef<clang::SourceRange> ranges) {
    for (const clang::SourceRange& range : ranges) {
        if (range.getBegin() <= location && location <= range.getEnd() && range.getEnd().isFileID()) return true;
    }
    return false;
}

}  // namespace

Waivers::Waivers(const std::vector<SourceText>& texts, Unit& unit, Report& report) : unit_(unit), report_(report) {
    for (const SourceText& text : texts) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i].kind == clang::tok::comment) read(text, i);
        }
    }
}

void Waivers::read(const SourceText& text, std::size_t index) {
    const Word& comment = text[index];
    llvm::StringRef body = comment_body(comment.text);
    if (!body.consume_front("detent-lint:")) return;
    const Place place = unit_.origins.place_of(comment.location);
    const auto refuse = [&](const std::string& reason, const std::string& advice) {
        report_.add({place, Rule::waiver, reason, advice, {}});
    };

    body = body.ltrim();
    if (!body.consume_front("allow(") || !body.contains(')'))
        return refuse("this waiver is malformed", waiver_form.str());
    const auto [name, reason] = body.split(')');
    const std::optional<Rule> rule = waivable_rule(name.trim());
    if (!rule)
        return refuse("this waiver names the unknown rule " + quoted(name), "the rules are " + waivable_rule_names());
    if (reason.trim(" \t:-.,;").empty()) return refuse("this waiver gives no reason", waiver_form.str());

    Waiver waiver{*rule, place, place.line, code_on_line(text, index, place.line, unit_.sources)};
    if (waiver.covered_code.isInvalid()) {
        waiver.covered_line += static_cast<unsigned>(comment.text.count('\n')) + 1;
        waiver.covered_code = code_on_line(text, index, waiver.covered_line, unit_.sources);
    }
    // The other branch of a conditional is judged by the builds that take it.
    waiver.used = comment.skipped;
    waivers_.push_back(waiver);
}

bool Waivers::silence_at(clang::SourceLocation location, Rule rule) {
    const Place place = unit_.origins.place_of(location);
    bool silenced = false;
    for (Waiver& waiver : waivers_) {
        if (waiver.rule != rule || waiver.covered_line != place.line || waiver.place.file != place.file) continue;
        silenced = waiver.used = true;
        report_.waiver_used(waiver.place, rule);
    }
    return silenced;
}

bool Waivers::silence(const Unit::Result& result) {
    const bool at_use = silence_at(result.location, result.finding.rule);
    const bool in_macro = silence_at(unit_.sources.getSpellingLoc(result.location), result.finding.rule);
    return at_use || in_macro;
}

void Waivers::report_unused(llvm::ArrayRef<clang::SourceRange> varying) {
    for (const Waiver& waiver : waivers_) {
        if (waiver.used) continue;
        const Finding finding{waiver.place,
                              Rule::waiver,
                              "this waiver of " + quoted(name_of(waiver.rule)) + " waives nothing",
                              "remove it, or put it on the finding's line or alone on the line above",
                              {}};
        const clang::SourceRange code = waiver.covered_code;
        const bool is_shared = is_header(waiver.place.file) || !unit_.sources.isInMainFile(code.getBegin());
        if (is_shared && code.isValid() && (lies_in(code.getBegin(), varying) || lies_in(code.getEnd(), varying))) {
            report_.waiver_in_doubt(finding);
        } else {
            report_.add(finding);
        }
    }
}

}  // namespace detent::lint
