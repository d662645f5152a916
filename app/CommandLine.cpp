#include "app/CommandLine.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "app/OptionValues.h"
#include "app/commands/Commands.h"
#include "nclgl/Error.h"

namespace orrery {
namespace {

/// Which groups of options a command takes.
enum Takes : unsigned {
    kPose = 1,
    kPicture = 2,
    kOutput = 4,
    kFrames = 8,
    kJson = 16,
    kMovie = 32,
    kScreen = 64,
    kDump = 128,
    kPixel = 256,
    kReport = 512,
    kCapture = 1024,
    kSimulate = 2048
};

struct Command {
    std::string_view name;
    void (*run)(const App&, const Options&);
    unsigned takes;
    std::string_view help;
    std::string_view examples;  ///< A line each, without the program's name.
};

constexpr Command kWindow{
    "", RunWindow, kPose | kPicture | kScreen,
    "Opens SCENE in a window, or writes a still if there is no display.",
    "lights --set count=4000\nship.glb --sky dusk.hdr\n--path anatomy --fullscreen"};
constexpr std::array<Command, 9> kCommands{{
    {"list", RunList, kJson, "Lists scenes, settings, views, cameras and keys.", "list circuit"},
    {"render", RunRender, kPose | kPicture | kOutput | kDump | kJson,
     "Writes one frame as PNG, JPEG or EXR.",
     "render ship.glb -o ship.png\nrender -o normals.png --view normal"},
    {"info", RunInfo, kPose | kJson, "Says what is in a scene. Needs no OpenGL.",
     "info ship.glb --json"},
    {"bench", RunBench, kPose | kPicture | kOutput | kFrames | kJson,
     "Measures median frame and pass times.", "bench lights --quality bare --set lighting=volumes"},
    {"movie", RunMovie, kPose | kPicture | kMovie | kJson,
     "Writes a film as MP4, WebM, GIF or numbered pictures.",
     "movie -o tour.mp4\nmovie ship.glb -o turntable.gif --size 480x360"},
    {"explain", RunExplain, kPose | kPicture | kPixel | kJson, "Says why a pixel has its colour.",
     "explain lights --pixel 640,500"},
    {"report", RunReport, kPose | kPicture | kReport | kJson,
     "Writes the frame, pass by pass, as one web page.", "report lights -o frame.html"},
    {"capture", RunCapture, kPose | kPicture | kCapture | kJson,
     "Writes a RenderDoc capture of one frame.", "capture lights -o frame.rdc"},
    {"simulate", RunSimulate, kPose | kSimulate | kJson, "Plays a game with no picture.",
     "simulate wire_racer --autopilot --trace laps.csv"},
}};

using Text = const std::string&;

/// Adds an option, if the command takes its group.
struct OptionAdder {
    void operator()(Takes group, Text names, Text value, Text help,
                    const std::function<void(Text)>& read) const {
        if ((command.takes & group) == 0) return;
        // Each use is read, so that --set may be repeated and otherwise the last one wins.
        const auto readEach = [read](const CLI::results_t& uses) {
            std::ranges::for_each(uses, read);
            return true;
        };
        parser.add_option(names, readEach, help)->type_name(value)->take_all();
    }

