#include "nclgl/animation/Pose.h"

#include <cassert>

namespace orrery {

void Blend(Pose& pose, const Pose& other, float share) {
    assert(pose.size() == other.size());
    for (std::size_t i = 0; i < pose.size(); ++i) {
        Transform& from = pose[i].transform;
        const Transform& to = other[i].transform;
        from = {glm::mix(from.position, to.position, share),
                glm::slerp(from.rotation, to.rotation, share),
                glm::mix(from.scale, to.scale, share)};
        for (std::size_t k = 0; k < pose[i].morphWeights.size(); ++k) {
            pose[i].morphWeights[k] =
                glm::mix(pose[i].morphWeights[k], other[i].morphWeights[k], share);
        }
    }
}

}  // namespace orrery
