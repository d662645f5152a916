#pragma once

#include <map>

#include "nclgl/Random.h"
#include "nclgl/scene/MeshNode.h"

namespace orrery {

/// Spruces by the thousand. They are grouped by place, so that they are culled in bulk and left out
/// from far away.
class Forest : public SceneNode {
public:
    Forest(std::string name, MaterialPtr needles, std::uint64_t seed);

    /// Only a tree that may be seen from close by gets a finer mesh for that, and a shadow.
    void Plant(glm::vec3 foot, float height, bool isSeenClose);

    /// Trees planted from now on are left out from where this many metres would not show.
    float width = 3.0f;

private:
    Random random_;
    MaterialPtr needles_;
    MeshPtr fine_;
    MeshPtr coarse_;
    std::map<std::pair<int, int>, SceneNode*> groves_;
};

}  // namespace orrery
