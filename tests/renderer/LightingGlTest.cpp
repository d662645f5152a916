#include "nclgl/Random.h"
#include "tests/support/Rig.h"

namespace orrery {
namespace {

/// The BRDF times the cosine, written out as appendix B of the glTF 2.0 specification gives it.
glm::dvec3 GltfBrdf(const Material& material, glm::dvec3 toLight, glm::dvec3 toEye) {
    constexpr double kPiExactly = std::numbers::pi;
    const glm::dvec3 half = glm::normalize(toLight + toEye);
    const double nl = toLight.y;
    const double nv = toEye.y;
    const double a2 = std::pow(material.roughness, 4.0);
    const double d = a2 / (kPiExactly * std::pow(half.y * half.y * (a2 - 1) + 1, 2));
    const double v =
        0.5 / (nv * std::sqrt(a2 + (1 - a2) * nl * nl) + nl * std::sqrt(a2 + (1 - a2) * nv * nv));
    const double schlick = std::pow(1 - glm::dot(toEye, half), 5);

    const glm::dvec3 base = material.baseColour;
    const glm::dvec3 metal = d * v * (base + (1.0 - base) * schlick);
    const glm::dvec3 dielectric =
        glm::mix(base / kPiExactly, glm::dvec3(d * v), 0.04 + 0.96 * schlick);
    return glm::mix(dielectric, metal, double{material.metallic}) * nl;
}

void ExpectWithin2Percent(glm::vec3 actual, glm::dvec3 expected) {
    EXPECT_TRUE(Near(glm::dvec3(actual) / expected, glm::vec3(1.0f), 0.02f));
}

struct Path {
    const char* name;
    const char* lighting;
    const char* fuse;
    AlphaMode alphaMode = AlphaMode::Opaque;
};

class ClosedForm : public testing::TestWithParam<Path> {
protected:
    /// Compares the light off a floor, at the origin, with the formula, in several materials.
    void Check(glm::vec3 toLight, glm::vec3 lux) {
        rig.Set("lighting", GetParam().lighting).Set("fuse", GetParam().fuse);
        MeshNode& floor = rig.Add(primitives::Plane({20.0f, 20.0f}), {});
        const glm::vec3 mirrorDirection = glm::reflect(-toLight, kUp);
        for (const glm::vec3 eye :
             {glm::vec3(0.5f, 3.0f, 2.0f), glm::vec3(-4.0f, 0.7f, 1.0f), 3.0f * mirrorDirection}) {
            for (const float roughness : {0.15f, 0.45f, 1.0f}) {
                for (const float metallic : {0.0f, 0.4f, 1.0f}) {
                    SCOPED_TRACE(testing::Message()
                                 << "roughness " << roughness << ", metallic " << metallic);
                    const Material material{.baseColour = {0.8f, 0.5f, 0.2f},
                                            .metallic = metallic,
                                            .roughness = roughness,
                                            .alphaMode = GetParam().alphaMode};
                    floor.SetMaterial(Material::Create(material));
                    rig.camera = Camera::LookingAt(eye, {});
                    ExpectWithin2Percent(
                        rig.Centre(),
                        GltfBrdf(material, toLight, glm::normalize(eye)) * glm::dvec3(lux));
                }
            }
        }
    }

