#pragma once

#include <clang/Lex/PPCallbacks.h>

#include "unit.hpp"

namespace detent::lint {

/// What the preprocessor did in the project's files.
struct Preprocessed {
    struct Expansion {
        llvm::StringRef macro;
        clang::SourceLocation location;
    };

    std::vector<clang::FileID> files;
    std::vector<Expansion> expansions;
    std::vector<clang::SourceRange> macro_definitions;
    llvm::DenseMap<clang::FileID, std::vector<clang::SourceRange>> skipped;  ///< In the order of the file.
};

/// A token as typed, before any macro is expanded.
struct Word {
    llvm::StringRef text;
    clang::SourceLocation location;
    clang::tok::TokenKind kind{};
    bool starts_line = false;
    bool skipped = false;  ///< In a conditional branch that was not taken.
};

/// The tokens of one of the project's files, comments included.
using SourceText = std::vector<Word>;

std::unique_ptr<clang::PPCallbacks> record_preprocessing(Preprocessed& record, Unit& unit);

std::vector<SourceText> read_source_texts(const Preprocessed& record, const Unit& unit);

}  // namespace detent::lint
