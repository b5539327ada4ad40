#include <detent/simulated_network.hpp>

#include "simulated_host.hpp"

namespace detent {

struct SimulatedNetwork::Impl {
    explicit Impl(std::uint64_t seed) : world{.rng = Rng(seed, 4)} {}

    match::SimulatedWorld world;
    match::SimulatedHost server{world};
    PeerId last_peer = 0;
};

SimulatedNetwork::SimulatedNetwork(std::uint64_t seed) : impl_(std::make_unique<Impl>(seed)) {}
SimulatedNetwork::~SimulatedNetwork() = default;

Transport& SimulatedNetwork::server() { return impl_->server; }

std::unique_ptr<Transport> SimulatedNetwork::connect(const LinkConditions& conditions) {
    return std::make_unique<match::SimulatedHost>(impl_->world, ++impl_->last_peer, conditions);
}

void SimulatedNetwork::set_conditions(const Transport& client, const LinkConditions& conditions) {
    for (auto& [peer, known] : impl_->world.clients) {
        if (known.host == &client) known.link = conditions;
    }
}

void SimulatedNetwork::advance_to(Time now) { impl_->world.now = std::max(impl_->world.now, now); }

}  // namespace detent
