#include "nclgl/animation/Animator.h"

#include "tests/support/Scratch.h"

namespace orrery {
namespace {

Clip Slide(float from, float to) {
    Channel channel;
    channel.AddKey(0.0f, glm::vec3(from));
    channel.AddKey(2.0f, glm::vec3(to));
    return {"slide", {channel}};
}

float PlaceAt(const Animator& animator, double time) {
    Pose pose;
    animator.Evaluate(time, Pose(1), pose);
    return pose[0].transform.position.x;
}

TEST(Animator, RatePhaseAndLoopingChooseTheMoment) {
    const Clip clip = Slide(0, 8);
    Animator animator;
    animator.Play({.clip = &clip, .rate = 2.0f, .phase = 0.25f});
    EXPECT_FLOAT_EQ(PlaceAt(animator, 0.5), 6.0f);
    EXPECT_FLOAT_EQ(PlaceAt(animator, 100'000.5), 6.0f);
    animator.Play({.clip = &clip, .rate = -1.0f});
    EXPECT_FLOAT_EQ(PlaceAt(animator, 0.5), 6.0f);
    animator.Play({.clip = &clip, .loop = false});
    EXPECT_FLOAT_EQ(PlaceAt(animator, 9.0), 8.0f);
}

TEST(Animator, ACrossFadeIsAFunctionOfTimeAlone) {
    const Clip first = Slide(2, 2);
    const Clip second = Slide(10, 10);
    Animator animator;
    animator.Play({&first});
    animator.Play({.clip = &second, .start = 5.0}, 2.0f);
    EXPECT_FLOAT_EQ(PlaceAt(animator, 8.0), 10.0f);
    EXPECT_FLOAT_EQ(PlaceAt(animator, 6.0), 6.0f);
    EXPECT_FLOAT_EQ(PlaceAt(animator, 5.0), 2.0f);
}

}  // namespace
}  // namespace orrery
