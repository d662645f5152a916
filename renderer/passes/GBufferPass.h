#pragma once

#include "renderer/Pass.h"

namespace orrery {

/// The nearest opaque surface at each pixel. shaders/lib/gbuffer.glsl has the layout.
struct GBuffer {
    Target albedo;
    Target normal;
    Target material;
    Target emission;  ///< Empty if nothing in view glows.
    Target style;     ///< Empty if nothing in view has a coat, toon bands or an outline.
    Target motion;    ///< Empty unless TAA needs it.
    Target depth;
    Target occlusion{};   ///< From the occlusion pass, once that has been added.
    Target lightTiles{};  ///< Likewise from the light-tiles pass.

    /// Lets a step call `unpackSurface`.
    void ReadIn(Step& step) const;
    gl::Variant AddOptions(const gl::Variant& variant = {}) const {
        return variant.With("EMISSION", static_cast<bool>(emission))
            .With("STYLED", static_cast<bool>(style))
            .With("OCCLUSION", static_cast<bool>(occlusion))
            .With("TILED", static_cast<bool>(lightTiles));
    }
};

/// Draws opaque geometry once and records what it is like. Lighting then costs the same however
/// much geometry there is, and that is the point of a deferred renderer.
class GBufferPass : public Pass {
public:
    explicit GBufferPass(PassContext& context);

    GBuffer Add(const ViewData& view);

private:
    const Output& albedo_;
    const Output& normal_;
    const Output& material_;
    const Output& emission_;
    const Output& style_;
    const Output& motion_;
    const Output& depth_;
    Setting<GpuAssets::Filtering::Filter> filter_;
    Setting<GpuAssets::Filtering::Size> textureSize_;
    gl::Shader shader_{kMeshVertex, "shaders/gbuffer/gbuffer.frag"};
};

}  // namespace orrery
