// The tabs that narrow History to one game.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/game.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts as many rows as they need from the top of `room`. `chosen` and the tab that has just been
// picked are a game's id, or empty for All.
std::optional<std::string_view> filter_tabs(Ui& ui, Rect& room,
                                            std::span<const GameInfo* const> games,
                                            std::string_view chosen);

}  // namespace chance::ui
