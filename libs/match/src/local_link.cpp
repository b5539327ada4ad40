#include <detent/local_link.hpp>

#include "delay_line.hpp"

#include <mutex>

namespace detent {
namespace {

constexpr PeerId local_peer = 1;

struct LocalWire {
    struct Side {
        match::DelayLine<TransportEvent> inbox;
        LinkStats stats;
        bool hung_up = false;
    };

    std::mutex mutex;
    std::array<Side, 2> sides;
    bool open = true;
};

class LocalEnd final : public Transport {
public:
    LocalEnd(std::shared_ptr<LocalWire> wire, std::size_t side)
        : wire_(std::move(wire)), own_(wire_->sides[side]), other_(wire_->sides[1 - side]) {
        own_.inbox.push({}, {.kind = TransportEvent::Kind::connected, .peer = local_peer}, {});
    }
    ~LocalEnd() override { LocalEnd::disconnect(local_peer, Reason::lost); }

    std::optional<TransportEvent> poll(Time /*now*/) override {
        const std::scoped_lock lock(wire_->mutex);
        const auto* parcel = own_.hung_up ? nullptr : own_.inbox.pop({});
        if (parcel == nullptr) return std::nullopt;
        TransportEvent event = parcel->label;
        event.payload = parcel->bytes();
        own_.stats.bytes_received += parcel->size;
        if (event.channel == Channel::reliable) other_.stats.reliable_backlog -= parcel->size;
        return event;
    }

    void send(PeerId peer, Channel channel, match::Bytes payload) override {
        const std::scoped_lock lock(wire_->mutex);
        if (!wire_->open || peer != local_peer) return;
        other_.inbox.push({}, {.peer = local_peer, .channel = channel}, payload);
        own_.stats.bytes_sent += payload.size();
        if (channel == Channel::reliable) own_.stats.reliable_backlog += payload.size();
    }

    void flush() override {}

    void disconnect(PeerId peer, Reason reason) override {
        const std::scoped_lock lock(wire_->mutex);
        if (peer != local_peer) return;
        own_.hung_up = true;
        if (!wire_->open) return;
        wire_->open = false;
        other_.inbox.push({}, {.kind = TransportEvent::Kind::disconnected, .peer = local_peer, .reason = reason}, {});
    }

    [[nodiscard]] LinkStats stats(PeerId peer) const override {
        const std::scoped_lock lock(wire_->mutex);
        return peer == local_peer ? own_.stats : LinkStats{};
    }

private:
    std::shared_ptr<LocalWire> wire_;
    LocalWire::Side& own_;
    LocalWire::Side& other_;
};

}  // namespace

LocalLink make_local_link() {
    const auto wire = std::make_shared<LocalWire>();
    return {std::make_unique<LocalEnd>(wire, 0), std::make_unique<LocalEnd>(wire, 1)};
}

}  // namespace detent
