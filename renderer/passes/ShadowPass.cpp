#include "renderer/passes/ShadowPass.h"

#include <algorithm>

#include "renderer/ShadowCameras.h"

namespace orrery {
namespace {

glsl::ShadowMapData Describe(const ViewData& lightView, glm::ivec2 corner, glm::ivec2 atlasSize) {
    const glm::mat4 tileFromClip =
        Transform{.position = {0.5f, 0.5f, 0.0f}, .scale = {0.5f, 0.5f, 1.0f}}.Matrix();
    const auto tileSize = static_cast<float>(lightView.size.x);
    return {.tileFromWorld = tileFromClip * lightView.ClipFromWorld(),
            .cascade = {0.0f, 0.0f, 0.0f, std::numeric_limits<float>::max()},
            .axis = {lightView.view.camera.Forward(), 0.0f},
            .tileCorner = glm::vec2(corner) / glm::vec2(atlasSize),
            .tileSize = tileSize / static_cast<float>(atlasSize.x),
            .texelSize = 2.0f * lightView.view.camera.lens.HalfHeightAt(1.0f) / tileSize};
}

}  // namespace

ShadowPass::ShadowPass(PassContext& context)
    : Pass(
          context,
          {"shadow",
           "Draws the depth of the scene from each sun and spot light that casts shadows, as tiles "
           "of one atlas. A sun gets several maps, finer close to the viewer. Lighting later "
           "compares a point's depth with them, over a few texels for a soft edge.",
           {{"shadows", true, "Shadows from suns and spot lights"}}}),
      atlas_(Declare({"shadow", GL_DEPTH_COMPONENT32F, Encoding::ShadowMap,
                      "The shadow atlas: depth as each light sees it, nearer being brighter"})),
      size_(
          context.settings.AddInteger("shadow_size", 2048, {64, 8192},
                                      "Texels along a shadow map; less when there are over nine")),
      cascadeCount_(context.settings.AddInteger("shadow_cascades", kMostCascades,
                                                {1, kMostCascades},
                                                "The most shadow maps that a sun gets")) {}

ShadowMaps ShadowPass::Add(const ViewData& view) {
    if (!IsOn()) return {};
    Plan& plan = plans_[&view];
    ChooseMaps(view, plan);
    if (plan.maps.empty()) return {};

    plan.columns = static_cast<int>(std::ceil(std::sqrt(plan.maps.size())));
    plan.tileSize = std::min(*size_, std::min(3 * *size_, 16384) / plan.columns);
    Step& step = AddStep();
    const Target atlas = step.Write(atlas_, glm::ivec2(plan.columns * plan.tileSize));
    step.Draw([this, &view, &plan, atlas] { DrawMaps(*view.frame, plan, atlas.size); });
    return {atlas, plan.firstMap};
}

void ShadowPass::ChooseMaps(const ViewData& view, Plan& plan) {
    const std::vector<PlacedLight>& lights = view.frame->lights;
    const Camera& camera = view.view.camera;
    const Frustum frustum(view.ClipFromWorld());
    casters_.clear();
    for (const PlacedLight& light : lights) {
        const bool seen =
            light.kind == Light::Kind::Sun ||
            (light.kind == Light::Kind::Spot && frustum.Touches(light.BoundingSphere()));
        if (light.castsShadow && seen) casters_.push_back(&light);
    }
    // Suns come first and then the nearest spots. Those left over shine without shadows.
    std::ranges::sort(casters_, {}, [&](const PlacedLight* light) {
        const bool isSun = light->kind == Light::Kind::Sun;
        return std::pair(isSun ? -1.0f : glm::distance(light->position, camera.position), light);
    });

    plan.maps.clear();
    plan.firstMap.assign(casters_.empty() ? 0 : lights.size(), -1);
    for (const PlacedLight* light : casters_) {
        const int room = glsl::kMostShadowMaps - static_cast<int>(plan.maps.size());
        if (room == 0) break;
        cascades_.clear();
        if (light->kind == Light::Kind::Sun) {
            const Sphere region = SunlitRegion(*light, view.frame->scene->Root().WorldBounds());
            if (region.radius == 0.0f) continue;
            AddCascades(region, camera, view.Aspect(), std::min(*cascadeCount_, room), cascades_);
        } else {
            cascades_.emplace_back();
        }
        plan.firstMap[static_cast<std::size_t>(light - lights.data())] =
            glsl::kMostShadowMaps - room;
        for (const Sphere& cascade : cascades_) plan.maps.push_back({light, cascade});
    }
}

void ShadowPass::DrawMaps(const FrameData& frame, const Plan& plan, glm::ivec2 atlasSize) {
    glsl::ShadowsBlock block{};
    for (std::size_t i = 0; i < plan.maps.size(); ++i) {
        const auto& [light, cascade] = plan.maps[i];
        const Camera camera =
            light->kind == Light::Kind::Sun
                ? SunShadowCamera(*light, SunlitRegion(*light, frame.scene->Root().WorldBounds()),
                                  cascade, plan.tileSize)
                : SpotShadowCamera(*light);
        lightView_.Build(frame, {camera}, glm::ivec2(plan.tileSize),
                         DrawListOptions::Purpose::Shadow);

        const int index = static_cast<int>(i);
        const glm::ivec2 corner =
            glm::ivec2(index % plan.columns, index / plan.columns) * plan.tileSize;
        block.maps[i] = Describe(lightView_, corner, atlasSize);
        const bool hasCoarser = i + 1 < plan.maps.size() && plan.maps[i + 1].light == light;
        if (hasCoarser) block.maps[i].cascade = {cascade.centre, cascade.radius * cascade.radius};

        // Both faces cast, so that a single sheet does whichever way it faces.
        glViewport(corner.x, corner.y, plan.tileSize, plan.tileSize);
        Draw().Batches(lightView_, lightView_.draws.Opaque(), shader_, {},
                       {.depthTest = gl::DepthTest::Nearer, .depthWrite = true, .slopeBias = 1.0f});
    }
    block_.UploadBlock(block);
    BindSampler();
}

void ShadowPass::BindSampler() {
    if (!sampler_) {
        sampler_ = gl::Object(GL_SAMPLER, gl::CreateOne(glCreateSamplers), "shadow comparison");
        glSamplerParameteri(sampler_.Id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glSamplerParameteri(sampler_.Id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
        glSamplerParameteri(sampler_.Id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(sampler_.Id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler_.Id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    glBindSampler(glsl::shadowAtlas, sampler_.Id());
}

}  // namespace orrery
