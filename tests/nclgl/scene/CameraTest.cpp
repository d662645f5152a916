#include "nclgl/scene/CameraControls.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

glm::vec3 Project(const Camera& camera, float aspect, glm::vec3 point) {
    const glm::vec4 clip =
        camera.lens.ClipFromView(aspect) * camera.ViewFromWorld() * glm::vec4(point, 1.0f);
    return clip / clip.w;
}

TEST(Camera, DepthIsOneAtTheNearPlaneAndZeroAtTheFar) {
    for (const float height : {0.0f, 4.0f}) {
        const Camera camera{.lens = {90.0f, 2.0f, 50.0f, height}};
        EXPECT_TRUE(Near(Project(camera, 2.0f, {4, 2, -2}), {1, 1, 1}));
        EXPECT_TRUE(Near(Project(camera, 2.0f, {0, 0, -50}), {0, 0, 0}));
    }
    EXPECT_NEAR(Project({}, 1.0f, {0, 0, -1e6f}).z, 1e-7f, 1e-9f);
}

TEST(Camera, CanLookStraightDown) {
    const Camera camera = Camera::LookingAt({0, 5, 0}, {});
    EXPECT_TRUE(Near(camera.Target(), {}));
    EXPECT_TRUE(Near(camera.orientation * kUp, kForward));
}

TEST(Camera, FramingFillsThePictureAtAnyScaleAndShape) {
    for (const float scale : {0.001f, 1.0f, 5000.0f}) {
        for (const float aspect : {0.4f, 2.0f}) {
            const Bounds bounds{scale * glm::vec3(3, 0, 1), scale * glm::vec3(7, 1, 2)};
            const Camera camera = Camera::Framing(bounds, {-1, -1, -2}, 40.0f, aspect);
            float furthest = 0.0f;
            for (int i = 0; i < 8; ++i) {
                const glm::vec3 corner = Project(camera, aspect, bounds.Corner(i));
                furthest = std::max({furthest, std::abs(corner.x), std::abs(corner.y)});
                EXPECT_TRUE(corner.z > 0.0f && corner.z < 1.0f);
            }
            EXPECT_NEAR(furthest, 0.9f, 0.01f);
        }
    }
}

TEST(Camera, ANodeIgnoresItsScale) {
    SceneNode rig("rig");
    const auto& node = rig.SetScale(3.0f).Add<CameraNode>("eye", Camera::LookingAt({1, 0, 0}, {}));
    EXPECT_TRUE(Near(node.WorldCamera().position, {3, 0, 0}));
    EXPECT_TRUE(Near(node.WorldCamera().Forward(), -kRight));
}

class Steering : public testing::Test {
protected:
    void Drag(glm::vec2 points) {
        input.OnKey("Left mouse", true);
        input.OnDrag(points);
        controls.Move(camera, 0.1f);
    }
    Input input;
    CameraControls controls{input};
    Camera camera = Camera::LookingAt({0, 0, 10}, {});
};

TEST_F(Steering, NoInputIsNoMovement) {
    EXPECT_FALSE(controls.Move(camera, 1.0f));
    controls.navigation = Navigation::Orbit;
    EXPECT_FALSE(controls.Move(camera, 1.0f));
}

TEST_F(Steering, FlyingCoversSpeedTimesTime) {
    controls.speed = 2.0f;
    input.OnKey("W", true);
    input.OnKey("E", true);
    EXPECT_TRUE(controls.Move(camera, 1.5f));
    EXPECT_TRUE(Near(camera.position, {0, 3, 7}));
}

TEST_F(Steering, DraggingRightTurnsRightAndNeverFlipsOver) {
    Drag({100.0f, 0.0f});
    EXPECT_GT(camera.Forward().x, 0.3f);
    Drag({0.0f, -5000.0f});
    EXPECT_GT(camera.Forward().y, 0.99f);
    EXPECT_GT((camera.orientation * kUp).y, 0.0f);
    EXPECT_TRUE(Near(camera.position, {0, 0, 10}));
}

TEST_F(Steering, OrbitingKeepsTheTarget) {
    controls.navigation = Navigation::Orbit;
    input.OnWheel(1.0f);
    Drag({200.0f, 100.0f});
    EXPECT_TRUE(Near(camera.Target(), {}));
    EXPECT_NEAR(glm::length(camera.position), 10.0f / 1.2f, 1e-3f);
    EXPECT_TRUE(camera.position.x < 0.0f && camera.position.y > 0.0f);
}

}  // namespace
}  // namespace orrery
