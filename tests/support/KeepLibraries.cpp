// Linked into sanitized programs. Once the driver is unloaded, what its globals point to looks
// leaked. Keeping it loaded needs no list of suppressions, which could hide a leak of ours.

#include <dlfcn.h>

extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
