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

float Ridges(glm::vec3 point, int octaves) {
    // Folding noise at zero makes ridges. Each octave is scaled by the last, so that crests are
    // craggy and hollows smooth.
    float height = 0.0f;
    float weight = 1.0f;
    for (int octave = 0; octave < octaves; ++octave) {
        const float ridge = std::pow(1.0f - std::abs(Noise(point)), 2.0f);
        height += ridge * weight;
        weight *= 0.2f + 0.36f * ridge;
        point = glm::vec3(1.6f * point.x - 1.2f * point.y, 1.2f * point.x + 1.6f * point.y,
                          point.z + 3.7f);
    }
    return height;
}

}  // namespace orrery
