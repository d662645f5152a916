#pragma once

#include <algorithm>

#include "nclgl/geometry/Primitives.h"
#include "renderer/Quality.h"
#include "renderer/Renderer.h"
#include "tests/support/Scratch.h"

namespace orrery {

template <class Pixel>
Pixel At(const Raster<Pixel>& image, glm::ivec2 pixel) {
    return image.At(std::clamp(pixel.x, 0, image.size.x - 1),
                    std::clamp(pixel.y, 0, image.size.y - 1));
}

/// An empty scene and a renderer at `bare` quality, for a test to fill and photograph.
struct Rig {
    struct TestScene : Scene {
        void ListViews(const Camera& user, std::vector<View>& list) const override {
            list = views.empty() ? std::vector<View>{{user}} : views;
        }
        void DrawHud(Canvas& canvas) const override {
            if (hud) hud(canvas);
        }
        std::vector<View> views;
        std::function<void(Canvas&)> hud;
    };

    Rig();

    Rig& Set(const std::string& key, std::string_view value);
    MeshNode& Add(MeshData mesh, Material material, glm::vec3 position = {});
    LightNode& Add(const Light& light, glm::vec3 position, glm::vec3 direction = -kUp);
    /// A square that faces +Z, with its image upright.
    MeshNode& AddCard(float side, Material material, glm::vec3 position = {});
    /// A floor with boxes and balls on it, in assorted materials, some mirrored and some glass.
    void AddClutter();
    /// Shows a sky of one radiance all round.
    Rig& SetSky(glm::vec3 radiance);

    /// Radiance, or the chosen view's decoded values.
    HdrImage Values();
    Image Picture();
    glm::vec3 Centre();
    /// The next frame as the window would draw it, with history, `seconds` after the last.
    Image LivePicture(float seconds);
    /// The value of the pixel in which a point is seen.
    glm::vec3 ValueAt(glm::vec3 point) { return At(Values(), PixelOf(point)); }
    /// The pixel in which a point is seen.
    glm::ivec2 PixelOf(glm::vec3 point) const;

    Settings settings;
    Renderer renderer{settings};
    TestScene scene;
    /// Odd, so that one pixel lies exactly on the axis.
    glm::ivec2 size{65, 49};
    Camera camera = Camera::LookingAt({0.0f, 0.0f, 3.0f}, {});
};

/// A material that only glows, which shows where geometry is without any lighting.
Material Glowing(glm::vec3 radiance);
/// A map of `pixels`, row by row, magnified without smoothing.
TextureMap MapOf(glm::ivec2 size, const std::vector<Rgba8>& pixels);

/// In decibels, over red, green and blue; infinite for equal pictures.
double Psnr(const Image& a, const Image& b);
/// Of the red channel.
double Total(const HdrImage& image);

/// From 0 to 255.
double MeanByte(const Image& image);
/// The byte that the sRGB standard gives for a linear value.
double SrgbByte(double linear);

}  // namespace orrery
