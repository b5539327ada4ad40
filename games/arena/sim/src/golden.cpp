#include <arena/arena.hpp>

namespace arena {

// `arena-tool golden` prints what belongs here. A commit that changes it says why the behaviour moved.
const detent::Golden Arena::golden{0x61790f35e09ad46f, "55 kills by round 4, which blue leads with 5"};

}  // namespace arena