    CLI::App& parser;
    const Command& command;
};

void AddMovieOptions(const OptionAdder& add, Options& options) {
    add(kMovie, "-o,--output", "FILE",
        "The .mp4, .webm or .gif to write, or a pattern such as f%05d.png", [&](Text text) {
            options.output = ParseOutputPath(
                text, "film", {".mp4", ".webm", ".gif", ".png", ".jpg", ".jpeg", ".exr"});
        });
    add(kPicture, "--path", "FILE", "A path file, one of the scene's films, turntable or none",
        [&](Text text) { options.path = text; });
    add(kMovie, "--fps", "N", "Frames a second (30)",
        [&](Text text) { options.fps = ParseNumberOption("--fps", text, 0.01, 1000.0); });
    add(kMovie, "--seconds", "N", "How long the film is, or one turn of a turntable",
        [&](Text text) {
            options.seconds = ParseNumberOption("--seconds", text, 0.001, 86'400.0);
        });
    add(kMovie, "--frames", "A:B", "Only frames A up to B, counting from 0",
        [&](Text text) { options.frameRange = ParseFrameRange(text); });
    add(kMovie, "--shard", "I/N", "Only part I of N, counting from 0",
        [&](Text text) { options.shard = ParseShard(text); });
    add(kMovie, "--subframes", "N",
        "For anti-aliasing and motion blur; sets aa=taa and taa_samples", [&](Text text) {
            const std::uint64_t count = ParseWholeOption("--subframes", text, 1, 1024);
            if (count > 1) options.settings.emplace_back("aa", "taa");
            options.settings.emplace_back("taa_samples", std::to_string(count));
        });
    add(kMovie, "--audio", "FILE",
        "A soundtrack instead of the scene's, in any format that ffmpeg reads",
        [&](Text text) { options.audio = text; });

    const auto fillScreen = [&options] { options.settings.emplace_back("fullscreen", "on"); };
    if ((add.command.takes & kScreen) != 0)
        add.parser.add_flag_callback("--fullscreen", fillScreen,
                                     "Fill the monitor, and hide the cursor");
    add(kScreen, "--monitor", "N", "The same on that monitor, counting from 0",
        [&options, fillScreen](Text text) {
            options.monitor = static_cast<int>(ParseWholeOption("--monitor", text, 0, 1000));
            fillScreen();
        });
}

void AddInspectionOptions(const OptionAdder& add, Options& options) {
    add(kDump, "--dump", "FOLDER", "Write every target there, as PNG and EXR",
        [&](Text text) { options.dump = text; });
    add(kPixel, "--pixel", "X,Y", "Counting from 0,0 at the top left; may be repeated",
        [&](Text text) { options.pixels.push_back(ParsePixel(text)); });
    add(kReport, "-o,--output", "FILE", "The .html to write", [&](Text text) {
        options.output = ParseOutputPath(text, "report", {".html", ".htm"});
    });
    add(kCapture, "-o,--output", "FILE", "The .rdc to write",
        [&](Text text) { options.output = ParseOutputPath(text, "capture", {".rdc"}); });
    if ((add.command.takes & kScreen) != 0)
        add.parser.add_flag("--renderdoc", options.renderDoc,
                            "Load RenderDoc, so that F9 captures the live frame");
}

void AddGameOptions(const OptionAdder& add, Options& options) {
    add(kPose, "--input", "FILE", "A game's recorded input, to replay",
        [&](Text text) { options.input = text; });
    const auto plays = static_cast<Takes>(kScreen | kSimulate);
    add(plays, "--record", "FILE", "The .toml to write a game's input to",
        [&](Text text) { options.record = ParseOutputPath(text, "recording", {".toml"}); });
    if ((add.command.takes & plays) != 0)
        add.parser.add_flag("--autopilot", options.autopilot,
                            "Skip a game's menus, and let it drive");
    add(kSimulate, "--seconds", "N", "How long to play for, unless the race ends first (600)",
        [&](Text text) { options.seconds = ParseNumberOption("--seconds", text, 0.0, 86'400.0); });
    add(kSimulate, "--fps", "N", "The frame rate to play at, which changes nothing (30)",
        [&](Text text) { options.fps = ParseNumberOption("--fps", text, 0.01, 1000.0); });
    add(kSimulate, "--trace", "FILE", "The .csv to write, with the player's place at each step",
        [&](Text text) { options.trace = ParseOutputPath(text, "trace", {".csv"}); });
}

void AddOptions(CLI::App& parser, const Command& command, Options& options) {
    const OptionAdder add{parser, command};
    const bool isWindow = &command == &kWindow;
    parser.add_option("SCENE", options.scene, "A built-in scene, a .toml scene file or a model")
        ->type_name("");
    add(kOutput, "-o,--output", "FILE", "The .png, .jpg or .exr to write", [&](Text text) {
        options.output = ParseOutputPath(text, "image", {".png", ".jpg", ".jpeg", ".exr"});
    });
    AddMovieOptions(add, options);
    AddInspectionOptions(add, options);
    AddGameOptions(add, options);
    add(kFrames, "--frames", "N", "How many frames to time (30)", [&](Text text) {
        options.frames = static_cast<int>(ParseWholeOption("--frames", text, 1, 1'000'000));
    });
    add(kPicture, "--size", "WxH", "The picture's size (1280x720)",
        [&](Text text) { options.size = ParseSize(text); });
    add(kPose, "--time", "SECONDS", "The scene's time (0)",
        [&](Text text) { options.time = ParseNumberOption("--time", text, 0.0, 1e6); });
    add(kPose, "--seed", "N", "For whatever the scene places at random (0)",
        [&](Text text) { options.seed = ParseWholeOption("--seed", text, 0, UINT64_MAX); });
    add(kPicture, "--camera", "NAME", "One of the scene's cameras",
        [&](Text text) { options.camera = text; });
    add(kPicture, "--eye", "X,Y,Z", "Where the camera is",
        [&](Text text) { options.eye = ParsePointOption("--eye", text); });
    add(kPicture, "--target", "X,Y,Z", "What it looks at",
        [&](Text text) { options.target = ParsePointOption("--target", text); });
    add(kPicture, "--fov", "DEGREES", "Its vertical field of view", [&](Text text) {
        options.fov = static_cast<float>(ParseNumberOption("--fov", text, 0.01, 179.0));
    });
    add(kPicture, "--sky", "FILE", "A panorama, one of six faces, or their folder",
        [&](Text text) { options.sky = text; });
    add(kPicture, "--view", "NAME", "Show one pass's target instead of the picture",
        [&](Text text) { options.view = text; });
    const bool allowsAuto = isWindow || command.run == RunBench;
    add(kPose, "--quality", "PRESET",
        fmt::format("bare, low, medium{} ({})", allowsAuto ? ", high or auto" : " or high",
                    isWindow ? "auto" : "high"),
        [&options, allowsAuto](Text text) {
            options.quality = ParseQuality(text, allowsAuto);
            options.isAuto = !options.quality;
        });
    add(kPose, "--set", "KEY=VALUE", "Change a setting; may be repeated",
        [&](Text text) { options.settings.push_back(ParseAssignment(text)); });
    if ((command.takes & kJson) != 0)
        parser.add_flag("--json", options.json, "Print one JSON object");
}

std::vector<std::string> ExamplesOf(const Command& command) {
    std::vector<std::string> lines = CLI::detail::split(std::string(command.examples), '\n');
    for (std::string& line : lines) line.insert(0, "orrery ");
    return lines;
}

std::string Footer(const Command& chosen) {
    std::string footer = fmt::format("Examples:\n  {}", fmt::join(ExamplesOf(chosen), "\n  "));
    if (&chosen != &kWindow) return footer;
    footer += "\n\nCommands, each with its own --help:";
    for (const Command& command : kCommands)
        footer += fmt::format("\n  orrery {:<9}{}", command.name, command.help);
    return footer;
}

CommandHelp Describe(const Command& command) {
    CLI::App parser;
    Options unused;
    AddOptions(parser, command, unused);
    CommandHelp help{std::string(command.name), std::string(command.help), ExamplesOf(command), {}};
    for (const CLI::Option* option : parser.get_options()) {
        if (option->get_positional()) continue;
        std::vector<std::string> names;
        for (const std::string& name : option->get_snames()) names.push_back('-' + name);
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        help.options.push_back({names, option->get_type_name(), option->get_description()});
    }
    return help;
}

[[noreturn]] void RefuseExtra(const CLI::App& parser, const Options& options, bool hasCommand) {
    const std::vector<std::string> extras = parser.remaining();
    const auto flag =
        std::ranges::find_if(extras, [](const std::string& word) { return word.starts_with('-'); });
    // An option that the window lacks, or a second name, suggests that the first was a command.
    const bool looksLikeCommand =
        !hasCommand && !options.scene.empty() && options.scene.find('.') == std::string::npos;
    if (looksLikeCommand && flag != extras.begin())
        throw UsageError("{}", UnknownName("command", options.scene, CommandNames()));
    if (flag == extras.end())
        throw UsageError("\"{}\" is one argument too many; give one scene", extras.front());
    if (!hasCommand && (*flag == "-o" || *flag == "--output")) {
        throw UsageError("the window takes no {}; did you mean \"orrery render\"?", *flag);
    }
    std::vector<std::string> names;
    for (const CLI::Option* option : parser.get_options()) {
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    throw UsageError("{}", UnknownName("option", flag->substr(0, flag->find('=')), names));
}

Options::Use UseOf(const Command& command) {
    if (command.run == RunWindow) return Options::Use::Window;
    if (command.run == RunMovie) return Options::Use::Movie;
    return command.run == RunSimulate ? Options::Use::Simulate : Options::Use::Still;
}

void CheckComplete(const Command& command, const Options& options) {
    using Need = std::pair<decltype(command.run), std::string_view>;
    for (const auto& [run, example] : {Need{RunRender, "frame.png"},
                                       {RunMovie, "film.mp4"},
                                       {RunReport, "frame.html"},
                                       {RunCapture, "frame.rdc"}}) {
        if (command.run == run && options.output.empty() && options.dump.empty())
            throw UsageError("{} needs a file to write, such as -o {}", command.name, example);
    }
    if (options.autopilot && !options.input.empty())
        throw UsageError("--autopilot and --input would both drive; give one");
    if (command.run == RunSimulate && options.time != 0.0)
        throw UsageError("simulate starts at time 0; did you mean --seconds?");
    if (command.run == RunExplain && options.pixels.empty())
        throw UsageError("explain needs a pixel, such as --pixel 640,360");
    for (const glm::ivec2 pixel : options.pixels) {
        if (pixel.x < options.size.x && pixel.y < options.size.y) continue;
        throw UsageError("--pixel {},{} is outside the picture, which runs from 0,0 to {},{}",
                         pixel.x, pixel.y, options.size.x - 1, options.size.y - 1);
    }
}

}  // namespace

std::vector<std::string> CommandNames() {
    std::vector<std::string> names;
    names.reserve(kCommands.size());
    for (const Command& command : kCommands) names.emplace_back(command.name);
    return names;
}

std::vector<CommandHelp> DescribeCommands() {
    std::vector<CommandHelp> all{Describe(kWindow)};
    for (const Command& command : kCommands) all.push_back(Describe(command));
    return all;
}

std::optional<Options> ParseCommandLine(std::vector<std::string> arguments) {
    const auto named =
        std::ranges::find(kCommands, arguments.empty() ? "" : arguments.front(), &Command::name);
    const bool hasCommand = named != kCommands.end();
    const Command& command = hasCommand ? *named : kWindow;
    if (hasCommand) arguments.erase(arguments.begin());

    Options options;
    options.command = command.run;
    options.use = UseOf(command);
    if (!hasCommand) options.commandNames = CommandNames();
    CLI::App parser(std::string(command.help),
                    hasCommand ? fmt::format("orrery {}", command.name) : "orrery");
    parser.allow_extras();
    parser.set_version_flag("--version", "Orrery " ORRERY_VERSION);
    parser.footer(Footer(command));
    AddOptions(parser, command, options);
    try {
        std::ranges::reverse(arguments);  // As CLI11 wants them.
        parser.parse(arguments);
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError("{}", error.what());
    }
    if (parser.remaining_size() > 0) RefuseExtra(parser, options, hasCommand);
    CheckComplete(command, options);
    return options;
}

}  // namespace orrery
