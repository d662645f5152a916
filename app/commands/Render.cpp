#include "app/Stage.h"
#include "app/commands/Commands.h"
#include "app/commands/Json.h"
#include "nclgl/gl/Driver.h"
#include "nclgl/platform/HeadlessContext.h"

namespace orrery {

void RunRender(const App& app, const Options& options) {
    const HeadlessContext context;
    Stage stage(app, options);
    stage.Save(stage.PrepareFile(options.size), options.output);
    if (!options.json) return;
    PrintJson({{"output", options.output.string()},
               {"width", options.size.x},
               {"height", options.size.y},
               {"draw_calls", stage.renderer.DrawCalls()},
               {"gl_renderer", gl::DeviceName()}});
}

}  // namespace orrery
