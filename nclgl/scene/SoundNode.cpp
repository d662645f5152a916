#include "nclgl/scene/SoundNode.h"

#include "nclgl/Error.h"

namespace orrery {

const SoundPtr& SoundNode::Load() const {
    if (loaded_) return *loaded_;
    loaded_.emplace();
    try {
        if (source) *loaded_ = source();
    } catch (const Error& error) {
        // It may first be heard in the middle of a game, which is not worth ending for it.
        Report(fmt::format("{}; \"{}\" is silent", error.what(), Name()));
    }
    return *loaded_;
}

}  // namespace orrery
