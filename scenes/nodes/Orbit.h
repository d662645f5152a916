#pragma once

#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// Carries its children round a circle about its parent's Y axis, without turning them.
class Orbit : public SceneNode {
public:
    struct Path {
        float radius = 1.0f;
        float period = 10.0f;  ///< Seconds; negative runs clockwise, seen from above.
        float phase = 0.0f;    ///< Degrees from +X at time zero.
        float tilt = 0.0f;     ///< Degrees about the X axis.
        float swing = 0.0f;    ///< Degrees about the Y axis, after the tilt.

        /// The path that starts at `start`, measured from its centre.
        static Path From(glm::vec3 start, float period, float swing = 0.0f);

        glm::vec3 At(double time) const;
    };

    Orbit(std::string name, const Path& path) : SceneNode(std::move(name)), path_(path) {}

    void Update(double time) override { SetPosition(path_.At(time)); }

private:
    Path path_;
};

/// Turns its children about its own Y axis.
class Spin : public SceneNode {
public:
    Spin(std::string name, float period) : SceneNode(std::move(name)), period_(period) {}

    void Update(double time) override;

private:
    float period_;
};

/// The angle, in radians, of something that goes round once a period. It stays smooth after days.
float AngleAt(double time, float period);

}  // namespace orrery
