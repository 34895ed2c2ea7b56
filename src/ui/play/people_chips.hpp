// The names of people who have played before, to be chosen with a tap.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/record.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts as many rows as they need from the top of `room`. If `seated` is given they are toggles, and
// those of the people in it are on. Returns the name that has just been pressed.
std::optional<std::string> people_chips(Ui& ui, Rect& room, std::string_view heading,
                                        std::span<const std::string> names,
                                        std::span<const Player> seated = {});

}  // namespace chance::ui
