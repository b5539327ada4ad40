#include "commands.hpp"

#include <detent/player.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace detent::command {
namespace {

namespace fs = std::filesystem;

struct TemplateFile {
    std::string_view path;
    std::string_view text;
};

constexpr std::array template_files{
#include "template_files.inc"
};

/// The template is a working game under this name.
constexpr std::string_view template_name = "starter";
constexpr std::size_t longest_game_name = 64;

std::string shown(const fs::path& path) { return printable(path.string(), 4096); }

/// The name becomes part of CMake targets, program names and a C++ string.
Status check_game_name(const std::string& name) {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    };
    const bool well_spelt = std::ranges::all_of(name, [&](char c) { return is_plain(c) || c == '-' || c == '_'; });
    if (name.empty() || name.size() > longest_game_name || !well_spelt || !is_plain(name.front())) {
        return Error{
            fmt::format("'{}' cannot name a game: use up to {} ASCII letters, digits, '-' and '_', as in my-game",
                        shown(name), longest_game_name)};
    }
    if (name == "detent") return Error{"'detent' cannot name a game, since its targets would clash with Detent's own"};
    return {};
}

std::string renamed(std::string_view text, std::string_view name) {
    std::string result;
    for (std::size_t at = text.find(template_name); at != std::string_view::npos; at = text.find(template_name)) {
        result.append(text.substr(0, at)).append(name);
        text.remove_prefix(at + template_name.size());
    }
    return result.append(text);
}

Status write_game(const fs::path& folder, std::string_view name) {
    for (const TemplateFile& file : template_files) {
        const fs::path path = folder / file.path;
        std::error_code error;
        fs::create_directories(path.parent_path(), error);
        std::ofstream out(path, std::ios::binary);
        out << renamed(file.text, name) << std::flush;
        if (!error && !out) error.assign(errno, std::generic_category());
        if (error) return Error{fmt::format("cannot write {}: {}", shown(path), error.message())};
    }
    return {};
}

void print_next_steps(const fs::path& folder, std::string_view name) {
    std::error_code error;
    const fs::path home = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
    const bool installed = fs::exists(home / DETENT_PACKAGE_FOLDER, error);
    fmt::print("Created the game {}. Next:\n\n", name);
    if (!installed) fmt::print("    cmake --install {:?} --prefix ~/detent\n", home.string());
    fmt::print(
        "    cd {:?}\n"
        "    cmake -B build -DCMAKE_PREFIX_PATH={}\n"
        "    cmake --build build --parallel\n"
        "    build/{}-client\n",
        folder.string(), installed ? fmt::format("{:?}", home.string()) : "$HOME/detent", name);
}

Result<int> create_game(const std::string& argument) {
    fs::path folder = fs::path(argument).lexically_normal();
    if (!folder.has_filename()) folder = folder.parent_path();
    const std::string name = folder.filename().string();
    if (const Status valid = check_game_name(name); !valid) return valid.error();

    // Only a folder that this call creates is written to, so nothing can be overwritten.
    std::error_code error;
    if (!fs::create_directory(folder, error)) {
        if (!error || error == std::errc::file_exists)
            return Error{shown(folder) + " exists already; nothing was changed"};
        return Error{fmt::format("cannot create {}: {}", shown(folder), error.message())};
    }
    if (const Status written = write_game(folder, name); !written) {
        fs::remove_all(folder, error);
        return written.error();
    }
    print_next_steps(folder, name);
    return exit_success;
}

}  // namespace

void add_new_command(Command parent) {
    const Command command = parent.subcommand(
        "new", "Creates a small, whole online game to start from: simulation, server, client, tool and tests.",
        "detent new my-game");
    const auto name = std::make_shared<std::string>();
    command.option("NAME", *name, "The game's name, and the folder to create").required();
    command.action([name] { return create_game(*name); });
}

}  // namespace detent::command
