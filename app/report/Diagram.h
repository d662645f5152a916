#pragma once

#include "renderer/inspect/FrameRecord.h"

namespace orrery {

/// The frame's graph as SVG: a box for each pass in order, and an arrow from each pass that it
/// reads. A box links to `#pass-N`.
std::string Diagram(const FrameRecord& record);

}  // namespace orrery
