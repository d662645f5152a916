#pragma once

#include <filesystem>

namespace orrery {

/// Throws Error if the file cannot be read, or is a PLY, STL or MD5 file that ends too soon. Assimp
/// notices that in other formats, but in these it makes up what is missing.
void CheckNotCutShort(const std::filesystem::path& file);

}  // namespace orrery
