#include "tests/support/Rig.h"

#include "nclgl/Random.h"

namespace orrery {

Rig::Rig() {
    ApplyQuality(settings, Quality::Bare);
}

Rig& Rig::Set(const std::string& key, std::string_view value) {
    settings.Set(key, value);
    settings.CheckAllDeclared();
    return *this;
}

MeshNode& Rig::Add(MeshData mesh, Material material, glm::vec3 position) {
    auto& node = scene.Root().Add<MeshNode>("mesh", Mesh::Create(std::move(mesh)),
                                            Material::Create(std::move(material)));
    node.SetPosition(position);
    return node;
}

LightNode& Rig::Add(const Light& light, glm::vec3 position, glm::vec3 direction) {
    auto& node = scene.Root().Add<LightNode>("light", light);
    node.SetPosition(position).SetRotation(Facing(direction));
    return node;
}

MeshNode& Rig::AddCard(float side, Material material, glm::vec3 position) {
    MeshNode& node = Add(primitives::Plane({side, side}), std::move(material), position);
    node.SetRotation(glm::angleAxis(kPi / 2, kRight));
    return node;
}

void Rig::AddClutter() {
    Add(primitives::Plane({30.0f, 30.0f}), {.baseColour = glm::vec3(0.6f), .roughness = 0.4f});
    const std::vector meshes{Mesh::Create(primitives::Box(glm::vec3(1.0f))),
                             Mesh::Create(primitives::Sphere(0.6f, 12))};
    const std::vector materials{
        Material::Create({.baseColour = {0.8f, 0.3f, 0.2f}, .roughness = 0.8f}),
        Material::Create({.baseColour = {0.9f, 0.8f, 0.4f}, .metallic = 1.0f, .roughness = 0.3f}),
        Material::Create(
            {.baseColour = {0.3f, 0.6f, 0.9f}, .roughness = 0.3f, .transmission = 0.7f})};
    Random random(1);
    for (std::size_t i = 0; i < 60; ++i) {
        scene.Root()
            .Add<MeshNode>("clutter", meshes[i % 2], materials[i % 3])
            .SetPosition(random.Between({-12.0f, 0.3f, -12.0f}, {12.0f, 2.0f, 12.0f}))
            .SetRotation(Facing(random.Direction()))
            .SetScale({i % 5 == 0 ? -1.0f : 1.0f, 1.5f, 1.0f});
    }
    camera = Camera::LookingAt({1.0f, 3.0f, 9.0f}, {0.0f, 0.5f, 0.0f});
}

Rig& Rig::SetSky(glm::vec3 radiance) {
    scene.environment.sky = CubeMap::Generate("sky", 4, [=](glm::vec3) { return radiance; });
    return Set("skybox", "on");
}

Image Rig::LivePicture(float seconds) {
    scene.UpdateScene(scene.Time() + seconds);
    return renderer.RenderScene(renderer.Prepare(scene, camera, size, 1.0f, seconds)).ReadBytes();
}

HdrImage Rig::Values() {
    return renderer.RenderValues(renderer.Prepare(scene, camera, size)).ReadFloats();
}

Image Rig::Picture() {
    return renderer.RenderScene(renderer.Prepare(scene, camera, size)).ReadBytes();
}

glm::vec3 Rig::Centre() {
    return At(Values(), size / 2);
}

glm::ivec2 Rig::PixelOf(glm::vec3 point) const {
    const glm::vec3 local = TransformPoint(camera.ViewFromWorld(), point);
    const glm::vec2 fromCentre = glm::vec2(local.x, -local.y) / camera.lens.HalfHeightAt(-local.z);
    return {(glm::vec2(size) + fromCentre * static_cast<float>(size.y)) / 2.0f};
}

Material Glowing(glm::vec3 radiance) {
    return {.baseColour = glm::vec3(0.0f), .specular = 0.0f, .emission = radiance};
}

TextureMap MapOf(glm::ivec2 size, const std::vector<Rgba8>& pixels) {
    auto image = std::make_shared<Image>(size);
    image->pixels = pixels;
    return {image, {.smooth = false}};
}

double Psnr(const Image& a, const Image& b) {
    double squares = 0.0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const glm::dvec3 difference = glm::dvec3(a.pixels[i]) - glm::dvec3(b.pixels.at(i));
        squares += glm::dot(difference, difference);
    }
    return 10.0 * std::log10(255.0 * 255.0 * 3.0 * static_cast<double>(a.pixels.size()) / squares);
}

double Total(const HdrImage& image) {
    double sum = 0.0;
    for (const glm::vec3 pixel : image.pixels) sum += pixel.r;
    return sum;
}

double MeanByte(const Image& image) {
    double sum = 0.0;
    for (const Rgba8 pixel : image.pixels) sum += pixel.r + pixel.g + pixel.b;
    return sum / (3.0 * static_cast<double>(image.pixels.size()));
}

double SrgbByte(double linear) {
    linear = std::clamp(linear, 0.0, 1.0);
    return 255.0 *
           (linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055);
}

}  // namespace orrery
