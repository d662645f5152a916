#pragma once

#include <filesystem>
#include "app/movie/Film.h"

namespace orrery {

/// The keys that a user drops while flying.
class PathRecorder {
public:
    void Drop(const Camera& camera);
    void TakeBack();
    std::size_t Count() const { return keys_.size(); }
    bool IsSaved() const { return isSaved_ || keys_.empty(); }

    /// There must be a key.
    Film MakeFilm(SceneNode& root) const;
    /// To a new file in the working directory, whose name it returns. Throws Error.
    std::filesystem::path Save();

private:
    double Duration() const;

    std::vector<PathKey> keys_;
    bool isSaved_ = true;
};

}  // namespace orrery
