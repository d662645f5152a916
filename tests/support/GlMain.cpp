#include <cstdlib>

#include <gtest/gtest.h>

#include "nclgl/platform/HeadlessContext.h"

int main(int argc, char** argv) {
    setenv("ORRERY_GL_FATAL", "1", 1);
    testing::InitGoogleTest(&argc, argv);
    const orrery::HeadlessContext context;
    return RUN_ALL_TESTS();
}
