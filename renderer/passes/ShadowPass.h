#pragma once

#include "renderer/Pass.h"
#include "shaders/lib/shadows.h"

namespace orrery {

struct ShadowMaps {
    Target atlas{};
    /// For each of the frame's lights, the first of its maps, or -1. Empty if there are no maps.
    std::span<const int> firstMap{};
};

/// Draws the scene's depth from each light that casts shadows. A point is in shadow if the light
/// saw something nearer in its direction.
class ShadowPass : public Pass {
public:
    explicit ShadowPass(PassContext& context);

    ShadowMaps Add(const ViewData& view);

private:
    struct Map {
        const PlacedLight* light;
        Sphere cascade{};  // For a sun.
    };
    /// The maps that one view needs.
    struct Plan {
        std::vector<Map> maps;
        std::vector<int> firstMap;
        int columns = 1;
        int tileSize = 1;
    };

    void ChooseMaps(const ViewData& view, Plan& plan);
    void DrawMaps(const FrameData& frame, const Plan& plan, glm::ivec2 atlasSize);
    void BindSampler();

    const Output& atlas_;
    Setting<int> size_;
    Setting<int> cascadeCount_;
    gl::Shader shader_{kMeshVertex, "shaders/shadow/shadow.frag"};
    gl::Buffer block_{"shadows block"};
    gl::Object sampler_;
    std::map<const ViewData*, Plan> plans_;
    std::vector<const PlacedLight*> casters_;
    std::vector<Sphere> cascades_;
    ViewData lightView_;
};

}  // namespace orrery
