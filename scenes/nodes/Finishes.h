#pragma once

#include "nclgl/scene/Material.h"

// Ready-made materials, to change as you like. The solids suit a mesh a unit thick.
namespace orrery::finishes {

Material Chrome();
Material CarPaint();
Material Ice();
Material Glass();
Material Diamond();
Material Toon();

}  // namespace orrery::finishes
