#include <detent/simulated_match.hpp>

#include <algorithm>

namespace detent {

Result<std::unique_ptr<SimulatedMatch>> SimulatedMatch::create(const AnyGame& game, std::span<const std::byte> setup,
                                                               AuthorityOptions options) {
    std::unique_ptr<SimulatedMatch> match(new SimulatedMatch(options.seed));
    options.secure_random = [rng = Rng(options.seed, 5)](std::span<std::byte> bytes) mutable {
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(rng.next());
    };
    Result<Authority> authority = Authority::create(game, setup, std::move(options));
    if (!authority) return authority.error();
    match->authority_ = std::move(*authority);
    match->authority_->add_transport(match->network_.server());
    return match;
}

std::size_t SimulatedMatch::add_client(SimulatedClient spec) {
    DETENT_ASSERT(spec.frame > Time{} && spec.clock_rate > 0, "a simulated client needs time to pass");
    if (!spec.options.fingerprint) spec.options.fingerprint = authority_->fingerprint();
    auto machine = std::make_unique<Machine>();
    machine->transport = network_.connect(spec.link);
    machine->client.emplace(authority_->simulation().game(), *machine->transport, spec.options);
    machine->clock_origin = Time(rng_.below(Time(std::chrono::hours(1000)).count()));
    machine->wakes = now_ + Time(rng_.below(spec.frame.count()));
    machine->spec = std::move(spec);

    const auto number =
        static_cast<std::size_t>(std::find(machines_.begin(), machines_.end(), nullptr) - machines_.begin());
    if (number == machines_.size()) machines_.emplace_back();
    wakes_.emplace(machine->wakes, number);
    machines_[number] = std::move(machine);
    return number;
}

AnyMatchClient& SimulatedMatch::client(std::size_t number) {
    DETENT_ASSERT(number < machines_.size() && machines_[number], "no client has this number");
    return *machines_[number]->client;
}

void SimulatedMatch::kill(std::size_t client) { machines_.at(client).reset(); }

void SimulatedMatch::set_conditions(std::size_t client, const LinkConditions& conditions) {
    network_.set_conditions(*machines_.at(client)->transport, conditions);
}

void SimulatedMatch::run_for(Time duration) {
    const Time end = now_ + duration;
    while (true) {
        const bool server_first = wakes_.empty() || server_wakes_ <= wakes_.top().first;
        now_ = std::min(server_first ? server_wakes_ : wakes_.top().first, end + Time(1));
        if (now_ > end) break;
        network_.advance_to(now_);
        if (server_first) {
            authority_->update(now_);
            server_wakes_ = now_ + authority_->until_next_tick();
        } else {
            const std::size_t number = wakes_.top().second;
            wakes_.pop();
            if (machines_[number] && machines_[number]->wakes == now_) run_frame(number);
        }
    }
    now_ = end;
    network_.advance_to(now_);
}

void SimulatedMatch::run_frame(std::size_t number) {
    Machine& machine = *machines_[number];
    const SimulatedClient& spec = machine.spec;
    if (spec.before_update) spec.before_update(*machine.client);
    const auto gain = static_cast<Time::rep>(static_cast<double>(now_.count()) * (spec.clock_rate - 1));
    machine.client->update(machine.clock_origin + now_ + Time(gain));
    if (spec.after_update) spec.after_update(*machine.client);

    const Time::rep wobble = spec.frame.count() / 20;
    machine.wakes = now_ + spec.frame + Time(rng_.between(-wobble, wobble));
    wakes_.emplace(machine.wakes, number);
}

}  // namespace detent
