#include "app/App.h"

#include "app/CommandLine.h"
#include "nclgl/Error.h"

namespace orrery {

int App::Run(int argc, const char* const* argv) const {
    try {
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        if (const std::optional<Options> options = ParseCommandLine(arguments)) {
            options->command(*this, *options);
        }
        return 0;
    } catch (const UsageError& error) {
        Report(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        Report("out of memory");
    } catch (const std::exception& error) {
        Report(error.what());
    }
    return 1;
}

}  // namespace orrery
