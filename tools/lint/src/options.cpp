#include "options.hpp"

#include "text.hpp"

namespace detent::lint {
namespace {

std::string* value_of(Options& options, llvm::StringRef name) {
    if (name == "--config") return &options.config;
    if (name == "--waived") return &options.waived;
    return name == "-p" ? &options.build_folder : nullptr;
}

}  // namespace

llvm::Expected<Options> parse_options(llvm::ArrayRef<char*> arguments) {
    Options options;
    while (!arguments.empty()) {
        const llvm::StringRef argument = arguments.front();
        arguments = arguments.drop_front();
        if (argument == "--") {
            options.compiler_flags.assign(arguments.begin(), arguments.end());
            break;
        }
        const auto [name, joined] = argument.split('=');
        if (std::string* value = value_of(options, name)) {
            *value = joined;
            if (name == argument && !arguments.empty()) {
                *value = arguments.front();
                arguments = arguments.drop_front();
            }
            if (value->empty() || *value == "--") return failure(name + " needs a value");
        } else if (argument == "-h" || argument == "--help") {
            options.help = true;
        } else if (argument == "--version") {
            options.version = true;
        } else if (argument.starts_with("-")) {
            return failure("unknown option " + quoted(argument) + "; compiler flags go after '--'");
        } else {
            options.files.push_back(argument.str());
        }
    }
    if (!options.help && !options.version && options.files.empty() && options.build_folder.empty()) {
        return failure("name a file to check, or a build folder with -p; --help shows an example");
    }
    return options;
}

llvm::StringRef usage() {
    return R"(Finds code that could make a simulation give different results on two machines.

usage: detent-lint [OPTIONS] FILE... -- COMPILER_FLAGS
       detent-lint [OPTIONS] -p BUILD_DIR [FILE...]

  -p BUILD_DIR    take the flags from BUILD_DIR/compile_commands.json; with no FILE, check every simulation source
  --config FILE   bans and vetted libraries (default: the nearest detent-guards.json above each source)
  --waived OUT    write the rules for which a waiver was used to OUT, one a line
  -h, --help      print this text
  --version       print the version

example: detent-lint sim/combat.cpp -- -Iinclude -DNDEBUG

Waive one finding with a comment on its line, or alone on the line above:
  // detent-lint: allow(RULE) reason

Findings go to standard error. Exits with 0 if there are none, 1 if there are, and 2 if it could not check.
)";
}

}  // namespace detent::lint
