orrery_layer(nclgl)

# The GL loader is private, so a layer that does not link it itself cannot include nclgl/gl.
target_link_libraries(orrery_nclgl
    PUBLIC glm::glm fmt::fmt
    PRIVATE orrery_glad glfw OpenGL::EGL Freetype::Freetype PkgConfig::stb orrery_tinygltf
            tinyexr::tinyexr tinyobjloader::tinyobjloader utf8cpp Threads::Threads
            assimp::assimp PkgConfig::draco PkgConfig::webp nlohmann_json::nlohmann_json
            tomlplusplus::tomlplusplus ZLIB::ZLIB orrery_renderdoc OpenAL::OpenAL
            PkgConfig::sndfile meshoptimizer::meshoptimizer)
