#include "nclgl/scene/DrawList.h"

#include <algorithm>
#include <utility>
#include "nclgl/Prefetch.h"
#include "nclgl/RadixSort.h"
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
    eye_ = view.camera.position;
    forward_ = view.camera.Forward();
    for (auto* items : {&opaqueItems_, &transparentItems_, &billboardItems_, &waterItems_})
        items->clear();
    gathered_.clear();
    nodes_.clear();
    instances_.clear();
    poses_.clear();
    lastPosed_ = nullptr;

    const Camera judge = options.frozen.value_or(view.camera);
    const Frustum frustum(judge.lens.ClipFromView(aspect) * judge.ViewFromWorld());
    Gather(root, frustum, options.culling ? Overlap::Partly : Overlap::Inside);

    // The sort is stable, so ties keep the order of the tree whatever was culled. Opaque things
    // need be only roughly in order of distance.
    RadixSort(opaqueItems_, spare_,
              [](const Item& item) { return SortKeyOf(item.distance) >> 16U; });
    RadixSort(opaqueItems_, spare_, [](const Item& item) {
        return 4 * item.mesh + (item.mirrored ? 2 : 0) + (item.deformed ? 1 : 0);
    });
    RadixSort(opaqueItems_, spare_, [](const Item& item) { return item.material; });
    RadixSort(opaqueItems_, spare_, [](const Item& item) { return item.shader; });
    for (auto* items : {&transparentItems_, &billboardItems_, &waterItems_}) {
        if (items == &transparentItems_ && !options.sortsTransparent) continue;
        RadixSort(*items, spare_, [](const Item& item) { return SortKeyOf(-item.distance); });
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
    const std::span<const SceneNode::Run> runs = node.Runs();
    const std::span children(node.Children());
    for (std::size_t first = 0; first < children.size(); first += SceneNode::kRunLength) {
        Overlap run = branch;
        if (branch == Overlap::Partly && !runs.empty()) {
            const SceneNode::Run& known = runs[first / SceneNode::kRunLength];
            run = frustum.Classify(known.bounds);
            if (run == Overlap::Outside && known.isCullable) continue;
        }
        for (std::size_t i = first; i < std::min(first + SceneNode::kRunLength, children.size());
             ++i) {
            if (i + kPrefetchAhead < children.size())
                Prefetch(children[i + kPrefetchAhead].get(), sizeof(MeshNode));
            Gather(*children[i], frustum, run);
        }
    }
}

bool DrawList::Tolerates(float error, const Bounds& bounds) const {
    return error < Unseen(options_.detailAngle, bounds);
}

float DrawList::Unseen(float angle, const Bounds& bounds) const {
    if (options_.purpose == Purpose::Minimap && angle > 0.0f) return 2.0f * options_.meshError;
    return angle * glm::distance(glm::clamp(options_.detailEye, bounds.min, bounds.max),
                                 options_.detailEye);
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
    if (options_.meshAngle == 0.0f || node.GetParticles() || !(*level)->Data().morphs.empty() ||
        material.shaders.MovesVertices())
        return level;

    const glm::mat4& world = node.WorldTransform();
    const Bounds bounds = node.LocalBounds().Transformed(world);
    const float unseen = Unseen(options_.meshAngle, bounds);
    // A speck that glows still shows.
    if (bounds.Radius() < 2.0f * options_.meshError ||
        (bounds.Radius() < unseen / 2.0f && !material.Glows()))
        return nullptr;

    float scale = std::max({glm::length(world[0]), glm::length(world[1]), glm::length(world[2])});
    // Joints may scale a mesh too.
    if (node.GetDeformation())
        scale *= node.LocalBounds().Radius() / (*level)->LocalBounds().Radius();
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
    const glm::vec3 centre = node.Children().empty()
                                 ? node.WorldBounds().Centre()
                                 : TransformPoint(world, node.LocalBounds().Centre());
    const float distance = glm::dot(centre - eye_, forward_);
    if (!std::isfinite(distance)) return;  // It has no triangles, or no place to be drawn.

    // That is drawn inside first and outside second, one object at a time.
    const bool isTwoSidedGlass =
        material.IsTransparent() && material.doubleSided && options_.purpose != Purpose::Minimap;
    // Those that need nothing of their material sort as if they shared one.
    const bool isPlainCaster = options_.purpose == Purpose::Shadow && !node.ShapesItsShadow();
    items->push_back(
        {.shader = isPlainCaster ? 0 : ShaderKey(material),
         .material = isPlainCaster ? 0 : material.serial.Value(),
         .mesh = (*level)->SortKey(),
         .mirrored = glm::determinant(glm::mat3(world)) < 0.0f,
         .deformed = node.GetDeformation() != nullptr,
         .isAlone = !options_.batching || isTwoSidedGlass || node.isWater || node.GetParticles(),
         .distance = distance,
         .instance = static_cast<std::uint32_t>(gathered_.size()),
         .node = &node,
         .level = level});
    gathered_.push_back({glm::mat3x4(glm::transpose(world)),
                         glm::vec4(node.tint, node.GetDeformation() ? AddPose(node) : 0)});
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
        const bool joins = previous && previous->material == item.material &&
                           previous->mesh == item.mesh && previous->mirrored == item.mirrored &&
                           previous->deformed == item.deformed;
        if (!joins || item.isAlone) {
            // The minimap sees into a room through the back of its ceiling.
            const bool doubleSided =
                item.node->GetMaterial()->doubleSided && options_.purpose != Purpose::Minimap;
            const auto first = static_cast<std::uint32_t>(instances_.size());
            batches.push_back({item.node, item.level, first, 0, doubleSided, item.mirrored,
                               item.deformed, false, item.distance});
        }
        const Instance& instance = instances_.emplace_back(gathered_[item.instance]);
        ++batches.back().instanceCount;
        batches.back().tinted |= glm::vec3(instance.tint) != glm::vec3(1.0f);
        nodes_.push_back(item.node);
        previous = item.isAlone ? nullptr : &item;
    }
}

}  // namespace orrery