    Rig rig;
    const glm::vec3 colour{1.0f, 0.8f, 0.6f};
    const glm::vec3 place{2.0f, 2.0f, 1.0f};  // 3 m from the origin.
};

TEST_P(ClosedForm, PointLight) {
    rig.Add(Light::Point(colour, 20.0f), place);
    Check(place / 3.0f, colour * 20.0f / 9.0f);
}

TEST_P(ClosedForm, PointLightFadesWithItsRange) {
    rig.Add(Light::Point(colour, 20.0f, 4.0f), place);
    Check(place / 3.0f, colour * 20.0f / 9.0f * std::pow(1.0f - std::pow(0.75f, 4.0f), 2.0f));
}

TEST_P(ClosedForm, SpotLightInItsPenumbra) {
    rig.Add(Light::Spot(colour, 50.0f, 30.0f, 60.0f), place, -kUp);
    const float edge = (2.0f / 3.0f - 0.5f) / (std::sqrt(3.0f) / 2.0f - 0.5f);
    Check(place / 3.0f, colour * 50.0f / 9.0f * edge * edge);
}

TEST_P(ClosedForm, NarrowSpotLightOnItsAxis) {
    rig.Add(Light::Spot(colour, 50.0f, 5.0f, 15.0f), place, -place);
    Check(place / 3.0f, colour * 50.0f / 9.0f);
}

TEST_P(ClosedForm, Sun) {
    rig.Add(Light::Sun(colour, 3.0f), {}, -place);
    Check(place / 3.0f, colour * 3.0f);
}

INSTANTIATE_TEST_SUITE_P(Paths, ClosedForm,
                         testing::Values(Path{"clustered", "clustered", "off"},
                                         Path{"fused", "clustered", "on"},
                                         Path{"volumes", "volumes", "off"},
                                         Path{"naive", "naive", "off"},
                                         Path{"forward", "clustered", "off", AlphaMode::Blend}),
                         [](const auto& test) { return test.param.name; });

class Lambertian : public testing::Test {
protected:
    Lambertian() {
        rig.Add(primitives::Plane({20.0f, 20.0f}),
                {.baseColour = glm::vec3(0.5f), .specular = 0.0f});
        rig.camera = Camera::LookingAt({0.0f, 3.0f, 3.0f}, {});
    }
    Rig rig;
};

TEST_F(Lambertian, TenCandelaAtTwoMetres) {
    rig.Add(Light::Point(glm::vec3(1.0f), 10.0f), {0.0f, 2.0f, 0.0f});
    EXPECT_TRUE(Near(rig.Centre(), glm::vec3(0.398f), 0.003f));
    rig.renderer.SetView("diffuse-light");
    EXPECT_TRUE(Near(rig.Centre(), glm::vec3(0.796f), 0.003f)) << "the albedo must not be in it";
}

TEST_F(Lambertian, DarkColoursKeepTheirPrecisionThroughTheGBuffer) {
    rig.Add(Light::Sun(glm::vec3(1.0f), kPi), {});
    Material& paint =
        *rig.Add(primitives::Plane({1.0f, 1.0f}), {.specular = 0.0f}, 0.01f * kUp).GetMaterial();
    for (int step = 0; step < 20; ++step) {
        paint.baseColour = glm::vec3(std::pow(0.8f, static_cast<float>(step)));
        ExpectWithin2Percent(rig.Centre(), paint.baseColour);
    }
}

TEST_F(Lambertian, NoLightIsDroppedFromSeventyThousandInOnePlace) {
    constexpr int kCount = 70'000;  // More than llvmpipe lets a shader loop.
    for (int i = 0; i < kCount; ++i)
        rig.Add(Light::Point(glm::vec3(1.0f), 10.0f / kCount, 50.0f), {0.0f, 2.0f, 0.0f});
    rig.size = {3, 3};
    for (const char* path : {"clustered", "volumes", "naive"}) {
        EXPECT_TRUE(Near(rig.Set("lighting", path).Centre(), glm::vec3(0.398f), 0.003f)) << path;
    }
}

TEST_F(Lambertian, ASunWithARangeLightsOnlyItsOwnGround) {
    LightNode& sun = rig.Add(Light::Sun(glm::vec3(1.0f), kPi, 5.0f), {});
    EXPECT_NEAR(rig.Centre().r, 0.5f, 0.005f);
    sun.SetPosition({6.0f, 0.0f, 0.0f});
    EXPECT_EQ(rig.Centre().r, 0.0f);
}

TEST_F(Lambertian, ALightOnTheSurfaceGivesNoNaN) {
    rig.Add(Light::Point(glm::vec3(1.0f), 1e6f), {});
    rig.Add(Light::Point(glm::vec3(1.0f), 1e6f), {0.0f, 1e-4f, 0.0f});
    for (const char* path : {"clustered", "volumes", "naive"}) {
        EXPECT_TRUE(std::ranges::all_of(rig.Set("lighting", path).Values().pixels, IsFinite<3>))
            << path;
    }
}

class PathsAgree : public testing::Test {
protected:
    PathsAgree() {
        rig.AddClutter();
        rig.size = {160, 90};
    }

