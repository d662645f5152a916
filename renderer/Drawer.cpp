#include "renderer/Drawer.h"

#include <cstring>

#include <fmt/format.h>

#include "nclgl/gl/Driver.h"
#include "renderer/Blocks.h"

namespace orrery {
namespace {

/// A multiple of 256, the largest alignment that GL lets a driver ask of a uniform block.
constexpr std::size_t kMaterialStride = 768;
static_assert(sizeof(glsl::MaterialBlock) <= kMaterialStride);

GLenum DrawMode(Topology topology) {
    if (topology == Topology::Points) return GL_POINTS;
    return topology == Topology::Lines ? GL_LINES : GL_TRIANGLES;
}

/// A batch goes by its mesh and material, or by its node if that is all that it draws.
gl::DebugGroup GroupFor(const Batch& batch, bool batching) {
    const std::string& mesh = batch.node->GetMesh()->Data().name;
    const std::string& material = batch.node->GetMaterial()->name;
    if (!batching) return gl::DebugGroup(batch.node->Name());
    fmt::memory_buffer name;
    fmt::format_to(fmt::appender(name), "{} / {}", mesh.empty() ? batch.node->Name() : mesh,
                   material.empty() ? "unnamed material" : std::string_view(material));
    return gl::DebugGroup({name.data(), name.size()});
}

}  // namespace

void Drawer::BeginFrame() {
    drawCalls_ = 0;
    triangles_ = 0;
    lastView_ = nullptr;
    assets_.ReleaseUnused();
}

void Drawer::UseView(const ViewData& view) {
    lastView_ = &view;
    view_.UploadBlock(BlockFor(view, view.isMain ? subframe_ : 0));
    const auto& sky = view.frame->scene->environment.sky;
    if (view.frame->hasFog && sky) assets_.Bind(sky, glsl::skyMap);
}

void Drawer::Batches(const ViewData& view, std::span<const Batch> batches, gl::Shader& shader,
                     const gl::Variant& variant, gl::State state) {
    if (batches.empty()) return;
    UseView(view);
    assets_.Instances().Upload(view.draws.Instances());
    if (!view.draws.Poses().empty()) poses_.Upload(view.draws.Poses(), glsl::poseData);
    if (view.motion.IsTracking()) {
        previousInstances_.Upload(view.motion.Instances(), glsl::previousInstances);
        previousPoses_.Upload(view.motion.Poses(), glsl::previousPoses);
    }
    UploadMaterials(batches);

    const gl::Cull oneSided = state.cull;
    state.clipPlane = view.view.clipPlane.has_value();
    GLintptr offset = 0;
    for (const Batch& batch : batches) {
        const Material& material = *batch.node->GetMaterial();
        const gl::DebugGroup group = GroupFor(batch, view.options.batching);
        const gl::Variant shaped = BindGeometry(batch, variant.With("CLIP_PLANE", state.clipPlane),
                                                view.frame->scene->Time());
        // Most shadow casters need nothing of their material, and so share one program.
        if (view.options.purpose == DrawListOptions::Purpose::Shadow &&
            !ShapesItsShadow(*batch.node)) {
            shader.Use(shaped);
        } else {
            Hooked(shader, material.shaders).Use(BindMaps(batch, shaped));
        }
        glBindBufferRange(GL_UNIFORM_BUFFER, glsl::kMaterialSlot, materials_.Id(), offset,
                          sizeof(glsl::MaterialBlock));
        offset += GLintptr{kMaterialStride};

        const auto draw = [&](gl::Cull cull) {
            state.cull = cull;
            state.clockwise = batch.mirrored;
            state.Apply();
            if (onBatch) onBatch(batch);
            Elements(batch);
        };
        if (batch.doubleSided && material.IsTransparent() && oneSided != gl::Cull::Nothing) {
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
        glsl::MaterialBlock block = BlockFor(*batches[i].node->GetMaterial());
        block.firstInstance = static_cast<int>(batches[i].firstInstance);
        std::memcpy(&materialBytes_[i * kMaterialStride], &block, sizeof(block));
    }
    materials_.Upload(materialBytes_);
}

gl::Shader& Drawer::Hooked(gl::Shader& shader, const ShaderHooks& hooks) {
    if (!hooks.Any()) return shader;
    std::map<ShaderHooks, gl::Shader>& copies = hooked_[&shader];
    if (const auto found = copies.find(hooks); found != copies.end()) return found->second;

    gl::Replacements files{{"shaders/materials/plain.surface.glsl", hooks.surface},
                           {"shaders/materials/plain.vertex.glsl", hooks.vertex},
                           {"shaders/materials/plain.geometry.glsl", hooks.geometry}};
    std::erase_if(files, [](const auto& entry) { return entry.second.empty(); });
    const char* const stage = hooks.geometry.empty() ? "" : "shaders/lib/mesh.geom";
    return copies.emplace(hooks, shader.Altered(std::move(files), stage)).first->second;
}

gl::Variant Drawer::BindMaps(const Batch& batch, gl::Variant variant) {
    const Material& material = *batch.node->GetMaterial();
    const MeshData& mesh = batch.node->GetMesh()->Data();
    for (const MapSlot& slot : kMapSlots) {
        const TextureMap& map = material.*slot.map;
        if (!map.image || (map.usesSecondUvs ? mesh.secondUvs : mesh.uvs).empty()) continue;
        assets_.Bind(map, slot.isColour, slot.unit, material, slot.option);
        variant = variant.With(slot.option);
    }
    constexpr std::array kShaderMaps{"SHADER_MAP_0", "SHADER_MAP_1", "SHADER_MAP_2",
                                     "SHADER_MAP_3"};
    for (GLuint i = 0; i < kShaderMaps.size(); ++i) {
        if (!material.shaderMaps[i].image) continue;
        assets_.Bind(material.shaderMaps[i], true, glsl::shaderMap0 + i, material, kShaderMaps[i]);
        variant = variant.With(kShaderMaps[i]);
    }
    // What a shader reads where the mesh has no colours of its own.
    if (mesh.colours.empty()) glVertexAttrib4f(glsl::kColourLocation, 1.0f, 1.0f, 1.0f, 1.0f);
    return variant
        .With("VERTEX_COLOUR", batch.tinted || !mesh.colours.empty() || batch.node->GetParticles())
        .With("CUT_OUT", material.alphaMode == AlphaMode::CutOut)
        .With("STYLED", material.IsStyled())
        .With("REFRACTS", material.Refracts());
}

gl::Variant Drawer::BindGeometry(const Batch& batch, const gl::Variant& variant, double time) {
    if (const Particles* particles = batch.node->GetParticles()) {
        particles_.UploadBlock(BlockFor(*particles, time));
        return variant.With("PARTICLES")
            .With("LIT", particles->look == Particles::Look::Lit)
            .With("PUFF", particles->sprite == Particles::Sprite::Puff)
            .With("RIBBON", particles->AreRibbons());
    }
    const MeshData& mesh = batch.node->GetMesh()->Data();
    const bool morphed = batch.deformed && !mesh.morphs.empty();
    if (morphed) assets_.BindMorphs(batch.node->GetMesh());
    return variant.With("MORPHED", morphed).With("SKINNED", batch.deformed && !mesh.joints.empty());
}

void Drawer::Elements(const Batch& batch) {
    const MeshPtr& mesh = *batch.mesh;
    const gl::VertexArray& vertices = assets_.VertexArrayOf(mesh, batch.node->Name());
    if (!batch.node->GetParticles()) {
        Elements(*mesh, vertices, batch.firstInstance, batch.instanceCount);
        return;
    }
    // All of an emitter's particles read its one entry of the instance buffer.
    const std::size_t count = static_cast<const ParticleNode*>(batch.node)->InstanceCount();
    vertices.ShareInstances(glsl::kInstanceLocation, Particles::kMost);
    Elements(*mesh, vertices, batch.firstInstance, count);
    vertices.ShareInstances(glsl::kInstanceLocation, 1);
}

void Drawer::Instances(const MeshPtr& mesh, std::span<const Instance> instances) {
    if (instances.empty()) return;
    assets_.Instances().Upload(instances);
    Elements(*mesh, assets_.VertexArrayOf(mesh, "instances"), 0, instances.size());
}

void Drawer::Elements(const Mesh& mesh, const gl::VertexArray& vertices,
                      std::uint32_t firstInstance, std::size_t count) {
    vertices.Bind();
    std::size_t indices = mesh.Data().indices.size();
    if (isRehearsing) {
        indices = std::min<std::size_t>(indices, 3);
        count = 1;
    }
    glDrawElementsInstancedBaseInstance(DrawMode(mesh.Data().topology),
                                        static_cast<GLsizei>(indices), GL_UNSIGNED_INT, nullptr,
                                        static_cast<GLsizei>(count), firstInstance);
    ++drawCalls_;
    triangles_ += mesh.TriangleCount() * count;
}

void Drawer::Vertices(std::size_t count) {
    if (!noAttributes_) noAttributes_ = gl::VertexArray("no attributes");
    noAttributes_.Bind();
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(count));
    ++drawCalls_;
    triangles_ += count / 3;
}

}  // namespace orrery
