#include "guarded_host.hpp"

#include <detent/wire_overhead.hpp>

#include <fcntl.h>
#include <poll.h>

#include <cerrno>
#include <cstring>
#include <system_error>

namespace detent::net {
namespace {

using namespace std::chrono_literals;

/// The most work between two empty polls. A datagram costs 1, and a call of ENet, which visits every peer, costs more.
constexpr int poll_budget = 2048;
constexpr int service_cost = 64;
constexpr enet_uint32 datagrams_per_service = 256;  // ENet's own limit.

constexpr int refusals_per_second = 100;
constexpr int socket_buffer = 4 << 20;
constexpr enet_uint32 least_resend_margin_ms = 80;

// ENet's callbacks take no context.
thread_local GuardedHost* serviced_host = nullptr;

std::string last_system_error() { return std::generic_category().message(errno); }

Result<ENetAddress> enet_address(const Address& address) {
    const Result<Address> resolved = resolve(address);
    if (!resolved) return resolved.error();
    ENetAddress result{0, address.port};
    enet_address_set_host_ip(&result, resolved->host.c_str());
    return result;
}

bool is_in_use(const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; }

}  // namespace

Time steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

Result<GuardedHost::HostPointer> GuardedHost::create_host(std::size_t peer_count, std::uint16_t window) {
    if (enet_initialize() != 0) return Error{"ENet could not start"};
    HostPointer host(enet_host_create(nullptr, peer_count, channel_count, 0, 0), enet_host_destroy);
    if (!host) return Error{"cannot open a UDP socket: " + last_system_error()};
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, socket_buffer);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, socket_buffer);
    host->intercept = intercept;
    host->checksum = checksum;
    host->mtu = enet_mtu;
    for (ENetPeer& peer : std::span(host->peers, peer_count)) peer.mtu = enet_mtu;
    host->maximumPacketSize = enet_mtu;
    // At this limit ENet refuses even the message that the others wait for, so a full window must stay below it.
    host->maximumWaitingData = (window + datagrams_per_service) * max_datagram_size;
    return host;
}

GuardedHost::GuardedHost(HostPointer host, const StampKeys& keys, std::optional<ListenOptions> limits)
    : host_(std::move(host)),
      send_key_(limits ? keys.to_client : keys.to_server),
      receive_key_(limits ? keys.to_server : keys.to_client),
      limits_(limits),
      links_(host_->peerCount),
      handshakes_(limits ? TokenBucket(limits->handshakes_per_second, limits->max_pending) : TokenBucket()),
      refusals_(refusals_per_second, refusals_per_second) {}

Result<std::unique_ptr<GuardedHost>> GuardedHost::listen(const Address& address, const StampKeys& keys,
                                                         const ListenOptions& options) {
    if (options.max_connections < 1 || options.max_connections > ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        return Error{"max_connections must be from 1 to 4095"};
    }
    if (std::min({options.max_per_address, options.max_pending, options.handshakes_per_second,
                  options.messages_per_second}) < 1) {
        return Error{"every limit in ListenOptions must be at least 1"};
    }
    const Result<ENetAddress> local = enet_address(address);
    if (!local) return local.error();
    Result<HostPointer> host = create_host(options.max_connections, window_to_server);
    if (!host) return host.error();
    if (enet_socket_bind((*host)->socket, &*local) != 0) {
        const std::string reason = last_system_error();
        return Error{"cannot listen on " + address.text() + ": " + reason};
    }
    (*host)->duplicatePeers = options.max_per_address;
    return std::unique_ptr<GuardedHost>(new GuardedHost(std::move(*host), keys, options));
}

Result<std::unique_ptr<GuardedHost>> GuardedHost::connect(const Address& address, const StampKeys& keys) {
    const Result<ENetAddress> remote = enet_address(address);
    if (!remote) return remote.error();
    Result<HostPointer> host = create_host(1, window_to_client);
    if (!host) return host.error();
    // The connection's number comes from this seed, which ENet makes from the time and an address.
    fill_random(std::as_writable_bytes(std::span(&(*host)->randomSeed, 1)));
    if (enet_host_connect(host->get(), &*remote, channel_count, transport_version) == nullptr) {
        return Error{"there is no memory for a connection"};
    }
    return std::unique_ptr<GuardedHost>(new GuardedHost(std::move(*host), keys, std::nullopt));
}

