#include "app/movie/ImageSequence.h"

#include <fstream>
#include <sstream>
#include "nclgl/Error.h"

namespace orrery {

ImageSequence::ImageSequence(const std::filesystem::path& pattern)
    : folder_(pattern.parent_path()) {
    const std::string name = pattern.filename().string();
    int numbers = 0;
    for (std::size_t start = name.find('%'); start != std::string::npos;
         start = name.find('%', start + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789", start + 1);
        if (end == std::string::npos || name[end] != 'd' || end - start > 3) continue;
        ++numbers;
        before_ = name.substr(0, start);
        after_ = name.substr(end + 1);
        digits_ = std::stoi('0' + name.substr(start + 1, end - start - 1));
    }
    if (numbers != 1) {
        throw UsageError("{}: a film's pictures need one number in their name, as in f%05d.png",
                         pattern.string());
    }
}

std::filesystem::path ImageSequence::File(int frame) const {
    return folder_ / fmt::format("{}{:0{}}{}", before_, frame, std::max(digits_, 1), after_);
}

bool ImageSequence::Has(int frame, std::string_view stamp) const {
    std::ostringstream bytes;
    bytes << std::ifstream(File(frame), std::ios::binary).rdbuf();
    return bytes.view().find(stamp) != std::string_view::npos;
}

}  // namespace orrery
