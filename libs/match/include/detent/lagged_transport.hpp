#pragma once

#include <detent/link_conditions.hpp>

#include <memory>

namespace detent {

/// Makes another transport worse, to see how a game feels on a bad connection. A lost reliable message arrives a round
/// trip later. Delayed messages move on during poll().
class LaggedTransport final : public Transport {
public:
    /// `inner` must outlive this.
    explicit LaggedTransport(Transport& inner, const LinkConditions& conditions = {}, std::uint64_t seed = 0);
    ~LaggedTransport() override;

    /// Applies to messages from now on.
    void set_conditions(const LinkConditions& conditions);

    [[nodiscard]] std::optional<TransportEvent> poll(Time now) override;
    void send(PeerId peer, Channel channel, std::span<const std::byte> payload) override;
    void flush() override;
    void disconnect(PeerId peer, Reason reason) override;
    [[nodiscard]] LinkStats stats(PeerId peer) const override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace detent
