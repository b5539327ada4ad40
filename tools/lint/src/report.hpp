#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rule.hpp"

namespace detent::lint {

struct Place {
    std::string file;
    unsigned line = 1;
    unsigned column = 1;
};

struct Note {
    Place place;
    std::string text;
};

struct Finding {
    Place place;
    Rule rule{};
    std::string reason;
    std::string advice;
    std::vector<Note> trail;  ///< The macro and the instantiations that led here.
};

/// Gathers the results of a run. A finding in a header is printed once, however many sources include it.
class Report {
public:
    void add(const Finding& finding);

    /// Records that the waiver at `place` silenced a finding.
    void waiver_used(const Place& place, Rule rule);

    /// Keeps the finding for a waiver that this source did not need but another might.
    void waiver_in_doubt(const Finding& finding);

    /// Adds the findings for the doubtful waivers that no source used. Call it once every source has been checked.
    void settle_waivers();

    [[nodiscard]] bool has_findings() const { return !printed_.empty(); }
    [[nodiscard]] const std::set<Rule>& waived_rules() const { return waived_rules_; }

private:
    std::set<std::string> printed_;
    std::set<std::string> used_waivers_;
    std::map<std::string, Finding> doubtful_waivers_;
    std::set<Rule> waived_rules_;
};

/// Says on standard error why something could not be checked.
void print_error(llvm::StringRef cause);

}  // namespace detent::lint
