#include "nclgl/gl/Buffer.h"

#include <array>

namespace orrery::gl {

void Buffer::UploadBytes(std::span<const std::byte> bytes) {
    if (!object_) object_ = Object(GL_BUFFER, CreateOne(glCreateBuffers), label_);
    // A buffer with no storage cannot be bound everywhere, even where nothing reads it.
    static constexpr std::array<std::byte, 64> kNothing{};
    if (bytes.empty()) bytes = kNothing;
    glNamedBufferData(Id(), std::ssize(bytes), bytes.data(), usage_);
    // RenderDoc forgets the label of a buffer that changes size.
    if (std::exchange(size_, bytes.size()) != bytes.size()) object_.Label(label_);
}

void TextureBuffer::Attach() {
    if (!texture_) {
        const GLuint id = CreateOne(glCreateTextures, GLenum{GL_TEXTURE_BUFFER});
        texture_ = Object(GL_TEXTURE, id, buffer_.Label());
    }
    glTextureBuffer(texture_.Id(), format_, buffer_.Id());
}

}  // namespace orrery::gl
