#include "nclgl/platform/Input.h"

#include <algorithm>

#include "nclgl/Error.h"
#include "nclgl/platform/KeyNames.h"

namespace orrery {

Action Input::Add(ActionInfo action) {
    for (const std::string& key : action.keys) {
        if (std::ranges::count(KeyNames(), key) == 0) {
            throw Error("{}: {}", action.name, UnknownName("key", key, KeyNames()));
        }
    }
    std::erase_if(action.keys, [this](const std::string& key) { return ActionFor(key); });
    actions_.push_back(std::move(action));
    return Action{actions_.size() - 1};
}

bool Input::Held(Action action) const {
    return std::ranges::any_of(
        actions_[static_cast<std::size_t>(action)].keys,
        [this](const std::string& key) { return down_.contains(key) || tapped_.contains(key); });
}

float Input::Axis(Action negative, Action positive) const {
    return (Held(positive) ? 1.0f : 0.0f) - (Held(negative) ? 1.0f : 0.0f);
}

void Input::Feed(const std::vector<InputEvent>& events) {
    using Kind = InputEvent::Kind;
    BeginFrame();
    for (const InputEvent& event : events) {
        if (event.kind == Kind::Press || event.kind == Kind::Release)
            OnKey(event.key, event.kind == Kind::Press);
        if (event.kind == Kind::Drag) OnDrag(event.change);
        if (event.kind == Kind::Wheel) OnWheel(event.change.y);
    }
}

void Input::BeginFrame() {
    tapped_.clear();
    drag_ = {};
    wheel_ = 0.0f;
}

void Input::OnKey(std::string_view key, bool down) {
    if (!down) {
        down_.erase(std::string(key));
        return;
    }
    down_.emplace(key);
    tapped_.emplace(key);
    const ActionInfo* action = ActionFor(key);
    if (action && action->onPress) action->onPress();
}

const ActionInfo* Input::ActionFor(std::string_view key) const {
    const auto action = std::ranges::find_if(actions_, [key](const ActionInfo& candidate) {
        return std::ranges::count(candidate.keys, key) > 0;
    });
    return action == actions_.end() ? nullptr : &*action;
}

}  // namespace orrery
