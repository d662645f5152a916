#pragma once

namespace orrery {

/// How often `new` has been called, on any thread.
long AllocationsSoFar();

}  // namespace orrery
