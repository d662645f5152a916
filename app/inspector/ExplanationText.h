// An explanation in words, for the terminal and the inspector alike.
#pragma once

#include "renderer/inspect/Explanation.h"

namespace orrery {

struct Paragraph {
    struct Row {
        std::string label;
        std::string value;
        std::string detail{};
        std::optional<glm::vec3> swatch{};  ///< Linear.
    };

    std::string title;
    std::vector<Row> rows{};
};

std::vector<Paragraph> Paragraphs(const Explanation& explanation);
std::string AsText(const std::vector<Paragraph>& paragraphs);

/// To four figures, and as one number if all three are the same.
std::string Figures(glm::vec3 value);
/// Its format and what it stores.
std::string RawText(const Reading& reading);

}  // namespace orrery
