#include "nclgl/scene/DrawList.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include "nclgl/scene/ParticleNode.h"

namespace orrery {
namespace {

using Overlap = Frustum::Overlap;
using Purpose = DrawListOptions::Purpose;

/// Equal for materials that the same shader variant draws. Cheaper ones sort first, and so hide
/// some of the dearer ones; cut-outs, which defeat early depth tests, sort last.
std::uint32_t ShaderKey(const Material& material) {
    std::uint32_t key = material.alphaMode == AlphaMode::CutOut ? 1 : 0;
    for (const TextureMap* map : material.Maps()) key = key * 2 + (map->image ? 1 : 0);
    return key;
}

}  // namespace

void DrawList::Build(const SceneNode& root, const View& view, float aspect,
                     const DrawListOptions& options) {
    options_ = options;
    camera_ = view.camera;
    for (auto* items : {&opaqueItems_, &transparentItems_, &billboardItems_, &waterItems_})
        items->clear();
    nodes_.clear();
    instances_.clear();
    poses_.clear();
    lastPosed_ = nullptr;

    const Camera judge = options.frozen.value_or(camera_);
    const Frustum frustum(judge.lens.ClipFromView(aspect) * judge.ViewFromWorld());
    Gather(root, frustum, options.culling ? Overlap::Partly : Overlap::Inside);

    std::ranges::sort(opaqueItems_, {}, [](const Item& item) {
        return std::tie(item.shader, item.material, item.mesh, item.mirrored, item.deformed,
                        item.distance, item.order);
    });
    for (auto* items : {&transparentItems_, &billboardItems_, &waterItems_}) {
        if (items == &transparentItems_ && !options.sortsTransparent) continue;
        std::ranges::sort(*items, {},
                          [](const Item& item) { return std::pair(-item.distance, item.order); });
    }
    MakeBatches(opaqueItems_, opaque_);
    MakeBatches(transparentItems_, transparent_);
    MakeBatches(billboardItems_, billboards_);
    MakeBatches(waterItems_, water_);
}

std::span<const Batch> DrawList::NearBillboards() const {
    const auto isBehind = [this](const Batch& batch) {
        return !transparent_.empty() && batch.distance > transparent_.back().distance;
    };
    return {std::ranges::find_if_not(billboards_, isBehind), billboards_.end()};
}

void DrawList::Gather(const SceneNode& node, const Frustum& frustum, Overlap parent) {
    if (!node.IsVisible()) return;
    // A node's bounds hold its children's, so one test can settle a whole branch either way.
    const Overlap branch =
        parent == Overlap::Partly ? frustum.Classify(node.WorldBounds()) : parent;
    if (branch == Overlap::Outside && node.IsBranchCullable()) return;

    Overlap own = branch;
    if (branch == Overlap::Partly && !node.Children().empty()) {
        own = frustum.Classify(node.LocalBounds().Transformed(node.WorldTransform()));
    }
    if (own != Overlap::Outside || !node.IsCullable()) node.Submit(*this);
    if (node.Children().empty() || node.StandsInForChildren(*this)) return;
    for (const auto& child : node.Children()) Gather(*child, frustum, branch);
}

bool DrawList::Tolerates(float error, const Bounds& bounds) const {
    const glm::vec3 nearest = glm::clamp(options_.detailEye, bounds.min, bounds.max);
    return error < options_.detailAngle * glm::distance(nearest, options_.detailEye);
}

std::vector<DrawList::Item>* DrawList::ItemsFor(const MeshNode& node) {
    if (options_.purpose == Purpose::Shadow && !node.castsShadow) return nullptr;
    if (options_.purpose == Purpose::Minimap && !node.onMinimap) return nullptr;
    if (const Particles* particles = node.GetParticles()) {
        if (!options_.particles) return nullptr;
        if (particles->AreBillboards()) return &billboardItems_;
    }
    if (node.isWater && options_.purpose == Purpose::Picture) return &waterItems_;
    if (!node.GetMaterial()->IsTransparent()) return &opaqueItems_;
    return options_.purpose == Purpose::Shadow ? nullptr : &transparentItems_;
}

const MeshPtr* DrawList::LevelFor(const MeshNode& node) const {
    const MeshPtr* level = &node.GetMesh();
    const Material& material = *node.GetMaterial();
    if (options_.meshAngle == 0.0f || node.GetParticles() || node.GetDeformation() ||
        material.shaders.MovesVertices())
        return level;

    const glm::mat4& world = node.WorldTransform();
    const Bounds bounds = node.LocalBounds().Transformed(world);
    const glm::vec3 nearest = glm::clamp(options_.detailEye, bounds.min, bounds.max);
    const float unseen = options_.meshAngle * glm::distance(nearest, options_.detailEye);
    // A speck that glows still shows.
    if (bounds.Radius() < 2.0f * options_.meshError ||
        (bounds.Radius() < unseen / 2.0f && !material.Glows()))
        return nullptr;

    const float scale =
        std::max({glm::length(world[0]), glm::length(world[1]), glm::length(world[2])});
    const bool showsShapeOnly =
        options_.purpose == Purpose::Shadow && material.alphaMode == AlphaMode::Opaque;
    for (const MeshLevel& coarser : node.GetMesh()->Levels()) {
        if (coarser.lookError * scale < unseen ||
            (showsShapeOnly && coarser.shapeError * scale < options_.meshError))
            level = &coarser.mesh;
    }
    return level;
}

void DrawList::Add(const MeshNode& node) {
    std::vector<Item>* const items = ItemsFor(node);
    const MeshPtr* const level = items ? LevelFor(node) : nullptr;
    if (!level) return;
    const Material& material = *node.GetMaterial();

    const glm::mat4& world = node.WorldTransform();
    const glm::vec3 centre = TransformPoint(world, node.LocalBounds().Centre());
    const float distance = glm::dot(centre - camera_.position, camera_.Forward());
    if (!std::isfinite(distance)) return;  // It has no triangles, or no place to be drawn.

    items->push_back({.shader = ShaderKey(material),
                      .material = material.serial.Value(),
                      .mesh = (*level)->SortKey(),
                      .mirrored = glm::determinant(glm::mat3(world)) < 0.0f,
                      .deformed = node.GetDeformation() != nullptr,
                      .distance = distance,
                      .pose = static_cast<std::uint32_t>(node.GetDeformation() ? AddPose(node) : 0),
                      .order = static_cast<std::uint32_t>(items->size()),
                      .node = &node,
                      .level = level});
}

std::size_t DrawList::AddPose(const MeshNode& node) {
    // The parts of one character come one after another, and share their joints.
    const Deformation& pose = *node.GetDeformation();
    if (std::exchange(lastPosed_, &pose) != &pose) {
        lastJoints_ = poses_.size();
        pose.AppendJoints(poses_);
    }
    const std::size_t start = poses_.size();
    pose.AppendHeader(*node.GetMesh(), lastJoints_, poses_);
    return start;
}

void DrawList::MakeBatches(std::span<const Item> items, std::vector<Batch>& batches) {
    batches.clear();
    const Item* previous = nullptr;
    for (const Item& item : items) {
        // The minimap sees into a room through the back of its ceiling.
        const Material& material = *item.node->GetMaterial();
        const bool doubleSided = material.doubleSided && options_.purpose != Purpose::Minimap;
        // Two-sided glass is drawn inside first and outside second, one object at a time.
        const bool alone = !options_.batching || (material.IsTransparent() && doubleSided) ||
                           item.node->isWater || item.node->GetParticles();
        if (alone || !previous || previous->material != item.material ||
            previous->mesh != item.mesh || previous->mirrored != item.mirrored ||
            previous->deformed != item.deformed) {
            const auto first = static_cast<std::uint32_t>(instances_.size());
            batches.push_back({item.node, item.level, first, 0, doubleSided, item.mirrored,
                               item.deformed, false, item.distance});
        }
        ++batches.back().instanceCount;
        batches.back().tinted |= item.node->tint != glm::vec3(1.0f);
        instances_.push_back({glm::mat3x4(glm::transpose(item.node->WorldTransform())),
                              glm::vec4(item.node->tint, item.pose)});
        nodes_.push_back(item.node);
        previous = alone ? nullptr : &item;
    }
}

}  // namespace orrery
