#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "nclgl/Serial.h"
#include "nclgl/assets/Sound.h"
#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// How a sound plays. Like all else in a scene it is a function of time: there is no "play now",
/// only the time at which it starts, so a film may be joined at any frame.
struct Playing {
    static constexpr double kNever = std::numeric_limits<double>::infinity();

    bool loops = false;
    double start = 0.0;  ///< The scene's time of its first sample.
    float gain = 1.0f;
    float pitch = 1.0f;
    /// It is at full gain within this many metres, and beyond that falls as 1 / distance and loses
    /// its treble. At 0 it has no place, as music has none.
    float fullWithin = 0.0f;
};

/// A sound that comes from wherever its node is. Hiding the node silences it.
class SoundNode : public SceneNode {
public:
    /// Called once, when it is first heard, so that a still picture synthesises nothing.
    using Source = std::function<SoundPtr()>;

    SoundNode(std::string name, Source initialSource, const Playing& initial)
        : SceneNode(std::move(name)), source(std::move(initialSource)), playing(initial) {}

    /// What the source gives, which may be null. If it throws Error, that is reported, once.
    const SoundPtr& Load() const;

    const Source source;
    Playing playing;
    const Serial serial{};

private:
    mutable std::optional<SoundPtr> loaded_;
};

}  // namespace orrery
