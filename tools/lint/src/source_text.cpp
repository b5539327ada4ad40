#include "source_text.hpp"

#include <clang/Lex/Lexer.h>
#include <clang/Lex/MacroInfo.h>

namespace detent::lint {
namespace {

class Recorder : public clang::PPCallbacks {
public:
    Recorder(Preprocessed& record, Unit& unit) : record_(record), unit_(unit) {}

    void FileChanged(clang::SourceLocation start, FileChangeReason reason, clang::SrcMgr::CharacteristicKind,
                     clang::FileID) override {
        if (reason != EnterFile || !is_project(start)) return;
        const clang::FileID file = unit_.sources.getFileID(start);
        if (!llvm::is_contained(record_.files, file)) record_.files.push_back(file);
    }

    void MacroExpands(const clang::Token& name, const clang::MacroDefinition&, clang::SourceRange,
                      const clang::MacroArgs*) override {
        if (is_project(name.getLocation())) {
            record_.expansions.push_back({name.getIdentifierInfo()->getName(), name.getLocation()});
        }
    }

    void MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) override {
        if (is_project(name.getLocation())) {
            record_.macro_definitions.emplace_back(name.getLocation(),
                                                   directive->getMacroInfo()->getDefinitionEndLoc());
        }
    }

    void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) override {
        if (is_project(range.getBegin())) record_.skipped[unit_.sources.getFileID(range.getBegin())].push_back(range);
    }

private:
    bool is_project(clang::SourceLocation location) { return unit_.origins.of(location) == Origin::project; }

    Preprocessed& record_;
    Unit& unit_;
};

SourceText read_source_text(clang::FileID file, const Preprocessed& record, const Unit& unit) {
    clang::Lexer lexer(file, unit.sources.getBufferOrFake(file), unit.sources, unit.ast.getLangOpts());
    lexer.SetCommentRetentionState(true);
    const std::vector<clang::SourceRange> skipped = record.skipped.lookup(file);
    auto next_skipped = skipped.begin();
    SourceText words;
    clang::Token token{};
    for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof); lexer.LexFromRawLexer(token)) {
        const clang::SourceLocation location = token.getLocation();
        const llvm::StringRef text(lexer.getBufferLocation() - token.getLength(), token.getLength());
        while (next_skipped != skipped.end() && next_skipped->getEnd() < location) ++next_skipped;
        const bool is_skipped = next_skipped != skipped.end() && next_skipped->getBegin() <= location;
        words.push_back({text, location, token.getKind(), token.isAtStartOfLine(), is_skipped});
    }
    return words;
}

}  // namespace

std::unique_ptr<clang::PPCallbacks> record_preprocessing(Preprocessed& record, Unit& unit) {
    return std::make_unique<Recorder>(record, unit);
}

std::vector<SourceText> read_source_texts(const Preprocessed& record, const Unit& unit) {
    std::vector<SourceText> texts;
    texts.reserve(record.files.size());
    for (const clang::FileID file : record.files) texts.push_back(read_source_text(file, record, unit));
    return texts;
}

}  // namespace detent::lint
