#pragma once

#include <string>
#include <vector>

#include "nclgl/gl/Texture.h"

namespace orrery::gl {

/// How a texture stores its texels, as the driver tells it, so that any format is covered.
class TexelFormat {
public:
    explicit TexelFormat(const Texture& texture);

    /// Such as `RGBA16F`.
    const std::string& Name() const { return name_; }
    /// Of the texture's top level.
    std::size_t Bytes() const;
    /// What each channel holds: a float's value, or the whole number that stands for a fraction.
    /// `texel` counts from the bottom left. It stalls until the GPU has drawn it.
    std::vector<double> Read(glm::ivec2 texel) const;

private:
    const Texture& texture_;
    std::string name_;
    std::vector<int> bits_;
    GLint type_ = GL_NONE;
    bool isDepth_ = false;
};

}  // namespace orrery::gl
