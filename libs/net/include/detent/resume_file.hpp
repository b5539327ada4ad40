#pragma once

#include <detent/any_match_client.hpp>
#include <detent/invite.hpp>

#include <filesystem>

namespace detent {

/// `$XDG_STATE_HOME/detent/GAME`, or else `~/.local/state/detent/GAME`.
[[nodiscard]] Result<std::filesystem::path> default_resume_folder(std::string_view game);

/// Keeps a client's resume token across restarts, in a file of mode 0600.
///
///     auto file = ResumeFile::open(folder, invite, options.name);
///     if (file) (*file)->attach(options);
///
/// There is a file for each server and player name, locked while a client runs. A second client of the same name gets
/// a file of its own, so it never takes a running client's seat.
class ResumeFile {
public:
    /// Creates the folder if need be, and clears it of tokens that are more than a week old.
    [[nodiscard]] static Result<std::unique_ptr<ResumeFile>> open(const std::filesystem::path& folder,
                                                                  const Invite& invite, std::string_view player_name);
    ResumeFile(const ResumeFile&) = delete;
    ResumeFile& operator=(const ResumeFile&) = delete;
    /// Removes the file if it holds no token.
    ~ResumeFile();

    /// Gives `options` the stored token, and an `on_seated` that stores the next. This must outlive the client.
    /// A token that cannot be stored costs only the seat after a crash, so that failure is not reported.
    void attach(MatchClientOptions& options);

    /// Empty if there is none, or if the file was damaged.
    [[nodiscard]] const std::optional<ResumeToken>& token() const { return token_; }
    Status store(const ResumeToken& token);
    /// For after leave().
    void forget() { token_.reset(); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    ResumeFile(std::filesystem::path path, int file);

    std::filesystem::path path_;
    int file_;
    std::optional<ResumeToken> token_;
};

/// The token in the text of a resume file.
[[nodiscard]] std::optional<ResumeToken> parse_resume_token(std::string_view text);

}  // namespace detent
