#pragma once

#include "renderer/inspect/FrameRecord.h"

namespace orrery {

class Stage;

/// The frame that the stage has just drawn, as a web page that needs no other file. Its style and
/// script are the resources in `pages/`.
std::string ReportPage(Stage& stage, const FrameRecord& record);

}  // namespace orrery
