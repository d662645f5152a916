#pragma once

#include "nclgl/Image.h"
#include "nclgl/Maths.h"

namespace orrery {

/// Value noise: smooth, between -1 and 1, with features about a unit across. For another pattern,
/// look somewhere else.
float Noise(glm::vec3 point);

/// Octaves of noise, each twice as fine and half as strong as the last. It is between -1 and 1.
float FractalNoise(glm::vec3 point, int octaves);

/// Sharp crests and gentle valleys, from 0 to about 2.
float Ridges(glm::vec3 point, int octaves);

/// Hills from 0 to 1, with sharp ridges and gentle valleys. `island` sinks them towards the edge.
Raster<float> NoiseHeights(int side, std::uint64_t seed, float features, bool island);

}  // namespace orrery
