#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orrery::gl {

/// A shader file with its includes pasted in. It needs no GL context.
///
/// Two directives are added to GLSL. `#include "shaders/lib/brdf.glsl"` pastes a resource in, once
/// only, and `#pragma option NAME` declares a macro that a variant may define.
class ShaderSource {
public:
    /// `name` is a resource, such as `shaders/blur/blur.frag`. Throws Error.
    explicit ShaderSource(const std::string& name);

    const std::string& Name() const { return name_; }
    const std::vector<std::string>& Options() const { return options_; }

    /// What the driver compiles: a #version line, the options in `defined`, and the files.
    std::string Text(std::span<const std::string> defined) const;

    /// Rewrites a driver's log about Text() so that it names the real files and lines.
    std::string Translate(const std::string& log) const;

private:
    struct Origin {
        std::size_t file;
        int line;
    };

    void Paste(const std::filesystem::path& file);
    void Append(std::string_view line, Origin origin);
    std::string Describe(Origin origin) const;

    std::string name_;
    std::string body_;
    std::vector<std::string> options_;
    std::vector<std::filesystem::path> files_;
    std::vector<Origin> origins_;  // One for each line of the body.
};

}  // namespace orrery::gl
