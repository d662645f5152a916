#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace orrery {

/// An OBJ file, checked line by line and made safe for tinyobjloader.
struct ObjStatements {
    static constexpr std::size_t kMostCorners = 10'000;

    /// tinyobjloader counts a face's corners in one byte and cuts a name at its first space.
    struct Face {
        std::uint32_t corners;
        std::uint32_t material;  ///< An index into `materials`.
    };

    std::string geometry;
    std::vector<Face> faces;
    std::vector<std::string> materials{""};  ///< The first is for faces that have none.
    std::vector<std::string> libraries;
    bool hasPointsOrLines = false;
    std::vector<std::string> warnings;

    /// Throws Error, naming the line.
    static ObjStatements Read(const std::filesystem::path& file);
};

}  // namespace orrery
