#pragma once

#include <cstddef>

namespace orrery {

/// How far ahead of its work a loop over scattered objects asks for them.
inline constexpr std::size_t kPrefetchAhead = 6;

/// Asks the processor to start fetching the first `bytes` of an object that will soon be read.
inline void Prefetch([[maybe_unused]] const void* object, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += kCacheLine)
        __builtin_prefetch(static_cast<const char*>(object) + offset);
#endif
}

}  // namespace orrery
