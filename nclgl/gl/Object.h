#pragma once

#include <string_view>
#include <utility>

#include <glad/gl.h>

namespace orrery::gl {

/// Owns one GL object of any kind: move-only, and labelled from birth for frame debuggers.
/// An empty one needs no context, so classes can be built before there is one.
class Object {
public:
    Object() = default;
    /// Takes over `id`. `kind` is as glObjectLabel has it, such as GL_TEXTURE.
    Object(GLenum kind, GLuint id, std::string_view label);
    Object(Object&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~Object();

    void Label(std::string_view label) const;

    GLuint Id() const { return id_; }
    explicit operator bool() const { return id_ != 0; }

    /// How many exist, for finding leaks.
    static int LiveCount();

private:
    GLenum kind_ = GL_NONE;
    GLuint id_ = 0;
};

/// Calls one of the glCreate… functions for a single object.
template <class Function, class... Target>
GLuint CreateOne(Function create, Target... target) {
    GLuint id = 0;
    create(target..., 1, &id);
    return id;
}

}  // namespace orrery::gl