std::optional<ENetEvent> GuardedHost::next_event() {
    ENetEvent event{};
    if (enet_host_check_events(host_.get(), &event) > 0) return event;
    serviced_host = this;
    // A client's time to connect starts now, however long its caller took to get here.
    if (now_ == Time{} && !limits_) link(peers().front()).opened = steady_time();
    while (budget_used_ < poll_budget) {
        now_ = steady_time();
        set_resend_times();
        host_->totalReceivedPackets = 0;
        // A failure concerns one datagram, such as an oversized one or one to a network that is down.
        const int outcome = enet_host_service(host_.get(), &event, 0);
        budget_used_ += service_cost + static_cast<int>(host_->totalReceivedPackets);
        if (outcome > 0) return event;
        if (outcome == 0 && host_->totalReceivedPackets < datagrams_per_service) break;
    }
    budget_used_ = 0;
    return std::nullopt;
}

void GuardedHost::flush() {
    serviced_host = this;
    enet_host_flush(host_.get());
}

void GuardedHost::wait(Time limit) {
    if (limit <= Time::zero()) return;
    pollfd socket{host_->socket, POLLIN, 0};
    const timespec timeout{limit / 1s, (limit % 1s).count()};
    ppoll(&socket, 1, &timeout, nullptr);
}

void GuardedHost::drop(ENetPeer& peer, std::uint32_t code) {
    serviced_host = this;
    enet_peer_disconnect_now(&peer, code);
}

GuardedHost::Link& GuardedHost::link(const ENetPeer& peer) {
    Link& known = links_[peer.incomingPeerID];
    // ENet gives no event when it takes a slot for a request.
    if (is_in_use(peer) && known.connect_id != peer.connectID) {
        known = {.connect_id = peer.connectID, .opened = now_};
        if (limits_) known.messages = TokenBucket(limits_->messages_per_second, limits_->messages_per_second / 2);
    }
    return known;
}

std::uint16_t GuardedHost::port() const {
    ENetAddress address{};
    enet_socket_get_address(host_->socket, &address);
    return address.port;
}

// ENet fixes its wait when it first sends a message, with next to no margin, so it resends whatever a growing queue
// holds up. Then it doubles the wait after each loss, and looks no further than the oldest message, so at 20% loss a
// long transfer stalls for seconds at a time. Its backing off is kept for a peer that has gone quiet.
void GuardedHost::set_resend_times() {
    for (ENetPeer& peer : peers()) {
        ENetList* sent = &peer.sentReliableCommands;
        if (enet_list_empty(sent)) continue;
        if (const Link& known = link(peer); known.secured && now_ - *known.last_heard > 1s) continue;
        const enet_uint32 wait = peer.roundTripTime + std::max(4 * peer.roundTripTimeVariance, least_resend_margin_ms);
        for (ENetListIterator each = enet_list_begin(sent); each != enet_list_end(sent); each = enet_list_next(each)) {
            reinterpret_cast<ENetOutgoingCommand*>(each)->roundTripTimeout = wait;
        }
        peer.nextTimeout = host_->serviceTime;
    }
}

int GuardedHost::intercept(ENetHost* host, ENetEvent* /*event*/) {
    GuardedHost& self = *serviced_host;
    self.totals_.bytes_received += wire::ip_and_udp_headers + host->receivedDataLength;
    if (self.admit(std::as_bytes(std::span(host->receivedData, host->receivedDataLength)))) return 0;
    ++self.totals_.dropped_datagrams;
    return 1;
}

enet_uint32 GuardedHost::checksum(const ENetBuffer* buffers, std::size_t count) {
    GuardedHost& self = *serviced_host;
    // ENet receives into one buffer, and sends a header and at least one more.
    if (count == 1) return stamp(self.receive_key_, {static_cast<std::byte*>(buffers->data), buffers->dataLength});

    std::array<std::byte, ENET_PROTOCOL_MAXIMUM_MTU + sizeof(enet_uint32)> datagram;
    std::size_t size = 0;
    for (const ENetBuffer& buffer : std::span(buffers, count)) {
        std::memcpy(datagram.data() + size, buffer.data, buffer.dataLength);
        size += buffer.dataLength;
    }
    std::uint32_t connect_id = 0;
    std::memcpy(&connect_id, datagram.data() + buffers->dataLength - sizeof connect_id, sizeof connect_id);
    self.count_sent(connect_id, wire::ip_and_udp_headers + size);
    return stamp(self.send_key_, std::span(datagram).first(size));
}

