#pragma once

#include "nclgl/assets/Model.h"

struct aiScene;

namespace orrery {

/// One for each of the scene's materials. Warnings and the count of images go into `model`.
std::vector<MaterialPtr> ReadAssimpMaterials(const aiScene& scene,
                                             const std::filesystem::path& file, Model& model);

}  // namespace orrery
