#include "tick_history.hpp"

namespace detent::match {
namespace {

/// The largest possible tick is rare, so a game with huge ones gets a shorter history rather than a huge log.
std::int64_t pieces_to_keep(std::size_t max_record_size, TickNumber ticks) {
    const auto most_per_tick = static_cast<std::int64_t>((max_record_size + max_piece_size - 1) / max_piece_size);
    return std::max(ticks * std::min<std::int64_t>(most_per_tick, 4), 32 * most_per_tick);
}

}  // namespace

TickHistory::TickHistory(const GameInfo& info, const InputRules& rules, TickNumber ticks)
    : rules_(rules),
      last_(info),
      buffer_(max_tick_record_size(info)),
      log_(buffer_.size(), pieces_to_keep(buffer_.size(), ticks)),
      first_pieces_(static_cast<std::size_t>(ticks)) {}

void TickHistory::append(const TickRow& row, bool listening) {
    const std::int64_t first = log_.end();
    first_pieces_[next_] = first;
    next_ = (next_ + 1) % first_pieces_.size();
    if (listening) log_.append(write_tick_record(rules_, last_, row, buffer_));
    last_ = row;
    largest_recent_ = std::max({static_cast<double>(log_.end() - first), 0.9 * largest_recent_, 1.0});
}

}  // namespace detent::match
