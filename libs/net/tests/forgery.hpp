#pragma once

// What a holder of the invite who watches a connection can do.

#include "../src/datagram.hpp"
#include "relay.hpp"

#include <cstring>

namespace detent::test {

[[nodiscard]] inline Bytes stamped(Bytes datagram, const net::StampKey& key, std::uint32_t connect_id) {
    std::byte* place = datagram.data() + net::read_header(datagram)->size - 4;
    std::memcpy(place, &connect_id, 4);
    const std::uint32_t stamp = net::stamp(key, datagram);
    std::memcpy(place, &stamp, 4);
    return datagram;
}

[[nodiscard]] inline std::uint32_t connect_id_of(const Bytes& request) {
    return net::read_connect_request(std::span(request).subspan(net::read_header(request)->size))->connect_id;
}

}  // namespace detent::test
