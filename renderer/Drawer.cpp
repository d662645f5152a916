#include "renderer/Drawer.h"

#include <cstring>

#include "nclgl/gl/Driver.h"
#include "shaders/lib/material.h"
#include "shaders/lib/view.h"

namespace orrery {
namespace {

/// A multiple of 256, the largest alignment that GL lets a driver ask of a uniform block.
constexpr std::size_t kMaterialStride = 512;
static_assert(sizeof(glsl::MaterialBlock) <= kMaterialStride);

struct MapSlot {
    TextureMap Material::*map;
    GLuint unit;
    std::string_view option;
    bool isColour = false;
};

constexpr std::array<MapSlot, glsl::kMapCount> kMapSlots{{
    {&Material::baseColourMap, glsl::baseColourMap, "BASE_COLOUR_MAP", true},
    {&Material::normalMap, glsl::normalMap, "NORMAL_MAP"},
    {&Material::roughnessMap, glsl::roughnessMap, "ROUGHNESS_MAP"},
    {&Material::specularMap, glsl::specularMap, "SPECULAR_MAP"},
    {&Material::occlusionMap, glsl::occlusionMap, "OCCLUSION_MAP"},
    {&Material::emissionMap, glsl::emissionMap, "EMISSION_MAP", true},
    {&Material::transmissionMap, glsl::transmissionMap, "TRANSMISSION_MAP"},
}};

GLenum DrawMode(Topology topology) {
    if (topology == Topology::Points) return GL_POINTS;
    return topology == Topology::Lines ? GL_LINES : GL_TRIANGLES;
}

glsl::MaterialBlock BlockFor(const Material& material) {
    const auto unit = [](float value) { return glm::clamp(value, 0.0f, 1.0f); };
    glsl::MaterialBlock block{
        .baseColour = {material.baseColour, material.alpha},
        .emission = {glm::max(material.emission, 0.0f), material.unlit ? 1.0f : 0.0f},
        .metallic = unit(material.metallic),
        .roughness = unit(material.roughness),
        .specular = unit(material.specular),
        .transmission = unit(material.transmission),
        .normalScale = material.normalScale,
        .occlusionStrength = material.occlusionStrength,
        .alphaCutOff = material.alphaCutOff,
        .blended = material.alphaMode == AlphaMode::Blend ? 1.0f : 0.0f,
        .uvRows = {}};
    for (const MapSlot& slot : kMapSlots) {
        const TextureMap& map = material.*slot.map;
        const glm::mat2x3 rows = glm::transpose(map.imageFromUv);
        const float set = map.usesSecondUvs ? 1.0f : 0.0f;
        glm::vec4* const pair = &block.uvRows[std::size_t{2} * slot.unit];
        for (int i = 0; i < 2; ++i) pair[i] = {rows[i] * material.uvScale[i], set};
    }
    return block;
}

}  // namespace

void Drawer::BeginFrame() {
    drawCalls_ = 0;
    assets_.ReleaseUnused();
}

void Drawer::UseView(const ViewData& view) {
    const Camera& camera = view.view.camera;
    view_.UploadBlock(
        glsl::ViewBlock{.clipFromWorld = view.ClipFromWorld(),
                        .viewFromClip = glm::inverse(view.ClipFromView()),
                        .worldFromView = camera.WorldFromView(),
                        .eye = camera.lens.IsOrthographic() ? glm::vec4(-camera.Forward(), 0.0f)
                                                            : glm::vec4(camera.position, 1.0f),
                        .clipPlane = view.view.clipPlane.value_or(glm::vec4(0.0f)),
                        .size = view.size,
                        .time = static_cast<float>(view.frame->scene->Time()),
                        .skyBrightness = view.frame->scene->environment.skyBrightness});
}

void Drawer::Batches(const ViewData& view, std::span<const Batch> batches, gl::Shader& shader,
                     const gl::Variant& variant, gl::State state) {
    if (batches.empty()) return;
    UseView(view);
    assets_.Instances().Upload(view.draws.Instances());
    if (!view.draws.Poses().empty()) poses_.Upload(view.draws.Poses(), glsl::poseData);
    UploadMaterials(batches);
    const gl::Cull oneSided = state.cull;
    state.clipPlane = view.view.clipPlane.has_value();

    GLintptr offset = 0;
    for (const Batch& batch : batches) {
        const MeshPtr& mesh = batch.node->GetMesh();
        const Material& material = *batch.node->GetMaterial();
        const gl::DebugGroup group(view.frame->batching ? mesh->Data().name : batch.node->Name());
        shader.Use(BindResources(batch, variant.With("CLIP_PLANE", state.clipPlane)));
        glBindBufferRange(GL_UNIFORM_BUFFER, glsl::kMaterialSlot, materials_.Id(), offset,
                          sizeof(glsl::MaterialBlock));
        offset += GLintptr{kMaterialStride};

        const auto draw = [&](gl::Cull cull) {
            state.cull = cull;
            state.clockwise = batch.mirrored;
            state.Apply();
            Elements(mesh, batch.firstInstance, batch.instanceCount);
        };
        if (batch.doubleSided && material.IsTransparent()) {
            draw(gl::Cull::Front);  // The far side first, so that the near side blends over it.
            draw(gl::Cull::Back);
        } else {
            draw(batch.doubleSided ? gl::Cull::Nothing : oneSided);
        }
    }
}

void Drawer::UploadMaterials(std::span<const Batch> batches) {
    materialBytes_.resize(batches.size() * kMaterialStride);
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const glsl::MaterialBlock block = BlockFor(*batches[i].node->GetMaterial());
        std::memcpy(&materialBytes_[i * kMaterialStride], &block, sizeof(block));
    }
    materials_.Upload(materialBytes_);
}

