#include "process.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <fstream>
#include <sstream>

namespace detent::test {
namespace {

std::string text_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::vector<std::string> serving(const std::string& program, std::vector<std::string> options) {
    options.insert(options.begin(), {program, "--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0"});
    return options;
}

}  // namespace

Process::Process(std::vector<std::string> arguments) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    const int out = open((folder_ / "out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const int err = open((folder_ / "err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    id_ = fork();
    DETENT_ASSERT(out >= 0 && err >= 0 && id_ >= 0, "cannot start a process");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        if (chdir((folder_ / "").c_str()) == 0) execv(pointers.front(), pointers.data());
        _exit(127);
    }
    close(out);
    close(err);
}

Process::~Process() {
    signal(SIGKILL);
    wait();
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    }
    return status_;
}

std::optional<int> Process::wait() {
    static_cast<void>(eventually([this] { return status().has_value(); }));
    return status_;
}

std::string Process::out() const { return text_of(folder_ / "out"); }

std::string Process::err() const { return text_of(folder_ / "err"); }

bool Process::logs(std::string_view text) const {
    return eventually([&] { return err().find(text) != std::string::npos; });
}

ServerProcess::ServerProcess(const std::string& program, std::vector<std::string> options)
    : Process(serving(program, std::move(options))) {
    const bool started = eventually([this] { return out().ends_with('\n') || status(); }) && !status();
    DETENT_ASSERT(started && logs("/metrics\n"), err().c_str());
    invite_ = *parse_invite(out());
    const std::string log = err();
    constexpr std::string_view before_port = "http://127.0.0.1:";
    metrics_port_ = static_cast<std::uint16_t>(std::stoi(log.substr(log.find(before_port) + before_port.size())));
}

std::string ServerProcess::metrics() const {
    const int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{AF_INET, htons(metrics_port_), {htonl(INADDR_LOOPBACK)}, {}};
    constexpr std::string_view request = "GET /metrics HTTP/1.0\r\n\r\n";
    std::string page;
    if (connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
        send(connection, request.data(), request.size(), MSG_NOSIGNAL) > 0) {
        std::array<char, 4096> buffer;
        for (ssize_t size = 0; (size = recv(connection, buffer.data(), buffer.size(), 0)) > 0;) {
            page.append(buffer.data(), size);
        }
    }
    close(connection);
    return page;
}

double ServerProcess::metric(const std::string& name) const {
    const std::string page = metrics();
    const std::size_t line = page.find('\n' + name + ' ');
    return line == std::string::npos ? NAN : std::stod(page.substr(line + name.size() + 2));
}

}  // namespace detent::test
