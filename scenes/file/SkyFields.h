#pragma once

#include "nclgl/scene/Environment.h"
#include "nclgl/settings/Fields.h"

namespace orrery {

/// Reads the `[sky]` table of a scene file, and loads what it names.
Environment ReadSky(Fields& fields, std::uint64_t seed);
Fog ReadFog(Fields& fields);

}  // namespace orrery
