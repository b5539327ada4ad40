#include <arena/systems.hpp>

namespace arena {
namespace {

bool can_carry_more(const Weapon& weapon, const Rules& rules) {
    return weapon.item != Item::pistol && weapon.spare < rules.weapon(weapon.item).spare;
}

void add_spare(Weapon& weapon, std::int32_t rounds, const Rules& rules) {
    weapon.spare = std::min(weapon.spare + rounds, rules.weapon(weapon.item).spare);
}

void occupy_hands(Inventory& inventory, float seconds) {
    inventory.reload_ticks = 0;
    inventory.busy_ticks = std::max(inventory.busy_ticks, ticks_in(seconds));
}

void select_slot(Inventory& inventory, std::uint32_t slot, const Rules& rules) {
    if (slot >= inventory.weapons.size() || slot == inventory.selected) return;
    inventory.selected = slot;
    occupy_hands(inventory, rules.player.switch_time);
}

void take_weapon(Inventory& inventory, Item item, std::int32_t rounds, const Rules& rules) {
    Weapon* owned = std::ranges::find(inventory.weapons, item, &Weapon::item);
    if (owned != inventory.weapons.end()) return add_spare(*owned, rounds, rules);
    Weapon weapon{item, std::min(rounds, rules.weapon(item).magazine), 0};
    add_spare(weapon, rounds - weapon.loaded, rules);
    // Anything beats the pistol.
    if (inventory.weapons.push_back(weapon) && inventory.selected == 0) {
        select_slot(inventory, inventory.weapons.size() - 1, rules);
    }
}

void finish_reload(Weapon& weapon, const WeaponRules& rules) {
    const std::int32_t room = rules.magazine - weapon.loaded;
    const std::int32_t rounds = weapon.item == Item::pistol ? room : std::min(room, weapon.spare);
    weapon.loaded += rounds;
    if (weapon.item != Item::pistol) weapon.spare -= rounds;
}

void use_medkit(World& world, int seat) {
    Body& body = world.body(seat);
    if (body.inventory.medkits == 0 || body.health >= world.rules.player.health) return;
    --body.inventory.medkits;
    body.health = std::min(body.health + world.rules.items.medkit_health, world.rules.player.health);
    occupy_hands(body.inventory, world.rules.items.medkit_time);
    world.emit({.kind = Event::Kind::heal, .seat = seat, .at = body.position});
}

void obey(World& world, int seat, Command command) {
    Inventory& inventory = world.body(seat).inventory;
    const std::uint32_t count = inventory.weapons.size();
    switch (command) {
    case Command::slot_1:
    case Command::slot_2:
    case Command::slot_3:
    case Command::slot_4: return select_slot(inventory, static_cast<std::uint32_t>(command), world.rules);
    case Command::next: return select_slot(inventory, (inventory.selected + 1) % count, world.rules);
    case Command::previous: return select_slot(inventory, (inventory.selected + count - 1) % count, world.rules);
    case Command::reload: return start_reload(world, seat);
    case Command::heal: return use_medkit(world, seat);
    case Command::drop: return drop_held_weapon(world, seat);
    case Command::swap: return;  // It needs something on the floor, so collect_pickups does it.
    }
}

}  // namespace

bool has_room_for(const Inventory& inventory, Item item, const Rules& rules) {
    const auto needs_rounds = [&](const Weapon& weapon) { return can_carry_more(weapon, rules); };
    if (item == Item::armour) return inventory.armour < rules.player.max_armour;
    if (item == Item::medkit) return inventory.medkits < rules.items.max_medkits;
    if (item == Item::ammo) return std::ranges::any_of(inventory.weapons, needs_rounds);
    const Weapon* owned = std::ranges::find(inventory.weapons, item, &Weapon::item);
    return owned == inventory.weapons.end() ? !inventory.weapons.full() : needs_rounds(*owned);
}

bool take(Inventory& inventory, Item item, std::int32_t amount, const Rules& rules) {
    if (!has_room_for(inventory, item, rules)) return false;
    if (item == Item::armour) {
        inventory.armour = std::min(inventory.armour + static_cast<float>(amount), rules.player.max_armour);
    } else if (item == Item::medkit) {
        inventory.medkits = std::min(inventory.medkits + amount, rules.items.max_medkits);
    } else if (item == Item::ammo) {
        for (Weapon& weapon : inventory.weapons) add_spare(weapon, amount * rules.weapon(weapon.item).magazine, rules);
    } else {
        take_weapon(inventory, item, amount, rules);
    }
    return true;
}

void start_reload(World& world, int seat) {
    Body& body = world.body(seat);
    const Weapon& weapon = body.inventory.held();
    const WeaponRules& rules = world.rules.weapon(weapon.item);
    const bool has_rounds = weapon.spare > 0 || weapon.item == Item::pistol;
    if (body.inventory.reload_ticks > 0 || weapon.loaded == rules.magazine || !has_rounds) return;
    body.inventory.reload_ticks = std::max(ticks_in(rules.reload_time), 1);
    world.emit({.kind = Event::Kind::reload, .seat = seat, .at = body.position, .item = weapon.item});
}

void drop_held_weapon(World& world, int seat) {
    Inventory& inventory = world.body(seat).inventory;
    if (inventory.selected == 0) return;
    drop_loot(world, seat, inventory.held().item, inventory.held().rounds());
    inventory.weapons.erase(&inventory.held());
    select_slot(inventory, 0, world.rules);
}

void use_inventories(World& world) {
    for (const int seat : world.crowd.living()) {
        Inventory& inventory = world.body(seat).inventory;
        count_down(inventory.busy_ticks);
        if (inventory.reload_ticks > 0 && count_down(inventory.reload_ticks)) {
            finish_reload(inventory.held(), world.rules.weapon(inventory.held().item));
        }
        if (const auto& command = world.inputs[seat].command) obey(world, seat, *command);
    }
}

}  // namespace arena
