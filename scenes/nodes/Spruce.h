#pragma once

#include "nclgl/Random.h"
#include "nclgl/geometry/Mesh.h"

namespace orrery {

/// A spruce of unit height: a spiral of drooping boughs, each a folded kite, round a thin core.
/// With fewer boughs each is broader, so that the outline holds.
MeshPtr Spruce(int boughs, Random& random);

}  // namespace orrery
