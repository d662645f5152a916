#include "nclgl/gl/VertexArray.h"

namespace orrery::gl {
namespace {

constexpr GLuint kFloat = sizeof(float);

}  // namespace

void VertexArray::SetAttribute(GLuint location, int components, const Buffer& buffer) {
    glVertexArrayVertexBuffer(object_.Id(), location, buffer.Id(), 0, components * GLsizei{kFloat});
    Enable(location, components, 0, location);
}

void VertexArray::SetInstances(GLuint location, GLuint count, const Buffer& buffer) {
    const auto stride = static_cast<GLsizei>(count * 4 * kFloat);
    glVertexArrayVertexBuffer(object_.Id(), location, buffer.Id(), 0, stride);
    glVertexArrayBindingDivisor(object_.Id(), location, 1);
    for (GLuint i = 0; i < count; ++i) Enable(location + i, 4, i * 4 * kFloat, location);
}

void VertexArray::Enable(GLuint location, int components, GLuint offset, GLuint binding) {
    glEnableVertexArrayAttrib(object_.Id(), location);
    glVertexArrayAttribFormat(object_.Id(), location, components, GL_FLOAT, GL_FALSE, offset);
    glVertexArrayAttribBinding(object_.Id(), location, binding);
}

}  // namespace orrery::gl
