#include "scenes/nodes/Terrain.h"

#include <algorithm>

#include "nclgl/Random.h"
#include "nclgl/assets/ImageTools.h"
#include "nclgl/scene/DrawList.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/TerrainChunk.h"

namespace orrery {
namespace {

class CoarseChunk : public MeshNode {
public:
    CoarseChunk(MeshPtr mesh, MaterialPtr material, float error)
        : MeshNode("coarse chunk", std::move(mesh), std::move(material)), error_(error) {}

    bool StandsInForChildren(const DrawList& list) const override {
        return list.Tolerates(error_ * glm::length(glm::vec3(WorldTransform()[1])), WorldBounds());
    }
    void Submit(DrawList& list) const override {
        if (StandsInForChildren(list)) list.Add(*this);
    }
    bool IsGeometry() const override { return false; }

private:
    float error_;
};

/// Its tangent space is that of level ground.
TextureMap NormalMapOf(const HeightMap& heights) {
    const glm::vec2 samples = heights.Cells() + 1;
    Image normals = Image::Generate(samples, [&](glm::vec2 uv) {
        const glm::vec3 point = heights.PointAt(uv * samples);
        const glm::vec3 normal = heights.NormalAt({point.x, point.z});
        return ToBytes(glm::vec4(normal.x, -normal.z, normal.y, 1.0f) * 0.5f + 0.5f);
    });
    normals.name = "terrain normals";
    return {std::make_shared<const Image>(std::move(normals)),
            {Sampling::Wrap::Clamp, Sampling::Wrap::Clamp}};
}

}  // namespace

Terrain::Terrain(std::string name, HeightMap heights, const MaterialPtr& material,
                 const Options& options)
    : SceneNode(std::move(name)),
      heights_(std::move(heights)),
      material_(material),
      chunkCells_(options.chunkCells),
      mapsNormals_(!options.finish && !material->normalMap.image) {
    assert(chunkCells_ > 0);
    const glm::ivec2 cells = heights_.Cells();
    if (mapsNormals_) {
        material_ = Material::Create(*material);
        material_->normalMap = NormalMapOf(heights_);
        // The first and last texels' centres lie on the edges, however often other maps repeat.
        const glm::vec2 samples = cells + 1;
        const glm::vec2 scale = glm::vec2(cells) / samples / material->uvScale;
        material_->normalMap.imageFromUv = {
            {scale.x, 0.0f}, {0.0f, scale.y}, 0.5f / samples / material->uvScale};
    }
    if (!options.finish) {
        int stride = 1;
        while (stride * chunkCells_ < std::max(cells.x, cells.y)) stride *= 2;
        AddChunk(*this, {0, 0}, stride);
        return;
    }
    for (int z = 0; z < cells.y; z += chunkCells_) {
        for (int x = 0; x < cells.x; x += chunkCells_) {
            const glm::ivec2 first(x, z);
            MeshData chunk = heights_.BuildMesh(first, glm::min(cells - first, chunkCells_));
            options.finish(chunk);
            if (!chunk.indices.empty())
                Add<MeshNode>("chunk", Mesh::Create(std::move(chunk)), material);
        }
    }
}

void Terrain::AddChunk(SceneNode& parent, glm::ivec2 first, int stride) {
    if (glm::any(glm::greaterThanEqual(first, heights_.Cells()))) return;
    const TerrainChunk chunk{heights_, first, chunkCells_, stride};
    MeshData data = chunk.BuildMesh();
    if (mapsNormals_) {
        data.normals.assign(data.positions.size(), kUp);
        data.tangents.assign(data.positions.size(), {kRight, 1.0f});
    }
    const MeshPtr mesh = Mesh::Create(std::move(data));
    if (stride == 1) {
        parent.Add<MeshNode>("chunk", mesh, material_);
        return;
    }
    auto& coarse = parent.Add<CoarseChunk>(mesh, material_, chunk.Error());
    for (int i = 0; i < 4; ++i)
        AddChunk(coarse, first + glm::ivec2(i % 2, i / 2) * (chunkCells_ * stride / 2), stride / 2);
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
