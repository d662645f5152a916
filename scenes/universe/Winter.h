#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Switches.h"

namespace orrery::universe {

/// Adds the ice that covers the near end of the lake.
void AddIce(Terrain& valley, const Materials& materials);

/// Adds snow, which falls over the whole meadow while its setting is on.
void AddSnow(Terrain& valley, const Switches& switches);

}  // namespace orrery::universe
