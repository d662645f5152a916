#include "nclgl/assets/ImageFile.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include <stb_image.h>
#include <stb_image_write.h>
#include <tinyexr.h>

#include "nclgl/Error.h"
#include "nclgl/platform/Files.h"

namespace orrery {
namespace {

/// Runs one of stb_image's decoders for `channels` channels, and converts what it returns.
template <class Pixel, class Decoder, class Convert>
Raster<Pixel> Decode(std::string_view bytes, std::string name, Decoder decode, int channels,
                     Convert convert) {
    if (bytes.size() > std::numeric_limits<int>::max()) throw Error("{}: is over 2 GB", name);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    glm::ivec2 size(0);
    int stored = 0;
    if (stbi_info_from_memory(data, length, &size.x, &size.y, &stored) &&
        std::max(size.x, size.y) > kLongestImageSide) {
        throw Error("{}: is {}x{}, past the limit of {} pixels a side", name, size.x, size.y,
                    kLongestImageSide);
    }
    auto* const decoded = decode(data, length, &size.x, &size.y, &stored, channels);
    const std::unique_ptr<void, decltype(&stbi_image_free)> owner(decoded, stbi_image_free);
    if (!decoded) throw Error("{}: cannot be decoded ({})", name, stbi_failure_reason());
    if (size.x < 1 || size.y < 1) throw Error("{}: has no pixels", name);

    Raster<Pixel> image(size);
    image.name = std::move(name);
    const auto* source = decoded;
    for (Pixel& pixel : image.pixels) {
        pixel = convert(source);
        source += channels;
    }
    return image;
}

}  // namespace

Image DecodeImage(std::string_view bytes, std::string name) {
    return Decode<Rgba8>(bytes, std::move(name), stbi_load_from_memory, 4,
                         [](const stbi_uc* p) { return Rgba8(p[0], p[1], p[2], p[3]); });
}

ImagePtr LoadImage(const std::filesystem::path& file) {
    return std::make_shared<const Image>(DecodeImage(ReadFile(file), file.string()));
}

Raster<float> LoadGreyImage(const std::filesystem::path& file) {
    return Decode<float>(ReadFile(file), file.string(), stbi_load_16_from_memory, 3,
                         [](const stbi_us* p) { return static_cast<float>(p[0]) / 65535.0f; });
}

void SaveImage(const std::filesystem::path& file, const Image& image) {
    constexpr int kJpegQuality = 92;
    const std::vector<glm::vec<3, std::uint8_t>> rgb(image.pixels.begin(), image.pixels.end());
    const auto append = [](void* bytes, void* data, int size) {
        static_cast<std::string*>(bytes)->append(static_cast<char*>(data),
                                                 static_cast<std::size_t>(size));
    };
    std::string bytes;
    const std::string extension = Extension(file);
    if (extension == ".png") {
        stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data(), 0);
    } else if (extension == ".jpg" || extension == ".jpeg") {
        stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data(),
                               kJpegQuality);
    }
    if (bytes.empty()) throw Error("{}: cannot be encoded as PNG or JPEG", file.string());
    WriteFile(file, bytes);
}

void SaveExr(const std::filesystem::path& file, const HdrImage& image) {
    // EXR stores each channel apart, in alphabetical order.
    std::array<std::vector<float>, 3> planes;
    std::array<unsigned char*, 3> planeBytes{};
    std::array<EXRChannelInfo, 3> channels{};
    std::array<int, 3> types{};
    for (std::size_t i = 0; i < 3; ++i) {
        const int component = 2 - static_cast<int>(i);
        for (const glm::vec3& pixel : image.pixels) planes[i].push_back(pixel[component]);
        planeBytes[i] = reinterpret_cast<unsigned char*>(planes[i].data());
        channels[i].name[0] = "BGR"[i];
        types[i] = TINYEXR_PIXELTYPE_FLOAT;
    }
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = 3;
    header.channels = channels.data();
    header.pixel_types = header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = 3;
    exr.width = image.size.x;
    exr.height = image.size.y;
    exr.images = planeBytes.data();

    unsigned char* bytes = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &bytes, nullptr);
    const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
    if (size == 0) throw Error("{}: cannot be encoded as OpenEXR", file.string());
    WriteFile(file, {reinterpret_cast<const char*>(bytes), size});
}

}  // namespace orrery
