// The choice between the games of five dice, in the top row of Training and of the Advisor.
#pragma once

#include <optional>

#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts itself from the right of `row`. Returns another game, by its number, once that is pressed.
std::optional<std::size_t> choice_of_game(Ui& ui, Rect& row, std::size_t chosen);

}  // namespace chance::ui
