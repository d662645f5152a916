#include "nclgl/gl/State.h"

namespace orrery::gl {
namespace {

void Switch(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

GLenum DestinationFactor(Blend blend) {
    if (blend == Blend::Premultiplied) return GL_ONE_MINUS_SRC_ALPHA;
    return blend == Blend::Filter ? GL_SRC1_COLOR : GL_ONE;
}

}  // namespace

void State::Apply() const {
    Switch(GL_DEPTH_TEST, depthTest != DepthTest::Off || depthWrite);
    glDepthFunc(static_cast<GLenum>(depthTest));
    glDepthMask(depthWrite ? GL_TRUE : GL_FALSE);
    Switch(GL_DEPTH_CLAMP, depthClamp);
    Switch(GL_POLYGON_OFFSET_FILL, slopeBias != 0.0f);
    glPolygonOffset(-slopeBias, 0.0f);

    Switch(GL_BLEND, blend != Blend::Off);
    glBlendFunc(GL_ONE, DestinationFactor(blend));

    Switch(GL_CULL_FACE, cull != Cull::Nothing);
    glCullFace(cull == Cull::Front ? GL_FRONT : GL_BACK);
    glFrontFace(clockwise ? GL_CW : GL_CCW);
    Switch(GL_CLIP_DISTANCE0, clipPlane);
}

}  // namespace orrery::gl
