// Linked into sanitized programs, so that LeakSanitizer reports only leaks of ours.

#include <dlfcn.h>

/// Once the driver is unloaded, what its globals point to looks leaked. Suppressing that instead
/// would also hide an OpenGL object that we had leaked.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

/// RenderDoc does not free all that it keeps about a frame.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:librenderdoc.so";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// Clang 14 guesses wrongly where a loaded library's thread-local storage lies, and its search for
/// leaks then crashes now and then.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
