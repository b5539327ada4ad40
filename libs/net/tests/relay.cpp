#include "relay.hpp"

#include <detent/wire_overhead.hpp>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <thread>

namespace detent::test {
namespace {

sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    return address;
}

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

}  // namespace

Time real_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

bool eventually(const std::function<bool()>& step) {
    for (const Time limit = real_time() + std::chrono::minutes(1); real_time() < limit;) {
        if (step()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return false;
}

LoopbackSocket::LoopbackSocket() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = loopback(0);
    DETENT_ASSERT(socket_ >= 0 && bind(socket_, generic(address), sizeof address) == 0, "cannot bind to loopback");
    const int buffer_size = 4 << 20;
    setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &buffer_size, sizeof buffer_size);
}

LoopbackSocket::~LoopbackSocket() { close(socket_); }

std::uint16_t LoopbackSocket::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket_, generic(address), &size);
    return ntohs(address.sin_port);
}

void LoopbackSocket::send(std::uint16_t port, std::span<const std::byte> bytes) const {
    sockaddr_in address = loopback(port);
    sendto(socket_, bytes.data(), bytes.size(), 0, generic(address), sizeof address);
}

std::optional<LoopbackSocket::Received> LoopbackSocket::receive() const {
    std::array<std::byte, 2048> buffer;
    sockaddr_in sender{};
    socklen_t sender_size = sizeof sender;
    const ssize_t size = recvfrom(socket_, buffer.data(), buffer.size(), 0, generic(sender), &sender_size);
    if (size < 0) return std::nullopt;
    return Received{{buffer.begin(), buffer.begin() + size}, ntohs(sender.sin_port)};
}

Invite Relay::invite() const { return {{"127.0.0.1", front_.port()}, server_.server_key, server_.secret}; }

void Relay::pump() {
    while (const auto received = front_.receive()) {
        client_port_ = received->port;
        hold(from_client.emplace_back(received->bytes), true);
    }
    while (const auto received = back_.receive()) hold(from_server.emplace_back(received->bytes), false);

    for (; !held_.empty() && held_.begin()->first <= real_time(); held_.erase(held_.begin())) {
        const auto& [bytes, to_server] = held_.begin()->second;
        if (to_server) {
            send_to_server(bytes);
        } else {
            send_to_client(bytes);
        }
    }
}

void Relay::hold(const Bytes& bytes, bool to_server) {
    match::Bottleneck& queue = queues_[to_server ? 1 : 0];
    if (rng_.unit() < conditions.loss || queue.is_full(real_time())) return;
    const Time departure = queue.pass(real_time(), wire::ip_and_udp_headers + bytes.size(), conditions);
    for (int copies = rng_.unit() < conditions.duplication ? 2 : 1; copies > 0; --copies) {
        const Time jitter(rng_.between(-conditions.jitter.count(), conditions.jitter.count()));
        held_.emplace(departure + conditions.round_trip / 2 + jitter, std::pair(bytes, to_server));
    }
}

}  // namespace detent::test
