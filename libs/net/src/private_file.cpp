#include "private_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace detent::net {
namespace {

Result<std::optional<std::string>> read_opened(int file, const std::filesystem::path& path) {
    struct stat status{};
    if (fstat(file, &status) != 0) return file_error("read", path);
    if (!S_ISREG(status.st_mode)) return Error{path.string() + " is not a regular file"};
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        return Error{path.string() + " holds a secret but is open to other users; give it mode 0600 with chmod"};
    }
    std::string text(max_private_file_size + 1, '\0');
    const ssize_t size = read(file, text.data(), text.size());
    if (size < 0) return file_error("read", path);
    text.resize(size);
    if (text.size() > max_private_file_size) {
        return Error{path.string() + " is longer than " + std::to_string(max_private_file_size) + " bytes"};
    }
    return std::optional(text);
}

}  // namespace

Result<std::optional<std::string>> read_private_file(const std::filesystem::path& path) {
    // Without O_NONBLOCK, a named pipe would hang here.
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 && errno == ENOENT) return std::optional<std::string>();
    if (file < 0) return file_error("read", path);
    auto text = read_opened(file, path);
    close(file);
    return text;
}

Status write_private_file(const std::filesystem::path& path, std::string_view text) {
    std::string temporary = path.string() + ".XXXXXX";
    const int file = mkostemp(temporary.data(), O_CLOEXEC);
    if (file < 0) return file_error("write", path);
    errno = ENOSPC;  // A short write sets none.
    const bool written = write(file, text.data(), text.size()) == std::ssize(text) && fsync(file) == 0 &&
                         rename(temporary.c_str(), path.c_str()) == 0;
    Status status = written ? Status{} : file_error("write", path);
    close(file);
    if (!written) unlink(temporary.c_str());
    return status;
}

std::string_view take_line(std::string_view& text, std::string_view label) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line.substr(line.starts_with(label) ? label.size() : line.size());
}

Error file_error(std::string_view action, const std::filesystem::path& path) {
    const std::string reason = std::generic_category().message(errno);
    return Error{"cannot " + std::string(action) + " " + path.string() + ": " + reason};
}

}  // namespace detent::net
