// What reads a datagram from a stranger, before ENet does.

#include "libs/net/src/datagram.hpp"
#include "fuzz.hpp"

using namespace detent;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span<const std::byte> datagram = fuzz::as_bytes(data, size);
    const bool is_refusal = net::read_refusal(datagram, 0).has_value();
    const std::optional<net::DatagramHeader> header = net::read_header(datagram);
    if (!header) return 0;
    DETENT_ASSERT(!is_refusal, "a refusal passes for one of ENet's datagrams");
    static_cast<void>(net::has_stamp({}, datagram, *header, 1));

    const std::span<const std::byte> commands = datagram.subspan(header->size);
    const bool is_request = net::read_connect_request(commands).has_value();
    DETENT_ASSERT(!(net::count_messages(commands, {0, net::window_to_server}) && is_request),
                  "a request passes as a peer's datagram");
    return 0;
}
