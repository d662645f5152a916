#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>
#include "nclgl/Error.h"

namespace orrery {

/// A program that is not on the PATH.
class MissingProgram : public Error {
public:
    using Error::Error;
};

/// Another program, fed through its standard input. No shell sees its arguments, and Ctrl+C does
/// not reach it. One that has not been finished is killed.
class ChildProcess {
public:
    /// Throws MissingProgram or Error.
    explicit ChildProcess(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Throws Error if it has stopped reading.
    void Write(std::span<const std::byte> bytes);
    /// Ends its input and waits for it. Throws Error if it failed or printed anything.
    void Finish();

private:
    struct Handles;

    std::string name_;
    std::unique_ptr<Handles> handles_;
};

}  // namespace orrery
