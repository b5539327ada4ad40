#pragma once

#include "stage.hpp"

namespace arena {

class Sounds {
public:
    Sounds();
    void play(detent::Audio& audio, const Stage& stage, const Event& event) const;

private:
    std::array<detent::Sound, weapon_count> shots_;
    std::array<detent::Sound, Event::kind_count> others_;
    detent::Sound hit_marker_;
};

}  // namespace arena
