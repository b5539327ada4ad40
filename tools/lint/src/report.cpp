#include "report.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>

#include "paths.hpp"

namespace detent::lint {
namespace {

// Paths and reasons come from users, and must neither forge a line nor steer the terminal.
std::string line_of(llvm::StringRef text) {
    std::string line;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        line += byte < 0x20 || byte == 0x7f ? "\\x" + llvm::utohexstr(byte, true, 2) : std::string(1, c);
    }
    return line + '\n';
}

std::string label_of(const Place& place) {
    return place.file + ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
}

std::string line_key(const Place& place) { return resolved(place.file) + ':' + std::to_string(place.line); }

std::string column_key(const Place& place) { return line_key(place) + ':' + std::to_string(place.column); }

}  // namespace

void Report::add(const Finding& finding) {
    const std::string headline = finding.reason + " [" + name_of(finding.rule).str() + ']';
    if (!printed_.insert(line_key(finding.place) + ' ' + headline).second) return;
    // Two instantiations may word one finding differently.
    const std::string place = column_key(finding.place) + ' ' + name_of(finding.rule).str();
    if (!finding.trail.empty() && !printed_.insert(place).second) return;
    std::string text = line_of(label_of(finding.place) + ": error: " + headline) + line_of("note: " + finding.advice);
    for (const Note& note : finding.trail) text += line_of(label_of(note.place) + ": note: " + note.text);
    llvm::errs() << text;
}

void Report::waiver_used(const Place& place, Rule rule) {
    used_waivers_.insert(column_key(place));
    waived_rules_.insert(rule);
}

void Report::waiver_in_doubt(const Finding& finding) { doubtful_waivers_.emplace(column_key(finding.place), finding); }

void Report::settle_waivers() {
    for (const auto& [key, finding] : doubtful_waivers_) {
        if (!used_waivers_.contains(key)) add(finding);
    }
}

void print_error(llvm::StringRef cause) { llvm::errs() << line_of("detent-lint: error: " + cause.str()); }

}  // namespace detent::lint
