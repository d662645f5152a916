#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace orrery {

/// A grid of pixels, top row first. Images are never flipped; UVs start at the top left instead.
template <class Pixel>
struct Raster {
    glm::ivec2 size{0};
    std::vector<Pixel> pixels;
    std::string name;  ///< For messages and frame debuggers.

    Raster() = default;
    explicit Raster(glm::ivec2 dimensions, Pixel fill = Pixel(0))
        : size(dimensions), pixels(Index(0, dimensions.y), fill) {}

    /// Calls `at` with the UV of each pixel's centre.
    template <class Function>
    static Raster Generate(glm::ivec2 dimensions, const Function& at) {
        Raster raster(dimensions);
        for (int y = 0; y < dimensions.y; ++y) {
            for (int x = 0; x < dimensions.x; ++x) {
                raster.At(x, y) = at((glm::vec2(x, y) + 0.5f) / glm::vec2(dimensions));
            }
        }
        return raster;
    }

    Pixel& At(int x, int y) { return pixels[Index(x, y)]; }
    const Pixel& At(int x, int y) const { return pixels[Index(x, y)]; }

private:
    std::size_t Index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) +
               static_cast<std::size_t>(x);
    }
};

using Rgba8 = glm::vec<4, std::uint8_t>;
/// Whether its bytes are sRGB or linear is up to whatever uses it.
using Image = Raster<Rgba8>;
using ImagePtr = std::shared_ptr<const Image>;
/// Linear RGB.
using HdrImage = Raster<glm::vec3>;

}  // namespace orrery
