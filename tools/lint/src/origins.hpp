#pragma once

#include <clang/Basic/SourceManager.h>

#include "config.hpp"
#include "report.hpp"

namespace detent::lint {

enum class Origin {
    project,  ///< Held to the rules.
    vetted,   ///< Free to use, and never the place of a finding.
    outside,  ///< The compiler and system headers. Each use is judged.
};

/// Tells whose code a source location is.
class Origins {
public:
    /// `folder` is the compiler's working folder, and `search_folders` is its include path.
    Origins(const clang::SourceManager& sources, const Config& config, std::string folder,
            const std::vector<std::string>& search_folders);

    /// For a location in a macro, the origin of the file that uses the macro.
    Origin of(clang::SourceLocation location);

    /// The origin of the file in which the token was typed, which for a macro is the file that defines it.
    Origin of_spelling(clang::SourceLocation location);

    [[nodiscard]] Place place_of(clang::SourceLocation location) const;

private:
    [[nodiscard]] Origin classify(clang::FileID file) const;

    const clang::SourceManager& sources_;
    std::string folder_;
    std::vector<std::string> vetted_places_;
    llvm::DenseMap<clang::FileID, Origin> known_;
};

}  // namespace detent::lint
