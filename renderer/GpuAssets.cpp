#include "renderer/GpuAssets.h"

#include <algorithm>
#include <utility>

#include "nclgl/scene/DrawList.h"
#include "renderer/Device.h"
#include "shaders/lib/bindings.h"

namespace orrery {
namespace {

GLint WrapMode(Sampling::Wrap wrap) {
    if (wrap == Sampling::Wrap::Clamp) return GL_CLAMP_TO_EDGE;
    return wrap == Sampling::Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

}  // namespace

const gl::VertexArray& GpuAssets::VertexArrayOf(const MeshPtr& mesh, std::string_view user) {
    GpuMesh& gpu = meshes_[mesh];
    if (gpu.vertexArray) return gpu.vertexArray;

    const MeshData& data = mesh->Data();
    const std::string name(data.name.empty() ? user : data.name);
    gpu.vertexArray = gl::VertexArray(name);
    const auto upload = [&](const auto& values, const char* noun) -> const gl::Buffer& {
        gl::Buffer& buffer = gpu.buffers.emplace_back(name + ' ' + noun, GL_STATIC_DRAW);
        buffer.Upload(values);
        return buffer;
    };
    // One buffer for each attribute, so that a shadow pass fetches nothing but positions.
    const auto attribute = [&](GLuint location, const auto& values, const char* noun) {
        if (values.empty()) return;
        gpu.vertexArray.SetAttribute(location, values.front().length(), upload(values, noun));
    };
    attribute(glsl::kPositionLocation, data.positions, "positions");
    attribute(glsl::kNormalLocation, data.normals, "normals");
    attribute(glsl::kUvLocation, data.uvs, "UVs");
    attribute(glsl::kTangentLocation, data.tangents, "tangents");
    attribute(glsl::kColourLocation, data.colours, "colours");
    attribute(glsl::kSecondUvLocation, data.secondUvs, "second UVs");
    attribute(glsl::kJointsLocation, data.joints, "joints");
    attribute(glsl::kWeightsLocation, data.weights, "weights");
    gpu.vertexArray.SetIndices(upload(data.indices, "indices"));
    gpu.vertexArray.SetInstances(glsl::kInstanceLocation, sizeof(Instance) / sizeof(glm::vec4),
                                 instances_);
    return gpu.vertexArray;
}

void GpuAssets::Bind(const TextureMap& map, bool isColour, GLuint unit, const Material& material,
                     std::string_view role) {
    const Image& image = *map.image;
    gl::Texture& texture = images_[map.image][isColour ? 1 : 0];
    if (!texture) {
        const GLenum format = isColour ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        const std::string label =
            image.name.empty() ? material.name + ' ' + std::string(role) : image.name;
        texture = gl::Texture(label, {image.size, format, gl::MipLevels(image.size)});
        texture.Upload(image);
        texture.GenerateMips();
    }
    texture.Bind(unit);
    Sampling sampling = map.sampling;
    sampling.mipmapped &= usesMipmaps;
    glBindSampler(unit, SamplerFor(sampling));
}

void GpuAssets::Bind(const std::shared_ptr<const CubeMap>& sky, GLuint unit) {
    gl::Texture& texture = skies_[sky];
    if (!texture) {
        const glm::ivec2 size = sky->faces[0].size;
        texture =
            gl::Texture(sky->name, {size, GL_RGBA16F, gl::MipLevels(size), GL_TEXTURE_CUBE_MAP});
        int index = 0;
        for (const HdrImage& face : sky->faces) texture.Upload(face, index++);
        texture.GenerateMips();
    }
    texture.Bind(unit);
}

void GpuAssets::BindMorphs(const MeshPtr& mesh) {
    std::optional<gl::TextureBuffer>& morphs = meshes_[mesh].morphs;
    if (morphs) {
        morphs->Bind(glsl::morphData);
        return;
    }
    std::vector<glm::vec3> offsets;
    for (const MorphTarget& target : mesh->Data().morphs) {
        for (std::size_t i = 0; i < target.positions.size(); ++i) {
            offsets.push_back(target.positions[i]);
            offsets.push_back(target.normals.empty() ? glm::vec3(0.0f) : target.normals[i]);
        }
    }
    morphs.emplace(mesh->Data().name + " morph targets", GL_RGB32F)
        .Upload(offsets, glsl::morphData);
}

GLuint GpuAssets::SamplerFor(const Sampling& sampling) {
    for (const auto& [key, sampler] : samplers_) {
        if (key == sampling) return sampler.Id();
    }
    const GLuint id = gl::CreateOne(glCreateSamplers);
    samplers_.emplace_back(sampling, gl::Object(GL_SAMPLER, id, "material sampler"));
    using Filter = Filtering::Filter;
    const GLint filter =
        sampling.smooth && filtering_.filter != Filter::Nearest ? GL_LINEAR : GL_NEAREST;
    constexpr std::array kMipFilters{GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST,
                                     GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    const GLint mipFilter = kMipFilters[static_cast<std::size_t>(filtering_.filter)];
    glSamplerParameteri(id, GL_TEXTURE_WRAP_S, WrapMode(sampling.wrapU));
    glSamplerParameteri(id, GL_TEXTURE_WRAP_T, WrapMode(sampling.wrapV));
    glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, sampling.mipmapped ? mipFilter : filter);
    glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameterf(id, GL_TEXTURE_MIN_LOD, static_cast<float>(filtering_.size));
    if (GLAD_GL_ARB_texture_filter_anisotropic && sampling.smooth && sampling.mipmapped &&
        filtering_.filter == Filter::Best) {
        glSamplerParameterf(id, GL_TEXTURE_MAX_ANISOTROPY, device::Anisotropy());
    }
    return id;
}

void GpuAssets::SetFiltering(const Filtering& filtering) {
    if (std::exchange(filtering_, filtering) != filtering) samplers_.clear();
}

void GpuAssets::ReleaseUnused() {
    const auto onlyOurs = [](const auto& entry) { return entry.first.use_count() == 1; };
    std::erase_if(meshes_, onlyOurs);
    std::erase_if(images_, onlyOurs);
    std::erase_if(skies_, onlyOurs);
}

}  // namespace orrery
