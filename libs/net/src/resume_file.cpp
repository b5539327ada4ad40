#include <detent/hash.hpp>
#include <detent/resume_file.hpp>

#include "private_file.hpp"
#include "sodium_bytes.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace detent {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view resume_extension = ".resume";
constexpr std::chrono::days token_lifetime{7};

void remove_old_tokens(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        if (each->path().extension() != resume_extension) continue;
        std::error_code gone;
        const fs::file_time_type written = each->last_write_time(gone);
        if (!gone && fs::file_time_type::clock::now() - written > token_lifetime) fs::remove(each->path(), gone);
    }
}

// A hash, so that a player's name never becomes part of a path.
std::string resume_file_stem(const Invite& invite, std::string_view player_name) {
    const std::string owner = net::to_base64(invite.server_key) + std::string(player_name);
    return hash_text(hash_bytes(net::bytes_of(owner))).substr(2);
}

}  // namespace

Result<fs::path> default_resume_folder(std::string_view game) {
    const char* state = std::getenv("XDG_STATE_HOME");
    if (state != nullptr && state[0] == '/') return fs::path(state) / "detent" / game;
    const char* home = std::getenv("HOME");
    if (home != nullptr && home[0] == '/') return fs::path(home) / ".local/state/detent" / game;
    return Error{"there is nowhere to keep the resume token: set HOME or XDG_STATE_HOME"};
}

std::optional<ResumeToken> parse_resume_token(std::string_view text) {
    ResumeToken token{};
    if (net::take_line(text, "detent-resume ") != "1") return std::nullopt;
    if (!net::from_base64(net::take_line(text, "token "), token)) return std::nullopt;
    return token;
}

Result<std::unique_ptr<ResumeFile>> ResumeFile::open(const fs::path& folder, const Invite& invite,
                                                     std::string_view player_name) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    if (error) return Error{"cannot create " + folder.string() + ": " + error.message()};
    remove_old_tokens(folder);

    const std::string stem = resume_file_stem(invite, player_name);
    for (int copy = 0; copy < max_seats; ++copy) {
        const fs::path path = folder / (stem + "-" + std::to_string(copy) + std::string(resume_extension));
        const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (file < 0) return net::file_error("open", path);
        if (flock(file, LOCK_EX | LOCK_NB) == 0) return std::unique_ptr<ResumeFile>(new ResumeFile(path, file));
        close(file);
    }
    return Error{"cannot lock a resume file in " + folder.string()};
}

ResumeFile::ResumeFile(fs::path path, int file) : path_(std::move(path)), file_(file) {
    if (const auto text = net::read_private_file(path_); text && *text) token_ = parse_resume_token(**text);
}

ResumeFile::~ResumeFile() {
    if (!token_) unlink(path_.c_str());
    close(file_);
}

void ResumeFile::attach(MatchClientOptions& options) {
    options.resume_token = token_;
    options.on_seated = [this, earlier = std::move(options.on_seated)](const ResumeToken& token) {
        static_cast<void>(store(token));
        if (earlier) earlier(token);
    };
}

Status ResumeFile::store(const ResumeToken& token) {
    // In place, because the lock belongs to this file and would not pass to a replacement.
    const std::string text = "detent-resume 1\ntoken " + net::to_base64(token) + "\n";
    if (fchmod(file_, S_IRUSR | S_IWUSR) != 0 || pwrite(file_, text.data(), text.size(), 0) != std::ssize(text) ||
        ftruncate(file_, std::ssize(text)) != 0) {
        return net::file_error("write", path_);
    }
    token_ = token;
    return {};
}

}  // namespace detent
