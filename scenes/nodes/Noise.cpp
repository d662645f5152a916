#include "scenes/nodes/Noise.h"

#include "nclgl/Random.h"

namespace orrery {

float Noise(glm::vec3 point) {
    const glm::vec3 cell = glm::floor(point);
    const glm::vec3 blend = glm::smoothstep(0.0f, 1.0f, point - cell);
    float sum = 0.0f;
    for (int index = 0; index < 8; ++index) {
        const glm::ivec3 side(index & 1, (index >> 1) & 1, index >> 2);
        const glm::vec<3, std::uint64_t> corner(glm::ivec3(cell) + side);
        Random random(corner.x + (corner.y << 21U) + (corner.z << 42U));
        const glm::vec3 weight = glm::mix(1.0f - blend, blend, glm::vec3(side));
        sum += random.Between(-1.0f, 1.0f) * weight.x * weight.y * weight.z;
    }
    return sum;
}

float FractalNoise(glm::vec3 point, int octaves) {
    float sum = 0.0f;
    float strength = 0.5f;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * Noise(point);
        point = point * 2.0f + 0.37f;  // The shift keeps the octaves' grids from lining up.
        strength *= 0.5f;
    }
    return sum;
}

}  // namespace orrery
