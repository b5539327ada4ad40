#include <clang/Basic/Version.h>
#include <llvm/Support/raw_ostream.h>

#include "config.hpp"
#include "database.hpp"
#include "float_flags.hpp"
#include "parse.hpp"
#include "text.hpp"

namespace detent::lint {
namespace {

constexpr int exit_findings = 1;
constexpr int exit_could_not_check = 2;

int give_up(llvm::Error error) {
    print_error(llvm::toString(std::move(error)));
    return exit_could_not_check;
}

llvm::Error run_job(const Job& job, const Options& options, Report& report) {
    if (!llvm::sys::fs::is_regular_file(job.file)) return failure("cannot read " + quoted(job.file) + ": no such file");
    llvm::Expected<Config> config = options.config.empty() ? config_for(job.file) : load_config(options.config);
    if (!config) return config.takeError();
    check_float_flags(job, report);
    return check_source(job, *config, report);
}

llvm::Error write_waived(const std::string& path, const Report& report) {
    std::error_code error;
    llvm::raw_fd_ostream out(path, error);
    if (!error) {
        for (const Rule rule : report.waived_rules()) out << name_of(rule) << '\n';
        out.flush();
        error = out.error();
        out.clear_error();
    }
    return error ? failure("cannot write " + quoted(path) + ": " + error.message()) : llvm::Error::success();
}

int run(const Options& options) {
    llvm::Expected<std::vector<Job>> jobs = plan_jobs(options);
    if (!jobs) return give_up(jobs.takeError());
    Report report;
    int status = 0;
    for (const Job& job : *jobs) {
        if (llvm::Error error = run_job(job, options, report)) status = give_up(std::move(error));
    }
    if (status != 0) return status;
    if (options.files.empty()) report.settle_waivers();
    if (!options.waived.empty()) {
        if (llvm::Error error = write_waived(options.waived, report)) return give_up(std::move(error));
    }
    return report.has_findings() ? exit_findings : 0;
}

}  // namespace
}  // namespace detent::lint

int main(int argc, char** argv) {
    using namespace detent::lint;
    llvm::Expected<Options> options = parse_options({argv + 1, argv + argc});
    if (!options) return give_up(options.takeError());
    if (options->help) {
        llvm::outs() << usage();
    } else if (options->version) {
        llvm::outs() << "detent-lint " DETENT_VERSION " (Clang " CLANG_VERSION_STRING ")\n";
    } else {
        return run(*options);
    }
    return 0;
}
