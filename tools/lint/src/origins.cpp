#include "origins.hpp"

#include "paths.hpp"

namespace detent::lint {
namespace {

/// The folder `detent` that holds both sim.hpp and, at any depth, `file`. Empty if there is none.
llvm::StringRef detent_folder_of(llvm::StringRef file) {
    namespace path = llvm::sys::path;
    for (auto folder = path::parent_path(file); !folder.empty(); folder = path::parent_path(folder)) {
        if (path::filename(folder) == "detent" && llvm::sys::fs::exists(folder + "/sim.hpp")) return folder;
    }
    return {};
}

}  // namespace

Origins::Origins(const clang::SourceManager& sources, const Config& config, std::string folder,
                 const std::vector<std::string>& search_folders)
    : sources_(sources), folder_(std::move(folder)) {
    for (const std::string& entry : config.vetted_headers) {
        vetted_places_.push_back(resolved(entry, config.folder));
        // "." is the config's own folder, and must not vet the whole include path.
        if (entry.starts_with('.')) continue;
        for (const std::string& base : search_folders)
            vetted_places_.push_back(resolved(entry, resolved(base, folder_)));
    }
}

Origin Origins::of(clang::SourceLocation location) {
    if (location.isInvalid()) return Origin::outside;
    const clang::FileID file = sources_.getFileID(sources_.getFileLoc(location));
    const auto [entry, is_new] = known_.try_emplace(file);
    if (is_new) entry->second = classify(file);
    return entry->second;
}

Origin Origins::of_spelling(clang::SourceLocation location) { return of(sources_.getSpellingLoc(location)); }

Place Origins::place_of(clang::SourceLocation location) const {
    location = sources_.getFileLoc(location);
    const llvm::StringRef name = sources_.getFilename(location);
    return {folder_.empty() ? name.str() : resolved(name, folder_), sources_.getSpellingLineNumber(location),
            sources_.getSpellingColumnNumber(location)};
}

Origin Origins::classify(clang::FileID file) const {
    const clang::OptionalFileEntryRef entry = sources_.getFileEntryRefForID(file);
    if (!entry) return Origin::outside;
    // Asked at the start of the file, so that `#pragma GCC system_header` hides nothing.
    const bool is_system = sources_.isInSystemHeader(sources_.getLocForStartOfFile(file));
    if (is_system && vetted_places_.empty() && !entry->getName().contains("detent")) return Origin::outside;

    const std::string path = resolved(entry->getName(), folder_);
    for (const std::string& place : vetted_places_) {
        if (is_within(path, place)) return Origin::vetted;
    }
    const llvm::StringRef detent = detent_folder_of(path);
    if (!detent.empty() && (is_system || is_within(path, detent.str() + "/vetted"))) return Origin::vetted;
    return is_system ? Origin::outside : Origin::project;
}

}  // namespace detent::lint
