#include "scenes/nodes/Track.h"

#include <algorithm>
#include <utility>

namespace orrery {
namespace {

constexpr int kFramesPerSection = 96;
constexpr float kCellSize = 16.0f;

glm::ivec2 CellOf(glm::vec3 point) {
    return glm::floor(glm::vec2(point.x, point.z) / kCellSize);
}

/// One straight piece of an outline.
struct Band {
    glm::vec2 from;
    glm::vec2 to;
    glm::vec2 vs;
    float side;
};

std::vector<Band> BandsOf(const TrackStrip& strip) {
    std::vector<float> reached{0.0f};
    for (std::size_t i = 1; i < strip.outline.size(); ++i)
        reached.push_back(reached.back() + glm::distance(strip.outline[i - 1], strip.outline[i]));
    const float width = strip.tileWidth > 0.0f ? strip.tileWidth : reached.back();

    std::vector<Band> bands;
    for (std::size_t i = 1; i < strip.outline.size(); ++i) {
        const glm::vec2 from = strip.outline[i - 1];
        const glm::vec2 to = strip.outline[i];
        const glm::vec2 vs = glm::vec2(reached[i - 1], reached[i]) / width;
        bands.push_back({from, to, vs, std::copysign(1.0f, from.x + to.x)});
        if (strip.isPaired)
            bands.push_back({{-to.x, to.y}, {-from.x, from.y}, {vs.y, vs.x}, -bands.back().side});
    }
    return bands;
}

}  // namespace

Track::Track(std::string name, TrackPath path, float halfWidth)
    : SceneNode(std::move(name)), path_(std::move(path)), halfWidth_(halfWidth) {
    for (int i = 0; i < path_.FrameCount(); ++i) {
        if (i % kFramesPerSection == 0) sections_.push_back(&Add("section"));
        const glm::ivec2 cell = CellOf(path_.Frame(i).position);
        framesByCell_[{cell.x, cell.y}].push_back(i);
    }
}

SceneNode& Track::SectionAt(float distance) {
    return *sections_[path_.Slot(path_.IndexAt(distance)) / kFramesPerSection];
}

bool Track::IsNearRoad(glm::vec3 point, float margin, float below, float above) const {
    const float reach = halfWidth_ + margin;
    const auto isNear = [&](int index) {
        const TrackFrame& frame = path_.Frame(index);
        const glm::vec3 offset = point - frame.position;
        const float height = glm::dot(offset, frame.up);
        return height > -below && height < above && glm::length(offset - frame.up * height) < reach;
    };
    const glm::ivec2 low = CellOf(point - reach);
    const glm::ivec2 high = CellOf(point + reach);
    for (int x = low.x; x <= high.x; ++x) {
        for (int z = low.y; z <= high.y; ++z) {
            const auto cell = framesByCell_.find({x, z});
            if (cell != framesByCell_.end() && std::ranges::any_of(cell->second, isNear))
                return true;
        }
    }
    return false;
}

void Track::Sweep(const TrackStrip& strip) {
    int first = 0;
    for (SceneNode* section : sections_) {
        const int end = std::min(first + kFramesPerSection, path_.FrameCount());
        MeshData mesh = SweepSection(strip, std::exchange(first, end), end);
        if (mesh.indices.empty()) continue;
        section->Add<MeshNode>(strip.material->name, Mesh::Create(std::move(mesh)), strip.material)
            .castsShadow = strip.castsShadow;
    }
}

MeshData Track::SweepSection(const TrackStrip& strip, int first, int end) const {
    // A whole number of tiles, so that there is no seam at the start.
    const float tiles = std::max(std::round(path_.Length() / strip.tileLength), 1.0f);
    MeshData mesh{.name = strip.material->name};
    for (const Band& band : BandsOf(strip)) {
        const glm::vec2 along = glm::normalize(band.to - band.from);
        const float middle = (band.from.x + band.to.x) / 2.0f;
        // Backwards on the right, so that words can be read from the road on both sides.
        const float uPerFrame =
            (strip.isPaired ? -band.side : 1.0f) * tiles / static_cast<float>(path_.FrameCount());
        const auto addEdge = [&](int index) {
            const TrackFrame& frame = path_.Frame(index);
            const glm::vec3 normal = frame.up * along.x - frame.right * along.y;
            const float u = uPerFrame * static_cast<float>(index);
            mesh.positions.insert(mesh.positions.end(),
                                  {frame.Point(band.from), frame.Point(band.to)});
            mesh.normals.insert(mesh.normals.end(), {normal, normal});
            mesh.uvs.insert(mesh.uvs.end(), {{u, band.vs.x}, {u, band.vs.y}});
        };
        bool isJoined = false;
        for (int i = first; i < end; ++i) {
            const float distance = (static_cast<float>(i) + 0.5f) * path_.Spacing();
            const bool isInTheWay =
                std::abs(middle) > halfWidth_ - 0.1f &&
                IsNearRoad(path_.At(distance).Point({middle, 0.0f}), -0.5f, 2.0f, 2.0f);
            const bool wasJoined = std::exchange(
                isJoined, !isInTheWay && (!strip.where || strip.where(distance, band.side)));
            if (!isJoined) continue;
            if (!wasJoined) addEdge(i);
            addEdge(i + 1);
            const auto base = static_cast<std::uint32_t>(mesh.positions.size() - 4);
            for (const std::uint32_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
                mesh.indices.push_back(base + corner);
        }
    }
    return mesh;
}

void Track::AddRoad(const MaterialPtr& surface, const MaterialPtr& barrier, float barrierHeight) {
    const float edge = halfWidth_;
    const float outer = edge + 0.5f;
    constexpr float kDepth = 0.8f;
    // In lanes, since one wide quad would crease where the track twists.
    std::vector<glm::vec2> lanes;
    for (int i = -4; i <= 4; ++i) lanes.emplace_back(edge * static_cast<float>(i) / 4.0f, 0.0f);
    Sweep({.outline = lanes, .material = surface, .tileLength = 2.0f * edge, .castsShadow = false});
    Sweep(
        {.outline = {{edge, 0.0f}, {edge, barrierHeight}, {outer, barrierHeight}, {outer, -kDepth}},
         .material = barrier,
         .isPaired = true});
    Sweep({.outline = {{outer, -kDepth}, {0.0f, -kDepth}, {-outer, -kDepth}}, .material = barrier});
}

}  // namespace orrery
