#pragma once

#include "scenes/nodes/Track.h"
#include "scenes/wire_racer/Prizes.h"

namespace orrery::wire {

/// The track with its rails, lamps, hoops and boost pads.
void AddSkyway(SceneNode& parent, const TrackPath& path, std::span<const Prize> pads);

}  // namespace orrery::wire
