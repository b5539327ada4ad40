#include <arena/crowd.hpp>

namespace arena {

void Crowd::rebuild(const State& state) {
    *this = {};
    for (int seat = 0; seat < seat_count; ++seat) {
        const Player& player = state.players[seat];
        if (!player.alive) continue;
        const std::uint64_t bit = std::uint64_t{1} << seat;
        living_.bits |= bit;
        columns_[band_at(player.body.position.x)] |= bit;
        rows_[band_at(player.body.position.y)] |= bit;
    }
}

SeatSet Crowd::between(Vec2 a, Vec2 b) const { return {gather(columns_, a.x, b.x) & gather(rows_, a.y, b.y)}; }

int Crowd::band_at(float coordinate) {
    return detent::saturate_cast<int>(std::clamp(coordinate, 0.0F, max_level_side - 1.0F)) / band_width;
}

std::uint64_t Crowd::gather(const Bands& bands, float a, float b) {
    constexpr float margin = player_radius + speed_limit * tick_seconds;
    const int last = band_at(std::max(a, b) + margin);
    std::uint64_t seats = 0;
    for (int band = band_at(std::min(a, b) - margin); band <= last; ++band) seats |= bands[band];
    return seats;
}

}  // namespace arena
