#pragma once

#include <cstdint>

#include "nclgl/scene/Environment.h"

namespace orrery::universe {

/// Stars, a galaxy, and a level disc of sunlit dust that passes in the valley for dusk.
Environment MakeSky(std::uint64_t seed);

}  // namespace orrery::universe
