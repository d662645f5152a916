// The models under meshes/universe/, which the scripts in tools/art/ make.
#pragma once

#include "nclgl/scene/ModelNode.h"
#include "scenes/nodes/Meshes.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Loads one, giving the parts that ask for them by name the scene's shared materials.
/// Throws Error.
Model LoadProp(std::string_view file, const Materials& materials);

/// The mesh beneath `prop` whose material has that name. Throws Error if there is none.
MeshNode& PartOf(SceneNode& prop, std::string_view material);

/// Leaves something that is too small to matter there off the minimap.
void KeepOffMinimap(SceneNode& node);

/// Leaves it out of the shadow maps too.
void MakeUnobtrusive(SceneNode& node);

}  // namespace orrery::universe