    void Scatter(int count) {
        for (int i = 0; i < count; ++i) {
            const glm::vec3 colour = random.Between(glm::vec3(0.2f), glm::vec3(1.0f));
            const float range = random.Between(1.0f, 7.0f);
            const float angle = random.Between(5.0f, 90.0f);
            rig.Add(i % 3 == 0 ? Light::Spot(colour, 8.0f, angle / 2, angle, range)
                               : Light::Point(colour, 2.0f, range),
                    random.Between({-14.0f, 0.2f, -14.0f}, {14.0f, 4.0f, 14.0f}),
                    random.Direction());
        }
    }

    void Check() {
        const Image oracle = rig.Set("lighting", "naive").Set("fuse", "off").Picture();
        EXPECT_GT(MeanByte(oracle), 15.0) << "black pictures would agree too";
        EXPECT_LT(MeanByte(oracle), 200.0) << "and so would white ones";
        EXPECT_GE(Psnr(oracle, rig.Set("lighting", "volumes").Picture()), 45.0);
        rig.Set("lighting", "clustered");
        for (const char* tilesFrom : {"0", "100000"}) {
            SCOPED_TRACE(tilesFrom);
            rig.Set("tiles_from", tilesFrom);
            EXPECT_GE(Psnr(oracle, rig.Set("fuse", "off").Picture()), 45.0);
            EXPECT_GE(Psnr(oracle, rig.Set("fuse", "on").Picture()), 45.0);
        }
    }

    Rig rig;
    Random random{7};
};

TEST_F(PathsAgree, AtAnOddSize) {
    Scatter(200);
    rig.size = {333, 187};
    Check();
}

TEST_F(PathsAgree, WithShadowsSunAndSky) {
    Scatter(100);
    rig.Add(Light::Sun(glm::vec3(1.0f), 0.5f), {}, {1.0f, -1.0f, 0.3f});
    rig.scene.environment.sky =
        CubeMap::Generate("sky", 8, [](glm::vec3 d) { return 0.1f + 0.1f * d; });
    rig.Set("shadows", "on").Set("shadow_size", "128").Set("ibl", "on").Set("skybox", "on");
    Check();
}

TEST_F(PathsAgree, WithTheCameraInsideALight) {
    rig.Add(Light::Point({1.0f, 0.5f, 0.3f}, 30.0f, 15.0f), rig.camera.position + glm::vec3(0.3f));
    rig.Add(Light::Spot({0.3f, 0.5f, 1.0f}, 90.0f, 10.0f, 30.0f, 25.0f),
            rig.camera.position - rig.camera.Forward(), rig.camera.Forward());
    Check();
}

TEST_F(PathsAgree, WithLightsAcrossTheNearPlane) {
    rig.camera = Camera::LookingAt({0.0f, 0.5f, 13.0f}, {0.0f, -0.5f, 11.0f}, {.nearPlane = 0.6f});
    rig.Add(Light::Point(glm::vec3(1.0f), 1.0f, 1.2f), {0.5f, 0.4f, 12.4f});
    rig.Add(Light::Point(glm::vec3(1.0f), 20.0f, 4.0f),
            {-0.5f, 1.5f, 14.0f});  // Behind the camera.
    rig.Add(Light::Spot(glm::vec3(1.0f), 9.0f, 20.0f, 40.0f, 6.0f), {2.0f, 0.7f, 12.5f}, -kRight);
    Check();
}

TEST_F(PathsAgree, WithFiveThousandLightsInOnePlace) {
    for (int i = 0; i < 5000; ++i) {
        rig.Add(Light::Point(random.Between(glm::vec3(0.0f), glm::vec3(1.0f)), 0.015f, 14.0f),
                glm::vec3(0.0f, 3.5f, 3.0f) + 0.05f * random.Direction());
    }
    rig.size = {64, 36};
    Check();
}

TEST_F(PathsAgree, ThroughAnOrthographicLens) {
    Scatter(200);
    rig.camera.lens = {.farPlane = 18.0f, .orthographicHeight = 7.0f};
    Check();
}

TEST_F(PathsAgree, WithAFarPlaneThroughTheLights) {
    Scatter(200);
    rig.camera.lens.farPlane = 10.0f;
    Check();
}

}  // namespace
}  // namespace orrery
