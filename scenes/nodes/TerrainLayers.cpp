#include "scenes/nodes/TerrainLayers.h"

namespace orrery {

Material Layered(Material base, std::span<const TerrainLayer> layers, float grainSize) {
    assert(layers.size() <= TerrainLayer::kMost);
    base.shaders.surface = "shaders/materials/terrain.surface.glsl";
    for (std::size_t i = 0; i < TerrainLayer::kMost; ++i) {
        const TerrainLayer layer = i < layers.size() ? layers[i] : TerrainLayer();
        base.parameters[3 * i] = {layer.colour, layer.roughness};
        // The shader's smoothstep needs its two ends to differ, even as floats.
        const float blend = std::max(layer.blend, 1e-3f);
        base.parameters[3 * i + 1] = {glm::clamp(layer.heights, -1e6f * blend, 1e6f * blend),
                                      layer.slopes};
        base.parameters[3 * i + 2] = {blend, layer.tileSize, layer.grain,
                                      i < layers.size() ? 1.0f : 0.0f};
        base.shaderMaps[i] = layer.map;
    }
    base.parameters[3 * TerrainLayer::kMost].x = grainSize;
    return base;
}

}  // namespace orrery