void GuardedHost::count_sent(std::uint32_t connect_id, std::size_t size) {
    totals_.bytes_sent += size;
    // ENet sends to its peers in order, so the search is short.
    for (std::size_t tried = 0; tried < peers().size(); ++tried, last_sent_to_ = (last_sent_to_ + 1) % peers().size()) {
        const ENetPeer& peer = peers()[last_sent_to_];
        if (!limits_ || (is_in_use(peer) && peer.connectID == connect_id)) {
            link(peer).bytes_sent += size;
            return;
        }
    }
}

bool GuardedHost::is_sender(const ENetPeer& peer) const {
    const ENetAddress& sender = host_->receivedAddress;
    return is_in_use(peer) && peer.address.host == sender.host && peer.address.port == sender.port;
}

bool GuardedHost::admit(std::span<const std::byte> datagram) {
    const std::optional<DatagramHeader> header = read_header(datagram);
    if (header && header->peer) return admit_from_peer(datagram, *header);
    if (limits_) return header && admit_request(datagram, *header);

    const ENetPeer& server = peers().front();
    if (server.state == ENET_PEER_STATE_CONNECTING && is_sender(server)) {
        if (const auto refusal = read_refusal(datagram, server.connectID)) refusal_ = refusal;
    }
    return false;
}

bool GuardedHost::admit_from_peer(std::span<const std::byte> datagram, const DatagramHeader& header) {
    if (*header.peer >= peers().size()) return false;
    const ENetPeer& peer = peers()[*header.peer];
    if (!is_sender(peer) || peer.channels == nullptr) return false;
    if (!has_stamp(receive_key_, datagram, header, peer.connectID)) return false;

    Link& known = link(peer);
    known.bytes_received += wire::ip_and_udp_headers + datagram.size();
    const ReliableWindow window{peer.channels[reliable_channel].incomingReliableSequenceNumber,
                                limits_ ? window_to_server : window_to_client};
    const std::optional<int> messages = count_messages(datagram.subspan(header.size), window);
    if (!messages || !known.messages.take(now_, std::max(*messages, 1))) return false;
    known.last_heard = now_;
    return true;
}

bool GuardedHost::admit_request(std::span<const std::byte> datagram, const DatagramHeader& header) {
    const std::optional<ConnectRequest> request = read_connect_request(datagram.subspan(header.size));
    // Sending to port 0 fails, and a failure ends ENet's round of sending.
    if (!request || request->connect_id == 0 || host_->receivedAddress.port == 0) return false;
    if (!has_stamp(receive_key_, datagram, header, 0)) {
        refuse(Refusal::wrong_invite, request->connect_id);
        return false;
    }
    // A resend, or an eavesdropper's copy.
    const auto is_repeat = [&](const ENetPeer& peer) {
        return is_in_use(peer) && peer.connectID == request->connect_id;
    };
    if (std::ranges::any_of(peers(), is_repeat)) return false;

    const std::optional<Refusal> refusal = request->compatible ? check_room() : Refusal::other_version;
    if (refusal) refuse(*refusal, request->connect_id);
    return !refusal;
}

std::optional<Refusal> GuardedHost::check_room() {
    int connections = 0;
    int from_there = 0;
    int pending = 0;
    for (const ENetPeer& peer : peers()) {
        if (!is_in_use(peer)) continue;
        ++connections;
        from_there += peer.address.host == host_->receivedAddress.host ? 1 : 0;
        pending += link(peer).secured ? 0 : 1;
    }
    if (connections >= limits_->max_connections) return Refusal::full;
    if (from_there >= limits_->max_per_address) return Refusal::crowded_address;
    if (pending >= limits_->max_pending || !handshakes_.take(now_)) return Refusal::busy;
    return std::nullopt;
}

void GuardedHost::refuse(Refusal refusal, std::uint32_t connect_id) {
    ++(refusal == Refusal::wrong_invite ? totals_.wrong_invites : totals_.turned_away);
    if (!refusals_.take(now_)) return;
    RefusalDatagram datagram = write_refusal(refusal, connect_id);
    const ENetBuffer buffer{datagram.data(), datagram.size()};
    enet_socket_send(host_->socket, &host_->receivedAddress, &buffer, 1);
    totals_.bytes_sent += wire::ip_and_udp_headers + datagram.size();
}

}  // namespace detent::net
