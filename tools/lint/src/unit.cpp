#include "unit.hpp"

namespace detent::lint {
namespace {

constexpr std::size_t max_trail = 10;

clang::SourceLocation point_of_instantiation(const clang::Decl& instance) {
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&instance)) return function->getPointOfInstantiation();
    if (const auto* variable = dyn_cast<clang::VarDecl>(&instance)) return variable->getPointOfInstantiation();
    const auto* record = dyn_cast<clang::ClassTemplateSpecializationDecl>(&instance);
    return record ? record->getPointOfInstantiation() : clang::SourceLocation();
}

}  // namespace

void Unit::report(Rule rule, clang::SourceLocation location, const std::string& reason, llvm::StringRef advice) {
    if (origins.of(location) != Origin::project) return;
    if (rule != Rule::banned && origins.of_spelling(location) == Origin::vetted) return;
    const auto [entry, is_new] =
        results_.try_emplace({sources.getFileLoc(location), sources.getSpellingLoc(location), rule});
    Result& result = entry->second;
    if (is_new) result = {location, instance, {origins.place_of(location), rule, reason, advice.str(), {}}};
    if (!result.instance) result.instance = instance;
}

void Unit::note_use(const clang::Decl& used, clang::SourceLocation location) {
    if (&used != instance) first_uses_.try_emplace(used.getCanonicalDecl(), Use{location, instance});
}

std::vector<Unit::Result> Unit::results() {
    std::vector<Result> all;
    for (auto& [key, result] : results_) {
        all.push_back(result);
        add_trail(all.back());
    }
    return all;
}

void Unit::add_trail(Result& result) {
    std::vector<Note>& trail = result.finding.trail;
    const clang::SourceLocation spelling = sources.getSpellingLoc(result.location);
    if (spelling != sources.getFileLoc(result.location) && origins.of(spelling) == Origin::project) {
        trail.push_back({origins.place_of(spelling), "expanded from the macro here"});
    }
    for (const clang::Decl* step = result.instance; step && trail.size() < max_trail;) {
        Use use = first_uses_.lookup(step->getCanonicalDecl());
        if (use.location.isInvalid()) use.location = point_of_instantiation(*step);
        if (use.location.isValid()) {
            const std::string name = instance_name(*cast<clang::NamedDecl>(step));
            trail.push_back(
                {origins.place_of(use.location), "in the instantiation of " + quoted(name) + " requested here"});
        }
        step = use.instance;
    }
}

}  // namespace detent::lint
