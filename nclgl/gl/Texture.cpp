#include "nclgl/gl/Texture.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "nclgl/Error.h"

namespace orrery::gl {
namespace {

template <class Pixel>
Raster<Pixel> Read(const Texture& texture, GLenum channels, GLenum type) {
    Raster<Pixel> image(texture.Spec().size);
    const auto bytes = static_cast<GLsizei>(image.pixels.size() * sizeof(Pixel));
    glGetTextureImage(texture.Id(), 0, channels, type, bytes, image.pixels.data());
    // GL draws with the bottom row first.
    for (int y = 0; y < image.size.y / 2; ++y) {
        Pixel* const row = &image.At(0, y);
        std::swap_ranges(row, row + image.size.x, &image.At(0, image.size.y - 1 - y));
    }
    return image;
}

}  // namespace

int MipLevels(glm::ivec2 size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

Texture::Texture(std::string_view label, const TextureSpec& spec)
    : object_(GL_TEXTURE, CreateOne(glCreateTextures, spec.target), label), spec_(spec) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (std::max(spec.size.x, spec.size.y) > limit) {
        throw Error("{}: {}x{} is past this driver's limit of {} pixels a side", label, spec.size.x,
                    spec.size.y, limit);
    }
    glTextureStorage2D(Id(), spec.levels, spec.format, spec.size.x, spec.size.y);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error("{}: out of graphics memory at {}x{}", label, spec.size.x, spec.size.y);
    }
    glTextureParameteri(Id(), GL_TEXTURE_MIN_FILTER,
                        spec.levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTextureParameteri(Id(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(Id(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::Upload(const Image& image) {
    glTextureSubImage2D(Id(), 0, 0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
}

void Texture::Upload(const Raster<std::uint8_t>& image) {
    glTextureSubImage2D(Id(), 0, 0, 0, image.size.x, image.size.y, GL_RED, GL_UNSIGNED_BYTE,
                        image.pixels.data());
}

void Texture::Upload(const HdrImage& image, int face) {
    glTextureSubImage3D(Id(), 0, 0, 0, face, image.size.x, image.size.y, 1, GL_RGB, GL_FLOAT,
                        image.pixels.data());
}

void Texture::Upload(const HdrImage& image) {
    glTextureSubImage2D(Id(), 0, 0, 0, image.size.x, image.size.y, GL_RGB, GL_FLOAT,
                        image.pixels.data());
}

void Texture::GenerateMips() {
    glGenerateTextureMipmap(Id());
}

void Texture::CopyFrom(const Texture& source) {
    assert(source.spec_ == spec_);
    glCopyImageSubData(source.Id(), spec_.target, 0, 0, 0, 0, Id(), spec_.target, 0, 0, 0, 0,
                       spec_.size.x, spec_.size.y, 1);
}

Image Texture::ReadBytes() const {
    return Read<Rgba8>(*this, GL_RGBA, GL_UNSIGNED_BYTE);
}

HdrImage Texture::ReadFloats() const {
    return Read<glm::vec3>(*this, GL_RGB, GL_FLOAT);
}

}  // namespace orrery::gl
