#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

// As in nclgl/scene/ParticleNode.h.
struct ParticlesBlock {
    vec4 extent;    // w: the shape; 0 for a box, 1 for a sphere and 2 for a disc.
    vec4 velocity;  // w: scatter.
    vec4 gravity;   // w: drag.
    vec4 birthColour;
    vec4 middleColour;
    vec4 deathColour;
    vec2 size;
    float variety;
    float turbulence;
    float lifetime;
    float period;   // From one birth to the next.
    float stagger;  // The share of a period that births are spread over.
    float spin;
    // The time in periods, as a whole number and a fraction, so that it stays precise for days.
    int cycle;
    float cycleShare;
    int respawn;
    int count;
    float trail;
    int segments;
    float jagged;
    int seed;
    vec4 edge;  // Softness and cover.
};
UNIFORM_BLOCK(ParticlesBlock, particles, kParticlesSlot);

END_SHARED
