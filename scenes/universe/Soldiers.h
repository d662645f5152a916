#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a parade ground round the armillary and guards who march on it, each in his own lane and
/// at his own pace. A camera keeps step with the first.
void AddSoldiers(Terrain& valley, const Materials& materials);

}  // namespace orrery::universe
