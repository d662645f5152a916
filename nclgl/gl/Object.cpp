#include "nclgl/gl/Object.h"

#include <cassert>

#include "nclgl/gl/Driver.h"

namespace orrery::gl {
namespace {

int liveCount = 0;

}  // namespace

Object::Object(GLenum kind, GLuint id, std::string_view label) : kind_(kind), id_(id) {
    Label(label);
    ++liveCount;
}

void Object::Label(std::string_view label) const {
    label = label.empty() ? "unnamed" : label.substr(0, kLongestLabel);
    glObjectLabel(kind_, id_, static_cast<GLsizei>(label.size()), label.data());
}

Object::~Object() {
    if (id_ == 0) return;
    --liveCount;
    switch (kind_) {
        case GL_BUFFER: glDeleteBuffers(1, &id_); break;
        case GL_FRAMEBUFFER: glDeleteFramebuffers(1, &id_); break;
        case GL_PROGRAM: glDeleteProgram(id_); break;
        case GL_QUERY: glDeleteQueries(1, &id_); break;
        case GL_SAMPLER: glDeleteSamplers(1, &id_); break;
        case GL_SHADER: glDeleteShader(id_); break;
        case GL_TEXTURE: glDeleteTextures(1, &id_); break;
        case GL_VERTEX_ARRAY: glDeleteVertexArrays(1, &id_); break;
        default: assert(false && "not a kind of GL object");
    }
}

int Object::LiveCount() {
    return liveCount;
}

}  // namespace orrery::gl
