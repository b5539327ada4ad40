#include <detent/address.hpp>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace detent {
namespace {

constexpr std::size_t max_host_size = 253;

bool is_host_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' || c == '-' ||
           c == '_';
}

std::string dotted(const sockaddr* address) {
    sockaddr_in ipv4{};
    std::memcpy(&ipv4, address, sizeof ipv4);
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &ipv4.sin_addr, text.data(), text.size());
    return text.data();
}

}  // namespace

std::string Address::text() const { return host + ":" + std::to_string(port); }

Result<Address> parse_address(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return Error{"the address has no port; write HOST:PORT"};
    const std::string_view host = text.substr(0, colon);
    const std::string_view port = text.substr(colon + 1);
    if (host.empty() || host.size() > max_host_size || !std::ranges::all_of(host, is_host_character)) {
        return Error{"the host is not a name or an IPv4 address; write HOST:PORT, such as 127.0.0.1:7777"};
    }
    Address address{std::string(host)};
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), address.port);
    if (error != std::errc{} || end != port.data() + port.size()) {
        return Error{"the port is not a number from 0 to 65535"};
    }
    return address;
}

Result<Address> resolve(const Address& address) {
    addrinfo hints{};
    hints.ai_family = AF_INET;
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(address.host.c_str(), nullptr, &hints, &found); error != 0) {
        return Error{"cannot find an IPv4 address for " + address.host + ": " + gai_strerror(error)};
    }
    Address resolved{dotted(found->ai_addr), address.port};
    freeaddrinfo(found);
    return resolved;
}

std::string local_host() {
    std::string host = "127.0.0.1";
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) return host;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        const bool outward = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
        if (outward && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET) {
            host = dotted(each->ifa_addr);
            break;
        }
    }
    freeifaddrs(interfaces);
    return host;
}

}  // namespace detent
