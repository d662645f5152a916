#include "nclgl/assets/Model.h"

#include <algorithm>

#include "nclgl/Error.h"
#include "nclgl/assets/GltfFile.h"
#include "nclgl/assets/ObjFile.h"
#include "nclgl/platform/Files.h"
#include "nclgl/scene/MeshNode.h"

namespace orrery {
namespace {

Model Read(const std::filesystem::path& file) {
    const std::string extension = Extension(file);
    if (extension == ".obj") return LoadObj(file);
    if (extension == ".gltf" || extension == ".glb") return LoadGltf(file);
    throw Error("{}: is not a model format that Orrery reads (.obj, .gltf or .glb)", file.string());
}

/// A node with one thing in it becomes that thing; with more, it becomes their parent.
SceneNode& AddNode(const Model::Node& node, SceneNode& parent) {
    const std::size_t things = node.parts.size() + (node.light ? 1 : 0) + (node.lens ? 1 : 0);
    SceneNode& owner = things == 1 ? parent : parent.Add(node.name);
    for (const Model::Part& part : node.parts) {
        owner.Add<MeshNode>(node.name, part.mesh, part.material);
    }
    if (node.light) owner.Add<LightNode>(node.name, *node.light);
    if (node.lens) owner.Add<CameraNode>(node.name, Camera{.lens = *node.lens});
    return parent.Children().back()->SetMatrix(node.parentFromLocal);
}

}  // namespace

Model Model::Load(const std::filesystem::path& file) {
    Model model = Read(file);
    if (std::ranges::all_of(model.nodes, [](const Node& node) { return node.parts.empty(); })) {
        throw Error("{}: has no triangles to draw", file.string());
    }
    return model;
}

void Model::AddTo(SceneNode& parent) const {
    std::vector<SceneNode*> added;
    added.reserve(nodes.size());
    for (const Node& node : nodes) {
        added.push_back(&AddNode(node, node.parent ? *added[*node.parent] : parent));
    }
}

}  // namespace orrery
