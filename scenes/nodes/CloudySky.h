#pragma once

#include "scenes/nodes/Daylight.h"

namespace orrery {

/// The sky of one moment of a day, with a layer of cloud over `cover` of it. Painting it takes a
/// good part of a second.
std::shared_ptr<const CubeMap> CloudySky(const Day& day, float cover);

}  // namespace orrery
