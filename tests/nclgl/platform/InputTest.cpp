#include "nclgl/platform/Input.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

TEST(Input, ATapWithinOneFrameIsNotLost) {
    Input input;
    int presses = 0;
    const Action jump = input.Add({"jump", {"Space", "J"}, "Jump", [&] { ++presses; }});
    for (const char* key : {"Space", "J"}) {
        input.OnKey(key, true);
        input.OnKey(key, false);
    }
    EXPECT_EQ(presses, 2);
    EXPECT_TRUE(input.Held(jump));
    input.BeginFrame();
    EXPECT_FALSE(input.Held(jump));
}

TEST(Input, AKeyBelongsToTheFirstActionThatNamesIt) {
    Input input;
    const Action brake = input.Add({"brake", {"B"}, "Brake"});
    const Action blur = input.Add({"blur", {"B", "N"}, "Blur"});
    input.OnKey("B", true);
    EXPECT_EQ(input.Axis(brake, blur), -1.0f);
    EXPECT_THAT(input.Actions()[1].keys, testing::ElementsAre("N")) << "so the help stays true";
}

TEST(Input, AKeyThatDoesNotExistIsRefused) {
    EXPECT_THAT(ErrorFrom([] {
                    Input().Add({"jump", {"Spcae"}, "Jump"});
                }),
                HasSubstr("did you mean \"Space\""));
}

}  // namespace
}  // namespace orrery
