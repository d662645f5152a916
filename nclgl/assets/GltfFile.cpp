#include "nclgl/assets/GltfFile.h"

#include <algorithm>
#include <bit>
#include <set>

#include <tiny_gltf.h>

#include "nclgl/Text.h"
#include "nclgl/assets/GltfAccessor.h"
#include "nclgl/assets/GltfMaterial.h"
#include "nclgl/assets/GltfMesh.h"
#include "nclgl/platform/Files.h"

namespace orrery {
namespace {

using gltf::Element;

bool IsSupported(const std::string& extension) {
    static const std::set<std::string> supported{
        "KHR_lights_punctual", "KHR_materials_emissive_strength", "KHR_materials_specular",
        "KHR_materials_transmission", "KHR_mesh_quantization"};
    return supported.contains(extension);
}

tinygltf::Model Parse(const std::string& bytes, const std::filesystem::path& folder) {
    if (bytes.size() > std::numeric_limits<unsigned>::max()) throw Error("is over 4 GB");
    tinygltf::TinyGLTF parser;
    // Images stay encoded until a material asks for them.
    parser.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int,
           const unsigned char* data, int size, void*) {
            image->image.assign(data, data + size);
            return true;
        },
        nullptr);
    // tinygltf also tries the working directory, where a file of the same name is someone else's.
    const auto exists = [](const std::string& name, void*) {
        std::error_code ignored;
        return std::filesystem::path(name).is_absolute() &&
               std::filesystem::is_regular_file(name, ignored);
    };
    parser.SetFsCallbacks({exists, tinygltf::ExpandFilePath, tinygltf::ReadWholeFile,
                           tinygltf::WriteWholeFile, nullptr});

    tinygltf::Model file;
    std::string error;
    std::string ignored;
    const auto size = static_cast<unsigned>(bytes.size());
    const bool parsed =
        bytes.starts_with("glTF")
            ? parser.LoadBinaryFromMemory(&file, &error, &ignored,
                                          reinterpret_cast<const unsigned char*>(bytes.data()),
                                          size, folder.string())
            : parser.LoadASCIIFromString(&file, &error, &ignored, bytes.data(), size,
                                         folder.string());
    for (const std::string& extension : file.extensionsRequired) {
        if (!IsSupported(extension)) throw Error("needs {}, which Orrery does not read", extension);
    }
    // It drops a primitive that it cannot parse and carries on, with only the message to show it.
    if (!parsed || error.find("Primitive") != std::string::npos) {
        throw Error("is not valid glTF 2.0: {}", Trim(error));
    }
    if (!file.asset.version.starts_with("2."))
        throw Error("is glTF {}, not 2.0", file.asset.version);
    return file;
}

/// A list of N numbers, or `otherwise` if the file leaves it out.
template <class Value>
Value ReadNumbers(const std::vector<double>& numbers, Value otherwise, std::string_view noun) {
    constexpr std::size_t kCount = sizeof(Value) / sizeof(float);
    if (numbers.empty()) return otherwise;
    if (numbers.size() != kCount)
        throw Error("a {} has {} numbers, not {}", noun, numbers.size(), kCount);
    std::array<float, kCount> values{};
    for (std::size_t i = 0; i < kCount; ++i) {
        values[i] = static_cast<float>(numbers[i]);
        if (!std::isfinite(values[i]))
            throw Error("a {} holds {}, which is too large", noun, numbers[i]);
    }
    return std::bit_cast<Value>(values);
}

glm::mat4 ReadTransform(const tinygltf::Node& node) {
    const glm::vec4 q = ReadNumbers(node.rotation, glm::vec4(0.0f, 0.0f, 0.0f, 1.0f), "rotation");
    const Transform parts{ReadNumbers(node.translation, glm::vec3(0.0f), "translation"),
                          glm::normalize(glm::quat(q.w, q.x, q.y, q.z)),
                          ReadNumbers(node.scale, glm::vec3(1.0f), "scale")};
    return ReadNumbers(node.matrix, parts.Matrix(), "matrix");
}

Light ReadLight(const tinygltf::Light& source) {
    Light light{.colour = ReadNumbers(source.color, glm::vec3(1.0f), "light colour"),
                .intensity = static_cast<float>(source.intensity),
                .range = static_cast<float>(source.range),
                .innerAngle = static_cast<float>(glm::degrees(source.spot.innerConeAngle)),
                .outerAngle = static_cast<float>(glm::degrees(source.spot.outerConeAngle)),
                .castsShadow = true};
    if (source.type == "spot") {
        light.kind = Light::Kind::Spot;
    } else if (source.type == "directional") {
        light.kind = Light::Kind::Sun;
        light.range = 0.0f;
    } else if (source.type != "point") {
        throw Error("\"{}\" is not a type of light", source.type);
    }
    if (!std::isfinite(light.intensity) || light.intensity < 0.0f || light.range < 0.0f) {
        throw Error("light \"{}\" has intensity {} and range {}", source.name, source.intensity,
                    source.range);
    }
    light.outerAngle = std::min(light.outerAngle, 90.0f);
    return light;
}

