// filament_bench FILE.glb OUT.png FRAMES prints the time of each frame that Filament draws, in ms,
// its first image's and its peak memory. It draws what `--quality bare` draws, at 1280x720, from
// the file's own camera.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <backend/PixelBufferDescriptor.h>
#include <filament/Camera.h>
#include <filament/ColorGrading.h>
#include <filament/Engine.h>
#include <filament/Renderer.h>
#include <filament/Scene.h>
#include <filament/View.h>
#include <filament/Viewport.h>
#include <gltfio/AssetLoader.h>
#include <gltfio/ResourceLoader.h>
#include <stb_image_write.h>
#include <sys/resource.h>

using namespace filament;

namespace {

constexpr uint32_t kWidth = 1280;
constexpr uint32_t kHeight = 720;
constexpr int kWarmUpFrames = 4;

View* LoadView(Engine& engine, const char* file, const std::vector<uint8_t>& glb) {
    auto* loader = gltfio::AssetLoader::create({&engine, gltfio::createMaterialGenerator(&engine)});
    auto* asset = loader->createAssetFromBinary(glb.data(), static_cast<uint32_t>(glb.size()));
    static gltfio::ResourceLoader resources({&engine, file, false, false});
    if (!asset || asset->getCameraEntityCount() == 0 || !resources.loadResources(asset)) {
        std::cerr << file << ": is not a binary glTF file with a camera\n";
        std::_Exit(1);
    }
    Scene* scene = engine.createScene();
    scene->addEntities(asset->getEntities(), asset->getEntityCount());
    Camera* camera = engine.getCameraComponent(asset->getCameraEntities()[0]);
    camera->setExposure(1.0f);

    View* view = engine.createView();
    view->setScene(scene);
    view->setCamera(camera);
    view->setViewport({0, 0, kWidth, kHeight});
    view->setShadowingEnabled(false);
    view->setAntiAliasing(View::AntiAliasing::NONE);
    view->setDithering(View::Dithering::NONE);
    view->setColorGrading(
        ColorGrading::Builder().toneMapping(ColorGrading::ToneMapping::LINEAR).build(engine));
    return view;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 4) return 2;
    const auto launch = std::chrono::steady_clock::now();
    std::ifstream file(argv[1], std::ios::binary);
    const std::vector<uint8_t> glb(std::istreambuf_iterator<char>(file), {});
    Engine* engine = Engine::create(Engine::Backend::OPENGL);
    if (!engine) return 1;
    SwapChain* swapChain = engine->createSwapChain(kWidth, kHeight);
    Renderer* renderer = engine->createRenderer();
    View* view = LoadView(*engine, argv[1], glb);

    // Every frame ends in a read-back, which cannot return before the frame is drawn.
    std::vector<uint8_t> pixels(std::size_t{4} * kWidth * kHeight);
    const auto frame = [&](uint32_t readWidth, uint32_t readHeight) {
        bool done = false;
        const auto onRead = [](void*, size_t, void* flag) { *static_cast<bool*>(flag) = true; };
        renderer->beginFrame(swapChain);  // Its advice to skip a frame is ignored.
        renderer->render(view);
        renderer->readPixels(0, 0, readWidth, readHeight,
                             {pixels.data(), pixels.size(), backend::PixelDataFormat::RGBA,
                              backend::PixelDataType::UBYTE, onRead, &done});
        renderer->endFrame();
        do {
            engine->flushAndWait();
        } while (!done);
    };

    for (int i = -kWarmUpFrames; i < std::atoi(argv[3]); ++i) {
        const auto start = std::chrono::steady_clock::now();
        frame(1, 1);
        const std::chrono::duration<double, std::milli> ms =
            std::chrono::steady_clock::now() - start;
        if (i >= 0) std::cout << "@ms_per_frame " << ms.count() << std::endl;
        if (i == -kWarmUpFrames) {
            const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - launch;
            std::cout << "@first_image_s " << seconds.count() << std::endl;
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "@peak_rss_mb " << usage.ru_maxrss / 1024 << std::endl;
    frame(kWidth, kHeight);
    const bool saved = stbi_write_png(argv[2], kWidth, kHeight, 4, pixels.data(), 0) != 0;
    std::_Exit(saved ? 0 : 1);  // Tear-down is not measured.
}
