#pragma once

namespace orrery {

/// How often this thread has called `new`.
long AllocationsSoFar();

}  // namespace orrery
