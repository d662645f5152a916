#include "scenes/nodes/Noise.h"

#include <algorithm>
#include <array>

#include "nclgl/Random.h"

namespace orrery {

float Noise(glm::vec3 point) {
    // Building a landscape spends most of its time here, so this is written out in scalars.
    std::array<std::uint64_t, 3> cell{};
    std::array<std::array<float, 2>, 3> weights{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const float at = point[static_cast<int>(axis)];
        auto whole = static_cast<std::int64_t>(at);
        if (static_cast<float>(whole) > at) --whole;
        const float within = at - static_cast<float>(whole);
        const float blend = within * within * (3.0f - 2.0f * within);
        cell[axis] = static_cast<std::uint64_t>(whole);
        weights[axis] = {1.0f - blend, blend};
    }
    float sum = 0.0f;
    for (std::size_t z = 0; z < 2; ++z) {
        for (std::size_t y = 0; y < 2; ++y) {
            const std::uint64_t row = cell[0] + ((cell[1] + y) << 21U) + ((cell[2] + z) << 42U);
            sum += Random(row).Between(-1.0f, 1.0f) * weights[0][0] * weights[1][y] * weights[2][z];
            sum += Random(row + 1).Between(-1.0f, 1.0f) * weights[0][1] * weights[1][y] *
                   weights[2][z];
        }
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

Raster<float> NoiseHeights(int side, std::uint64_t seed, float features, bool island) {
    const glm::vec3 offset = Random(seed).Direction() * 100.0f;
    Raster<float> heights = Raster<float>::Generate({side, side}, [=](glm::vec2 uv) {
        glm::vec3 point = offset + glm::vec3(uv * features, 0.0f);
        const float broad = FractalNoise(point + 17.0f, 3);
        point += 0.5f * glm::vec3(broad, Noise(point * 1.5f - 9.0f), 0.0f);

        const float height = Ridges(point, 7);
        if (!island) return height;
        const float inland =
            1.0f - glm::smoothstep(0.0f, 0.47f, glm::length(uv - 0.5f) * (1.1f + 0.4f * broad));
        return (0.45f * std::sqrt(inland) + inland * inland * height +
                0.25f * std::sqrt(inland) * height);
    });
    const auto [low, high] = std::ranges::minmax(heights.pixels);
    for (float& height : heights.pixels) height = (height - low) / std::max(high - low, 1e-6f);
    return heights;
}

}  // namespace orrery