Lens ReadLens(const tinygltf::Camera& camera) {
    Lens lens;
    if (camera.type == "orthographic") {
        lens.orthographicHeight = static_cast<float>(2.0 * std::abs(camera.orthographic.ymag));
        lens.farPlane = static_cast<float>(camera.orthographic.zfar);
        // glTF allows zero here, but light clusters are spaced by ratios of distance.
        lens.nearPlane =
            std::max(static_cast<float>(camera.orthographic.znear), lens.farPlane * 1e-6f);
    } else {
        lens.fov = static_cast<float>(glm::degrees(camera.perspective.yfov));
        lens.nearPlane = static_cast<float>(camera.perspective.znear);
        if (camera.perspective.zfar > 0.0)
            lens.farPlane = static_cast<float>(camera.perspective.zfar);
    }
    if (!(lens.fov > 0.0f && lens.fov < 180.0f && lens.nearPlane > 0.0f &&
          lens.farPlane > lens.nearPlane)) {
        throw Error("camera \"{}\" sees nothing: {} degrees from {} to {}", camera.name, lens.fov,
                    lens.nearPlane, lens.farPlane);
    }
    return lens;
}

/// Walks a file's nodes into a Model, reading each mesh and material once.
class Reader {
public:
    Reader(const tinygltf::Model& file, const std::filesystem::path& path)
        : file_(file), path_(path) {}

    Model Read() {
        for (const int root : Roots()) AddNode(root, std::nullopt, 1);
        for (const std::string& extension : file_.extensionsUsed) {
            if (!IsSupported(extension)) Warn(extension + " is ignored");
        }
        std::set<int> joints;
        for (const tinygltf::Skin& skin : file_.skins)
            joints.insert(skin.joints.begin(), skin.joints.end());
        model_.jointCount = joints.size();
        model_.animationCount = file_.animations.size();
        if (!joints.empty() || !file_.animations.empty())
            Warn("it is animated, but is drawn at rest");
        model_.imageCount = companions_.ImageCount();
        return std::move(model_);
    }

private:
    std::vector<int> Roots() const {
        if (!file_.scenes.empty())
            return Element(file_.scenes, std::max(file_.defaultScene, 0), "scene").nodes;
        std::set<int> roots;
        for (int i = 0; i < std::ssize(file_.nodes); ++i) roots.insert(i);
        for (const tinygltf::Node& node : file_.nodes) {
            for (const int child : node.children) roots.erase(child);
        }
        return {roots.begin(), roots.end()};
    }

    void AddNode(int index, std::optional<std::size_t> parent, int depth) {
        const tinygltf::Node& source = Element(file_.nodes, index, "node");
        if (!visited_.insert(index).second)
            throw Error("node {} has two parents, or is its own ancestor", index);
        if (depth > Model::kDeepestNode)
            throw Error("nodes nest past the limit of {}", Model::kDeepestNode);

        Model::Node node{source.name, parent, ReadTransform(source)};
        if (source.mesh >= 0) node.parts = Parts(source.mesh);
        if (source.camera >= 0) {
            const tinygltf::Camera& camera = Element(file_.cameras, source.camera, "camera");
            node.lens = ReadLens(camera);
            if (node.name.empty()) node.name = camera.name;
        }
        const auto lit = source.extensions.find("KHR_lights_punctual");
        if (lit != source.extensions.end() && lit->second.Has("light")) {
            node.light = ReadLight(
                Element(file_.lights, lit->second.Get("light").GetNumberAsInt(), "light"));
        }
        if (node.name.empty()) node.name = fmt::format("node{}", index);

        const std::size_t place = model_.nodes.size();
        model_.nodes.push_back(std::move(node));
        for (const int child : source.children) AddNode(child, place, depth + 1);
    }

    const std::vector<Model::Part>& Parts(int index) {
        const tinygltf::Mesh& source = Element(file_.meshes, index, "mesh");
        const auto [entry, isNew] = parts_.try_emplace(index);
        if (!isNew) return entry->second;

        const std::string name = source.name.empty() ? fmt::format("mesh {}", index) : source.name;
        for (const tinygltf::Primitive& primitive : source.primitives) {
            if (primitive.attributes.contains("TEXCOORD_1"))
                Warn("all maps use the first set of UVs");
            if (const MeshPtr mesh = gltf::ReadMesh(file_, primitive, name)) {
                entry->second.push_back({mesh, GetMaterial(primitive.material)});
            } else {
                Warn("points, lines and empty primitives are not drawn");
            }
        }
        return entry->second;
    }

    MaterialPtr GetMaterial(int index) {
        MaterialPtr& material = materials_[index];
        if (!material)
            material = Material::Create(gltf::ReadMaterial(file_, index, path_, companions_));
        return material;
    }

    void Warn(std::string_view cause) {
        const std::string warning = fmt::format("{}: {}", path_.string(), cause);
        if (std::ranges::count(model_.warnings, warning) == 0) model_.warnings.push_back(warning);
    }

    const tinygltf::Model& file_;
    const std::filesystem::path& path_;
    Model model_;
    Companions companions_{model_.warnings};
    std::set<int> visited_;
    std::map<int, std::vector<Model::Part>> parts_;
    std::map<int, MaterialPtr> materials_;
};

}  // namespace

Model LoadGltf(const std::filesystem::path& path) {
    const std::string bytes = ReadFile(path);
    try {
        return Reader(Parse(bytes, std::filesystem::absolute(path).parent_path()), path).Read();
    } catch (const Error& error) {
        throw Error("{}: {}", path.string(), error.what());
    }
}

}  // namespace orrery
