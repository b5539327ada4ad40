#pragma once

#include "stage.hpp"

namespace arena {

class KillFeed {
public:
    void add(const Scene& scene, const Event& kill);
    void draw(Frame& frame);

private:
    /// It keeps the names, since the seats may change hands.
    struct Entry {
        std::string killer;
        std::string victim;
        Colour killer_colour;
        Colour victim_colour;
        Item weapon;
        bool involves_me;
        float seconds_left;
    };
    std::vector<Entry> entries_;
};

}  // namespace arena
