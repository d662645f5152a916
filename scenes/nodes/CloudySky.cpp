#include "scenes/nodes/CloudySky.h"

#include "scenes/nodes/Noise.h"

namespace orrery {

std::shared_ptr<const CubeMap> CloudySky(const Day& day, float cover) {
    const glm::vec3 toSun = day.ToSun(0.0);
    const glm::vec3 sunlight = day.air.Sunlight(toSun);
    const glm::vec3 zenith = day.air.Sky(kUp, toSun);
    const float gloom = glm::smoothstep(0.7f, 1.0f, cover);
    const glm::vec3 overcast = glm::vec3(0.8f, 0.88f, 1.0f) * 0.075f;
    return CubeMap::Generate("clouds", 256, [&](glm::vec3 way) {
        const glm::vec3 clear =
            glm::mix(day.air.Sky(way, toSun), overcast * (way.y < -0.1f ? 0.3f : 1.0f), gloom);
        if (way.y <= 0.0f) return clear * day.lux;

        // Where the line of sight meets the layer, which curves down to the horizon.
        const glm::vec3 point = glm::vec3(way.x, 0.0f, way.z) * 1.7f / (way.y + 0.16f);
        const float depth = FractalNoise(point, 6) + cover - 0.5f;
        if (depth <= 0.0f) return clear * day.lux;
        // A cloud is brighter on the side that thins out towards the sun.
        const float slope = FractalNoise(point, 3) -
                            FractalNoise(point + 0.22f * glm::vec3(toSun.x, 0.0f, toSun.z), 3);
        const float lit = glm::clamp(0.62f + 2.2f * slope - 0.9f * depth, 0.12f, 1.0f);
        const glm::vec3 cloud = glm::mix(1.3f * zenith + 0.03f + 0.2f * lit * sunlight,
                                         overcast * (0.55f + 0.9f * lit), gloom);
        return glm::mix(clear, cloud,
                        glm::smoothstep(0.0f, 0.2f, depth) * glm::smoothstep(0.0f, 0.15f, way.y)) *
               day.lux;
    });
}

}  // namespace orrery
