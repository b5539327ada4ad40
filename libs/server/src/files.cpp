#include <detent/files.hpp>

#include <detent/player.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <thread>

namespace detent {
namespace {

constexpr int new_file_flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
constexpr mode_t new_file_mode = 0666;
constexpr int max_files_per_second = 10'000;
constexpr int max_links_followed = 40;
/// A shell starts a pipe's reader at about the same time as its writer.
constexpr std::chrono::seconds pipe_patience(2);

std::string errno_text() { return std::generic_category().message(errno); }

Error cannot(std::string_view action, const std::filesystem::path& path, const std::string& reason = errno_text()) {
    return {"cannot " + std::string(action) + " " + printable_path(path) + ": " + reason};
}

std::shared_ptr<const int> owned_descriptor(int descriptor) {
    return {new int(descriptor), [](const int* owned) {
                close(*owned);
                delete owned;
            }};
}

class FileSource final : public ByteSource {
public:
    FileSource(std::shared_ptr<const int> descriptor, std::uint64_t size)
        : descriptor_(std::move(descriptor)), size_(size) {}

    [[nodiscard]] std::uint64_t size() const override { return size_; }

    Status read(std::uint64_t offset, std::span<std::byte> bytes) override {
        for (std::size_t done = 0; done < bytes.size();) {
            const ssize_t count =
                pread(*descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
            if (count == 0) return Error{"the file shrank while it was being read"};
            if (count < 0 && errno != EINTR)
                return Error{"cannot read byte " + std::to_string(offset + done) + ": " + errno_text()};
            done += std::max<ssize_t>(count, 0);
        }
        return {};
    }

private:
    std::shared_ptr<const int> descriptor_;
    std::uint64_t size_;
};

std::string dated_stem(std::string_view name) {
    std::string stem(name.substr(0, 100));
    std::ranges::replace_if(stem, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    std::array<char, 32> date{};
    return stem.append(date.data(), std::strftime(date.data(), date.size(), "-%Y%m%d-%H%M%S", gmtime_r(&now, &utc)));
}

/// Opens STEM[-N]EXTENSION, the first that does not exist, and sets `path` to it.
int open_numbered(const std::string& stem, std::string_view extension, std::filesystem::path& path) {
    for (int count = 1;; ++count) {
        path = stem + (count > 1 ? "-" + std::to_string(count) : "") + std::string(extension);
        const int descriptor = open(path.c_str(), new_file_flags, new_file_mode);
        if (descriptor >= 0 || errno != EEXIST || count == max_files_per_second) return descriptor;
    }
}

/// A plain open() would wait for a reader for ever.
int open_pipe(const std::filesystem::path& path) {
    const auto deadline = std::chrono::steady_clock::now() + pipe_patience;
    while (true) {
        const int descriptor = open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0) fcntl(descriptor, F_SETFL, 0);
        if (descriptor >= 0 || errno != ENXIO || std::chrono::steady_clock::now() > deadline) return descriptor;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

bool write_all(int descriptor, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        bytes = bytes.subspan(std::max<ssize_t>(count, 0));
    }
    return true;
}

}  // namespace

std::string printable_path(const std::filesystem::path& path) { return printable(path.string(), 1024); }

Error in_file(const std::filesystem::path& path, const Error& error) {
    return {printable_path(path) + ": " + error.message};
}

Result<std::unique_ptr<ByteSource>> open_file(const std::filesystem::path& path) {
    // Without O_NONBLOCK, a named pipe would hang here.
    const int opened = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (opened < 0) return cannot("read", path);
    std::shared_ptr<const int> descriptor = owned_descriptor(opened);
    struct stat status{};
    if (fstat(opened, &status) != 0) return cannot("read", path);
    if (!S_ISREG(status.st_mode)) return cannot("read", path, "it is not a regular file");
    return std::unique_ptr<ByteSource>(std::make_unique<FileSource>(std::move(descriptor), status.st_size));
}

Status replace_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    std::filesystem::path target = path;
    std::error_code ignored;
    for (int links = 0; is_symlink(target, ignored); ++links) {
        if (links == max_links_followed) return cannot("write", path, "it is a loop of symbolic links");
        target = target.parent_path() / read_symlink(target, ignored);
    }
    std::filesystem::path temporary;
    const int opened = open_numbered(target.parent_path() / ".detent", ".tmp", temporary);
    if (opened < 0) return cannot("write", path);
    const std::shared_ptr<const int> descriptor = owned_descriptor(opened);
    if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(opened, old.st_mode & ACCESSPERMS);
    // Some file systems report a full disk only at the fsync.
    if (write_all(opened, bytes) && fsync(opened) == 0 && rename(temporary.c_str(), target.c_str()) == 0) return {};
    const Error error = cannot("write", path);
    unlink(temporary.c_str());
    return error;
}

OutputFile::OutputFile(int descriptor, std::filesystem::path path)
    : descriptor_(owned_descriptor(descriptor)), path_(std::move(path)) {}

Result<OutputFile> OutputFile::create(const std::filesystem::path& path) {
    int descriptor = open(path.c_str(), new_file_flags, new_file_mode);
    if (struct stat status{}; descriptor < 0 && errno == EEXIST && stat(path.c_str(), &status) == 0) {
        if (S_ISBLK(status.st_mode) || (S_ISREG(status.st_mode) && status.st_size > 0)) {
            return cannot("write", path, "it already exists, and is left as it is");
        }
        const bool is_pipe = S_ISFIFO(status.st_mode);
        descriptor = is_pipe ? open_pipe(path) : open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        if (is_pipe && descriptor < 0 && errno == ENXIO) return cannot("write", path, "nothing is reading the pipe");
    }
    if (descriptor < 0) return cannot("write", path);
    return OutputFile(descriptor, path);
}

Result<OutputFile> OutputFile::create_in(const std::filesystem::path& folder, std::string_view name,
                                         std::string_view extension) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) return cannot("make the folder", folder, failure.message());
    std::filesystem::path path;
    const int descriptor = open_numbered(folder / dated_stem(name), extension, path);
    if (descriptor < 0) return cannot("write", path);
    return OutputFile(descriptor, std::move(path));
}

Status OutputFile::append(std::span<const std::byte> bytes) const {
    return write_all(*descriptor_, bytes) ? Status{} : cannot("write", path_);
}

}  // namespace detent
