#include "nclgl/platform/KeyNames.h"

#include <map>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "nclgl/platform/Gamepads.h"

namespace orrery {
namespace {

std::map<int, std::string> NameKeys() {
    std::map<int, std::string> names{
        {GLFW_MOUSE_BUTTON_LEFT, "Left mouse"},
        {GLFW_MOUSE_BUTTON_RIGHT, "Right mouse"},
        {GLFW_MOUSE_BUTTON_MIDDLE, "Middle mouse"},
        {GLFW_KEY_KP_ADD, "="},
        {GLFW_KEY_KP_SUBTRACT, "-"},
        {GLFW_KEY_KP_ENTER, "Enter"},
        {GLFW_KEY_SPACE, "Space"},
        {GLFW_KEY_ESCAPE, "Esc"},
        {GLFW_KEY_ENTER, "Enter"},
        {GLFW_KEY_TAB, "Tab"},
        {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_LEFT, "Left"},
        {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},
        {GLFW_KEY_PAGE_UP, "Page Up"},
        {GLFW_KEY_PAGE_DOWN, "Page Down"},
        {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_END, "End"},
        {GLFW_KEY_LEFT_SHIFT, "Shift"},
        {GLFW_KEY_RIGHT_SHIFT, "Shift"},
        {GLFW_KEY_LEFT_CONTROL, "Ctrl"},
        {GLFW_KEY_RIGHT_CONTROL, "Ctrl"},
    };
    // GLFW numbers the printable keys as ASCII does.
    for (const char key : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[];',./\\`")) {
        names[key] = std::string(1, key);
    }
    for (int i = 0; i < 12; ++i) names[GLFW_KEY_F1 + i] = 'F' + std::to_string(i + 1);
    return names;
}

const std::map<int, std::string>& NamesByCode() {
    static const std::map<int, std::string> names = NameKeys();
    return names;
}

}  // namespace

const std::vector<std::string>& KeyNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> list;
        for (const auto& key : NamesByCode()) list.push_back(key.second);
        list.insert(list.end(), Gamepads::PartNames().begin(), Gamepads::PartNames().end());
        return list;
    }();
    return names;
}

std::string_view KeyName(int code) {
    const auto key = NamesByCode().find(code);
    return key == NamesByCode().end() ? std::string_view() : key->second;
}

}  // namespace orrery
