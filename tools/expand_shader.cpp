// expand_shader FILE [OPTION...] prints a shader as the driver receives it.

#include <filesystem>

#include "nclgl/Error.h"
#include "nclgl/gl/ShaderSource.h"

int main(int argc, char** argv) {
    try {
        if (argc < 2) throw orrery::UsageError("usage: expand_shader FILE [OPTION...]");
        const orrery::gl::ShaderSource source(std::filesystem::absolute(argv[1]).string());
        fmt::print("{}", source.Text(std::vector<std::string>(argv + 2, argv + argc)));
        return 0;
    } catch (const std::exception& error) {
        orrery::Report(error.what());
        return 1;
    }
}
