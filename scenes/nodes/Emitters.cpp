#include "scenes/nodes/Emitters.h"

namespace orrery::emitters {

using Look = Particles::Look;
using Shape = Particles::Shape;
using Sprite = Particles::Sprite;

Particles Snow() {
    return {.count = 12'000,
            .shape = Shape::Box,
            .extent = {15.0f, 0.0f, 15.0f},
            .velocity = {0.25f, -1.1f, 0.0f},
            .scatter = 0.3f,
            .turbulence = 0.25f,
            .lifetime = 12.0f,
            .variety = 0.15f,
            .size = glm::vec2(0.05f),
            .colours = {glm::vec4(1.0f), glm::vec4(1.0f), glm::vec4(1.0f)}};
}

Particles Blocks() {
    return {.count = 120,
            .look = Look::Mesh,
            .extent = glm::vec3(0.1f),
            .velocity = {0.0f, 5.0f, 0.0f},
            .scatter = 1.4f,
            .gravity = {0.0f, -9.81f, 0.0f},
            .spin = 1.2f,
            .lifetime = 1.3f,
            .size = {0.14f, 0.08f},
            .colours = {glm::vec4(0.9f, 0.6f, 0.1f, 1.0f),
                        {0.8f, 0.2f, 0.05f, 1.0f},
                        {0.1f, 0.15f, 0.6f, 1.0f}}};
}

Particles Fire() {
    return {.count = 160,
            .look = Look::Additive,
            .sprite = Sprite::Puff,
            .shape = Shape::Disc,
            .extent = glm::vec3(0.25f),
            .velocity = {0.0f, 0.5f, 0.0f},
            .scatter = 0.15f,
            .gravity = {0.0f, 2.0f, 0.0f},
            .turbulence = 0.08f,
            .spin = 0.4f,
            .lifetime = 0.95f,
            .variety = 0.5f,
            .size = {0.62f, 0.14f},
            .colours = {glm::vec4(3.4f, 1.7f, 0.25f, 0.3f),
                        {2.4f, 0.55f, 0.03f, 0.9f},
                        {0.6f, 0.04f, 0.0f, 0.0f}},
            .softness = 0.25f,
            .cover = 0.6f};
}

Particles Smoke() {
    return {.count = 70,
            .sprite = Sprite::Puff,
            .extent = glm::vec3(0.15f),
            .velocity = {0.0f, 1.1f, 0.0f},
            .scatter = 0.2f,
            .gravity = {0.14f, 0.1f, 0.0f},
            .drag = 0.3f,
            .turbulence = 0.15f,
            .spin = 0.07f,
            .lifetime = 6.0f,
            .size = {0.6f, 2.8f},
            .colours = {glm::vec4(0.08f, 0.08f, 0.08f, 0.35f),
                        {0.3f, 0.3f, 0.3f, 0.45f},
                        {0.5f, 0.5f, 0.5f, 0.0f}}};
}

Particles Sparks() {
    return {.count = 150,
            .look = Look::Additive,
            .velocity = {0.0f, 3.5f, 0.0f},
            .scatter = 2.6f,
            .gravity = {0.0f, -9.81f, 0.0f},
            .drag = 0.6f,
            .lifetime = 1.0f,
            .variety = 0.6f,
            .size = {0.02f, 0.01f},
            .colours = {glm::vec4(14.0f, 9.0f, 4.0f, 1.0f),
                        {10.0f, 3.5f, 0.6f, 1.0f},
                        {4.0f, 0.4f, 0.05f, 0.0f}},
            .trail = 0.07f,
            .trailSegments = 3};
}

Particles Lightning() {
    return {.count = 4,
            .look = Look::Additive,
            .velocity = {0.0f, -90.0f, 0.0f},
            .scatter = 60.0f,
            .lifetime = 0.4f,
            .variety = 0.5f,
            .pause = 1.6f,
            .burst = 0.95f,
            .size = {0.2f, 0.06f},
            .colours = {glm::vec4(20.0f, 22.0f, 40.0f, 1.0f),
                        {8.0f, 9.0f, 22.0f, 1.0f},
                        {2.0f, 2.0f, 9.0f, 0.0f}},
            .trailSegments = 64,
            .jagged = 4.0f};
}

}  // namespace orrery::emitters
