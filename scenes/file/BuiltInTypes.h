// The types of node that every scene file has, by subject.
#pragma once

#include "scenes/file/NodeType.h"

namespace orrery {

std::vector<NodeType> ShapeNodeTypes();
std::vector<NodeType> StagingNodeTypes();
std::vector<NodeType> WorldNodeTypes();
std::vector<NodeType> RaceNodeTypes();
std::vector<NodeType> GroundNodeTypes();
NodeType ParticlesNodeType();

}  // namespace orrery
