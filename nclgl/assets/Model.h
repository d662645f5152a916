#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "nclgl/geometry/Mesh.h"
#include "nclgl/scene/Camera.h"
#include "nclgl/scene/Light.h"
#include "nclgl/scene/Material.h"

namespace orrery {

/// What every model format is read into. It needs no GL.
struct Model {
    /// Files past these limits are refused.
    static constexpr std::size_t kMostVertices = 100'000'000;
    static constexpr int kDeepestNode = 1000;

    struct Part {
        MeshPtr mesh;
        MaterialPtr material;
    };

    struct Node {
        std::string name{};
        std::optional<std::size_t> parent{};  ///< An earlier node.
        glm::mat4 parentFromLocal{1.0f};
        std::vector<Part> parts{};
        std::optional<Light> light{};
        std::optional<Lens> lens{};
    };

    std::vector<Node> nodes;
    std::size_t imageCount = 0;  ///< Found and decoded.
    std::size_t jointCount = 0;
    std::size_t animationCount = 0;
    /// What was wrong or left out, each naming its file. Show them to the user.
    std::vector<std::string> warnings;

    /// Reads .obj, .gltf or .glb. Throws Error if the file is broken or has nothing to draw.
    static Model Load(const std::filesystem::path& file);

    /// Adds a copy of the nodes beneath `parent`. All copies share meshes and materials.
    void AddTo(SceneNode& parent) const;
};

}  // namespace orrery
