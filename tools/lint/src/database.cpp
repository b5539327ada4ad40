#include "database.hpp"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/TargetParser/Triple.h>

#include "paths.hpp"
#include "text.hpp"

namespace detent::lint {
namespace {

namespace tooling = clang::tooling;

llvm::Error expand_response_files(Job& job) {
    llvm::BumpPtrAllocator storage;
    llvm::SmallVector<const char*> words;
    for (const std::string& flag : job.flags) words.push_back(flag.c_str());
    llvm::cl::ExpansionContext expansion(storage, llvm::cl::TokenizeGNUCommandLine);
    if (llvm::Error error = expansion.setCurrentDir(job.folder).expandResponseFiles(words)) return error;
    job.flags = std::vector<std::string>(words.begin(), words.end());
    for (const std::string& flag : job.flags) {
        if (flag.starts_with('@')) return failure("cannot read the response file " + quoted(flag));
    }
    return llvm::Error::success();
}

// A GCC cross compiler carries its target in its name only.
std::string target_of(llvm::StringRef compiler) {
    const llvm::StringRef name = llvm::sys::path::filename(compiler);
    const llvm::StringRef triple = name.take_front(std::min({name.find("-g++"), name.find("-c++"), name.find("-gcc")}));
    return triple != name && llvm::Triple(triple).getArch() != llvm::Triple::UnknownArch ? triple.str() : "";
}

Job job_of(const tooling::CompileCommand& command) {
    Job job{resolved(command.Filename, command.Directory), command.Directory, {}};
    if (command.CommandLine.empty()) return job;
    const std::string target = target_of(command.CommandLine.front());
    if (!target.empty()) job.flags.push_back("--target=" + target);
    llvm::append_range(job.flags, llvm::drop_begin(command.CommandLine));
    return job;
}

bool is_simulation(const Job& job) {
    return llvm::any_of(job.flags, [](const std::string& flag) {
        return is_one_of(flag, "-DDETENT_SIMULATION -DDETENT_SIMULATION=* DETENT_SIMULATION");
    });
}

std::size_t shared_prefix(llvm::StringRef a, llvm::StringRef b) {
    return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

// A header has no entry, so it borrows the flags of the simulation source whose path is most like its own.
llvm::Expected<Job> job_for(const std::string& file, const std::vector<Job>& entries) {
    const std::string path = resolved(file);
    const auto rank = [&](const Job& entry) {
        return std::tuple(entry.file == path, is_simulation(entry), shared_prefix(entry.file, path));
    };
    Job job = *llvm::max_element(entries, [&](const Job& a, const Job& b) { return rank(a) < rank(b); });
    if (job.file != path && !is_header(path)) return failure(quoted(file) + " is not in the compile database");
    job.file = path;
    return job;
}

llvm::Expected<std::vector<Job>> database_jobs(const Options& options) {
    std::string path = options.build_folder;
    if (!llvm::sys::fs::is_regular_file(path)) path += "/compile_commands.json";
    if (!llvm::sys::fs::exists(path))
        return failure("there is no " + quoted(path) + "; configure with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    std::string cause;
    const auto database =
        tooling::JSONCompilationDatabase::loadFromFile(path, cause, tooling::JSONCommandLineSyntax::AutoDetect);
    if (!database) return failure("cannot read " + quoted(path) + ": " + cause);

    std::vector<Job> entries;
    for (const tooling::CompileCommand& command : database->getAllCompileCommands()) entries.push_back(job_of(command));
    if (entries.empty()) return failure(quoted(path) + " lists no sources");
    if (options.files.empty()) {
        if (llvm::any_of(entries, is_simulation)) std::erase_if(entries, std::not_fn(is_simulation));
        // The build writes this one, which holds a single number, so a folder that is only configured does not have it
        // yet.
        std::erase_if(entries, [](const Job& job) {
            return job.file.ends_with(".detent/digest.cpp") && !llvm::sys::fs::exists(job.file);
        });
        return entries;
    }
    std::vector<Job> jobs;
    for (const std::string& file : options.files) {
        llvm::Expected<Job> job = job_for(file, entries);
        if (!job) return job.takeError();
        jobs.push_back(*job);
    }
    return jobs;
}

}  // namespace

llvm::Expected<std::vector<Job>> plan_jobs(const Options& options) {
    std::vector<Job> jobs;
    if (options.build_folder.empty()) {
        for (const std::string& file : options.files) jobs.push_back({file, "", {}});
    } else if (llvm::Error error = database_jobs(options).moveInto(jobs)) {
        return error;
    }
    for (Job& job : jobs) {
        llvm::append_range(job.flags, options.compiler_flags);
        if (llvm::Error error = expand_response_files(job)) return error;
    }
    return jobs;
}

}  // namespace detent::lint