gl::Variant Drawer::BindResources(const Batch& batch, gl::Variant variant) {
    const Material& material = *batch.node->GetMaterial();
    const MeshData& mesh = batch.node->GetMesh()->Data();
    for (const MapSlot& slot : kMapSlots) {
        const TextureMap& map = material.*slot.map;
        if (!map.image || (map.usesSecondUvs ? mesh.secondUvs : mesh.uvs).empty()) continue;
        assets_.Bind(map, slot.isColour, slot.unit);
        variant = variant.With(slot.option);
    }
    if (batch.deformed && !mesh.morphs.empty()) assets_.BindMorphs(batch.node->GetMesh());
    // What a shader reads where the mesh has no colours of its own.
    if (mesh.colours.empty()) glVertexAttrib4f(glsl::kColourLocation, 1.0f, 1.0f, 1.0f, 1.0f);
    return variant.With("VERTEX_COLOUR", batch.tinted || !mesh.colours.empty())
        .With("MORPHED", batch.deformed && !mesh.morphs.empty())
        .With("SKINNED", batch.deformed && !mesh.joints.empty())
        .With("CUT_OUT", material.alphaMode == AlphaMode::CutOut);
}

void Drawer::Instances(const MeshPtr& mesh, std::span<const Instance> instances) {
    if (instances.empty()) return;
    assets_.Instances().Upload(instances);
    Elements(mesh, 0, instances.size());
}

void Drawer::Elements(const MeshPtr& mesh, std::uint32_t firstInstance, std::size_t count) {
    assets_.VertexArrayOf(mesh).Bind();
    glDrawElementsInstancedBaseInstance(
        DrawMode(mesh->Data().topology), static_cast<GLsizei>(mesh->Data().indices.size()),
        GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(count), firstInstance);
    ++drawCalls_;
}

void Drawer::Vertices(std::size_t count) {
    if (!noAttributes_) noAttributes_ = gl::VertexArray("no attributes");
    noAttributes_.Bind();
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(count));
    ++drawCalls_;
}

}  // namespace orrery
