#include "scenes/file/SkyFields.h"

#include "nclgl/assets/SkyFile.h"
#include "scenes/nodes/StarField.h"

namespace orrery {

Environment ReadSky(Fields& fields, std::uint64_t seed) {
    Environment environment;
    std::filesystem::path file;
    glm::vec3 colour(0.0f);
    StarField stars{.count = 0};
    fields.File("file", file, "A panorama, one of six faces, or their folder");
    fields.Colour("colour", colour, "Overhead, in cd/m², if there is no file");
    glm::vec3 horizon = colour;
    fields.Colour("horizon", horizon, "At the horizon; `colour` by default");
    glm::vec3 ground = horizon;
    fields.Colour("ground", ground, "Underfoot; `horizon` by default");
    fields.Number("brightness", environment.skyBrightness, Fields::kNotNegative,
                  "Scales the sky where it is seen");
    fields.Number("ambient", environment.ambientBrightness, Fields::kNotNegative,
                  "Scales the light that it gives");
    fields.Whole("stars", stars.count, {0, 200'000}, "How many");
    fields.Finish();

    environment.stars = stars.Scatter(seed);
    if (!file.empty()) {
        environment.sky = fields.Blaming("file", [&] { return LoadSky(file); });
    } else {
        environment.sky = CubeMap::Generate("sky", 64, [=](glm::vec3 direction) {
            const float share = 1.0f - std::pow(1.0f - std::abs(direction.y), 3.0f);
            return glm::min(glm::mix(horizon, direction.y > 0.0f ? colour : ground, share),
                            65000.0f);
        });
    }
    return environment;
}

}  // namespace orrery
