# Everything comes from the system; scripts/packages/ has the Debian names.
find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenAL REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyexr REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# Only tinygltf's header is used; GltfParser.cpp says why.
find_path(ORRERY_TINYGLTF tiny_gltf.h REQUIRED)
add_library(orrery_tinygltf INTERFACE)
target_include_directories(orrery_tinygltf SYSTEM INTERFACE ${ORRERY_TINYGLTF})
target_compile_definitions(orrery_tinygltf
    INTERFACE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)

# Likewise RenderDoc's; its library is looked for when a capture is asked for.
find_path(ORRERY_RENDERDOC_HEADER renderdoc_app.h REQUIRED)
add_library(orrery_renderdoc INTERFACE)
target_include_directories(orrery_renderdoc SYSTEM INTERFACE ${ORRERY_RENDERDOC_HEADER})
target_link_libraries(orrery_renderdoc INTERFACE ${CMAKE_DL_LIBS})

# The OpenGL loader is generated from the registry that ships inside glad.
find_program(ORRERY_GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${ORRERY_GLAD} --quiet --reproducible --out-path ${glad_dir} --api gl:core=4.5
            --extensions GL_ARB_texture_filter_anisotropic c
    COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(orrery_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(orrery_glad SYSTEM PUBLIC ${glad_dir}/include)
