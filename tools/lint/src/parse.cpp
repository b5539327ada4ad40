#include "parse.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/CrashRecoveryContext.h>

#include "flags.hpp"
#include "rules/directives.hpp"
#include "source_text.hpp"
#include "waivers.hpp"
#include "walk.hpp"

namespace detent::lint {
namespace {

// Clang's parser and the rules both recurse once for each operand of a long expression.
constexpr unsigned stack_bytes = 512U << 20U;

std::vector<std::string> search_folders(const clang::CompilerInstance& compiler) {
    std::vector<std::string> folders;
    for (const auto& entry : compiler.getHeaderSearchOpts().UserEntries) folders.push_back(entry.Path);
    return folders;
}

// Clang goes on after an error in its command line, and then calls the run a success.
class CompileErrors : public clang::DiagnosticConsumer {
public:
    void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) override {
        DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
        if (level < clang::DiagnosticsEngine::Error) return;
        llvm::SmallString<256> text;
        if (diagnostic.getLocation().isValid()) {
            const clang::SourceManager& sources = diagnostic.getSourceManager();
            text = sources.getFileLoc(diagnostic.getLocation()).printToString(sources) + ": ";
        }
        diagnostic.FormatDiagnostic(text);
        print_error(text);
    }
};

class Consumer : public clang::ASTConsumer {
public:
    Consumer(clang::CompilerInstance& compiler, const Job& job, const Config& config, Report& report)
        : origins_(compiler.getSourceManager(), config, job.folder, search_folders(compiler)),
          unit_(compiler.getASTContext(), origins_, config),
          report_(report) {
        compiler.getPreprocessor().addPPCallbacks(record_preprocessing(preprocessed_, unit_));
    }

    // Templates keep their bodies: they may instantiate the project's own.
    bool shouldSkipFunctionBody(clang::Decl* function) override {
        return !function->isTemplated() && origins_.of(function->getLocation()) == Origin::outside;
    }

    void HandleTranslationUnit(clang::ASTContext& ast) override {
        if (ast.getDiagnostics().hasErrorOccurred()) return;
        const std::vector<SourceText> texts = read_source_texts(preprocessed_, unit_);
        check_directives(preprocessed_, texts, unit_);
        std::vector<clang::SourceRange> varying = walk(unit_);
        llvm::append_range(varying, preprocessed_.macro_definitions);
        Waivers waivers(texts, unit_, report_);
        for (const Unit::Result& result : unit_.results()) {
            if (!waivers.silence(result)) report_.add(result.finding);
        }
        waivers.report_unused(varying);
    }

private:
    Origins origins_;
    Unit unit_;
    Preprocessed preprocessed_;
    Report& report_;
};

class Action : public clang::ASTFrontendAction {
public:
    Action(const Job& job, const Config& config, Report& report) : job_(job), config_(config), report_(report) {}

    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler, llvm::StringRef) override {
        compiler.getFrontendOpts().SkipFunctionBodies = true;
        return std::make_unique<Consumer>(compiler, job_, config_, report_);
    }

private:
    const Job& job_;
    const Config& config_;
    Report& report_;
};

}  // namespace

llvm::Error check_source(const Job& job, const Config& config, Report& report) {
    const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk(llvm::vfs::createPhysicalFileSystem().release());
    if (!job.folder.empty() && disk->setCurrentWorkingDirectory(job.folder)) {
        return failure("cannot enter " + quoted(job.folder) + ", where " + quoted(job.file) + " is compiled");
    }
    bool compiled = false;
    const auto parse = [&] {
        const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions{}, disk);
        auto action = std::make_unique<Action>(job, config, report);
        clang::tooling::ToolInvocation invocation(parser_command(job), std::move(action), files.get());
        CompileErrors errors;
        invocation.setDiagnosticConsumer(&errors);
        compiled = invocation.run() && errors.getNumErrors() == 0;
    };
    llvm::CrashRecoveryContext::Enable();
    if (!llvm::CrashRecoveryContext().RunSafelyOnThread(parse, stack_bytes)) {
        return failure("could not check " + quoted(job.file) + ": the analysis crashed");
    }
    if (!compiled)
        return failure("could not check " + quoted(job.file) + ": Clang does not compile it with these flags");
    return llvm::Error::success();
}

}  // namespace detent::lint
