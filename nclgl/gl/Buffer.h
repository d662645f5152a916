#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "nclgl/gl/Object.h"

namespace orrery::gl {

/// A buffer that is refilled as a whole. The GL object is made by the first upload.
class Buffer {
public:
    explicit Buffer(std::string label, GLenum usage = GL_STREAM_DRAW)
        : label_(std::move(label)), usage_(usage) {}

    /// Replaces the storage, so it never waits for draws that still read the old contents.
    template <class Container>
    void Upload(const Container& items) {
        UploadBytes(std::as_bytes(std::span(items)));
    }

    /// Uploads one uniform block and binds it where its declaration says (see
    /// shaders/lib/shared.h).
    template <class Block>
    void UploadBlock(const Block& block) {
        Upload(std::span(&block, 1));
        glBindBufferBase(GL_UNIFORM_BUFFER, BindingOf(block), Id());
    }

    GLuint Id() const { return object_.Id(); }
    const std::string& Label() const { return label_; }

private:
    void UploadBytes(std::span<const std::byte> bytes);

    std::string label_;
    GLenum usage_;
    std::size_t size_ = 0;
    Object object_;
};

/// An array that shaders read with texelFetch.
class TextureBuffer {
public:
    TextureBuffer(std::string label, GLenum format) : buffer_(std::move(label)), format_(format) {}

    template <class Container>
    void Upload(const Container& items, GLuint unit) {
        buffer_.Upload(items);
        Attach();
        Bind(unit);
    }
    void Bind(GLuint unit) const { glBindTextureUnit(unit, texture_.Id()); }

private:
    void Attach();

    Buffer buffer_;
    GLenum format_;
    Object texture_;
};

}  // namespace orrery::gl
