#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <vector>

struct Padded { std::uint8_t kind = 0; std::uint32_t target = 0; };
struct Packed { std::int32_t x = 0, y = 0; };
struct Flags { std::uint32_t a : 4, b : 28; };
union Colour { std::uint32_t word; std::uint8_t channels[4]; };

const char* c_cast(const Padded& p) { return (const char*)&p; } // HAZARD: raw-bytes
const std::byte* via_void(const Padded& p) { return static_cast<const std::byte*>(static_cast<const void*>(&p)); } // HAZARD: raw-bytes
unsigned any_bytes(const void* p) { return *static_cast<const unsigned char*>(p); } // HAZARD: raw-bytes
std::uint32_t parse(const std::uint8_t* p) { return *reinterpret_cast<const std::uint32_t*>(p); } // HAZARD: raw-bytes
std::uint32_t pun(float& f) { return reinterpret_cast<std::uint32_t&>(f); } // HAZARD: raw-bytes
void dump(std::vector<std::uint8_t>& out, const Packed& p) { std::memcpy(out.data(), &p, sizeof p); } // HAZARD: raw-bytes
void widen(std::uint64_t& out, const Packed& p) { std::memcpy(&out, &p, sizeof p); } // HAZARD: raw-bytes
bool ordered(const Packed& a, const Packed& b) { return std::memcmp(&a, &b, sizeof a) < 0; } // HAZARD: raw-bytes
auto split(std::uint32_t n) { return std::bit_cast<std::array<std::uint8_t, 4>>(n); } // HAZARD: raw-bytes
auto whole(Padded p) { return std::bit_cast<std::uint64_t>(p); } // HAZARD: raw-bytes
auto bit_fields(Flags f) { return std::bit_cast<std::uint32_t>(f); } // HAZARD: raw-bytes
auto view(std::span<const Padded> s) { return std::as_bytes(s); } // HAZARD: raw-bytes
int red(const Colour& c) { return c.channels[0]; } // HAZARD: raw-bytes
int local_pun(float f) { union { float f; int i; } u; u.f = f; return u.i; } // HAZARD: raw-bytes
bool little() { return std::endian::native == std::endian::little; } // HAZARD: raw-bytes

void same_type(Padded& a, const Padded* b) { std::memcpy(&a, b, sizeof a); std::memset(&a, 0, sizeof a); }
void arrays(std::array<int, 4>& a, const int* b) { std::memmove(&a, b, sizeof a); }
std::uint32_t pattern(float f) { std::uint32_t u = 0; std::memcpy(&u, &f, sizeof u); return u; }
bool equal(const Packed& a, const Packed& b) { return std::memcmp(&a, &b, sizeof a) == 0; }
bool text(const char* a, const std::uint8_t* b) { return std::memcmp(a, b, 2) < 0 && reinterpret_cast<const char*>(b) != a; }
auto lanes(Packed p) { return std::bit_cast<std::array<std::uint32_t, 2>>(p); }
Packed* context(void* p) { return static_cast<Packed*>(p); }
Packed* stored(std::byte* p) { return std::launder(reinterpret_cast<Packed*>(p)); }
struct Order { bool moves = false; union { Packed to{}; std::uint8_t slot; }; };
int tagged(const Order& o) { return o.moves ? o.to.x : o.slot; }
