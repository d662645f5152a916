#include "scenes/file/SceneEdits.h"

#include <algorithm>
#include <map>

#include "nclgl/scene/MeshNode.h"
#include "nclgl/scene/NodePath.h"

namespace orrery {
namespace {

using Kind = NodeProperty::Kind;

/// What holds the property: the node, or a material that other nodes may share.
const void* HolderOf(const SceneNode* node, const NodeProperty& property) {
    const auto* mesh = dynamic_cast<const MeshNode*>(node);
    if (mesh && property.part == "material") return mesh->GetMaterial().get();
    return node;
}

std::optional<glm::vec3> ReadValue(Fields& fields, const NodeProperty& property) {
    glm::vec3 value(0.0f);
    bool on = false;
    bool given = false;
    switch (property.kind) {
        case Kind::Toggle: given = fields.Toggle(property.key, on, ""); break;
        case Kind::Number: given = fields.Number(property.key, value.x, property.range, ""); break;
        case Kind::Vector: given = fields.Vector(property.key, value, property.range, ""); break;
        case Kind::Colour: given = fields.Colour(property.key, value, ""); break;
    }
    return given ? std::optional(on ? glm::vec3(1.0f) : value) : std::nullopt;
}

std::string Spell(Kind kind, glm::vec3 value) {
    if (kind == Kind::Toggle) return value.x != 0.0f ? "true" : "false";
    if (kind == Kind::Number) return fmt::format("{}", value.x);
    return fmt::format("[{}, {}, {}]", value.x, value.y, value.z);
}

}  // namespace

void SceneEdits::Set(SceneNode& root, const std::string& path, const NodeProperty& property,
                     glm::vec3 value) {
    SceneNode* const node = NodeAt(root, path);
    const std::optional<glm::vec3> present = node ? property.get(*node) : std::nullopt;
    if (!present || !IsFinite(value)) return;
    value = glm::clamp(value, static_cast<float>(property.range.min),
                       static_cast<float>(property.range.max));

    Edit edit{path, &property, HolderOf(node, property), value, *present};
    const auto earlier = std::ranges::find_if(edits_, [&](const Edit& other) {
        return other.property == &property && (other.holder == edit.holder || other.path == path);
    });
    if (earlier != edits_.end()) {
        edit.original = earlier->original;
        edits_.erase(earlier);
    }
    edits_.push_back(edit);
    property.set(*node, value);
}

std::optional<glm::vec3> SceneEdits::Find(const SceneNode& node,
                                          const NodeProperty& property) const {
    for (const Edit& edit : edits_) {
        if (edit.holder == HolderOf(&node, property) && edit.property == &property)
            return edit.value;
    }
    return std::nullopt;
}

void SceneEdits::Undo(SceneNode& node, const NodeProperty& property) {
    const auto edit = std::ranges::find_if(edits_, [&](const Edit& other) {
        return other.holder == HolderOf(&node, property) && other.property == &property;
    });
    if (edit == edits_.end()) return;
    property.set(node, edit->original);
    edits_.erase(edit);
}

void SceneEdits::Apply(SceneNode& root) const {
    for (const Edit& edit : edits_) {
        SceneNode* const node = NodeAt(root, edit.path);
        if (node && edit.property->get(*node)) edit.property->set(*node, edit.value);
    }
}

void SceneEdits::CarryOn(SceneNode& root, const SceneEdits& old) {
    for (const Edit& edit : old.edits_) {
        if (!edit.isFromFile) Set(root, edit.path, *edit.property, edit.value);
    }
}

void SceneEdits::Read(SceneNode& root, Fields& fields) {
    std::string path;
    if (!fields.Text("node", path, "") || path.empty())
        fields.Fail("node", "an edit needs a \"node\"");
    SceneNode& node = *fields.Blaming("node", [&] { return &RequireNodeAt(root, path); });
    Fields material = fields.Table("material", "").value_or(Fields());
    Fields light = fields.Table("light", "").value_or(Fields());
    for (const NodeProperty& property : NodeProperties()) {
        Fields& table = property.part.empty()      ? fields
                        : property.part == "light" ? light
                                                   : material;
        const std::optional<glm::vec3> value = ReadValue(table, property);
        if (!value) continue;
        if (!property.get(node)) {
            table.Fail(property.key,
                       fmt::format("\"{}\" has no {}{}{}", path, property.part,
                                   property.part.empty() ? "" : " with ", property.key));
        }
        Set(root, path, property, *value);
        edits_.back().isFromFile = true;
    }
    for (const Fields* table : {&fields, &material, &light}) table->Finish();
}

std::string SceneEdits::Toml() const {
    std::map<std::string, std::map<const NodeProperty*, glm::vec3>> byNode;
    for (const Edit& edit : edits_) byNode[edit.path][edit.property] = edit.value;
    std::string text;
    for (const auto& [path, values] : byNode) {
        text += fmt::format("\n[[edit]]\nnode = {}\n", TomlString(path));
        for (const auto& [property, value] : values) {
            text += fmt::format("{}{}{} = {}\n", property->part, property->part.empty() ? "" : ".",
                                property->key, Spell(property->kind, value));
        }
    }
    return text;
}

}  // namespace orrery
