// The line under the table that answers "what now?".
#pragma once

#include <optional>

#include "app/app.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

struct Suggestion {
  Button way;  // a link, unless it goes on with a game
  std::string game_id = {};
};

// A friend who is waiting, or else a game that can be continued.
std::optional<Suggestion> game_in_hand(const app::App& app);
// Failing those, today's game if it is unplayed, and then the menu.
Suggestion what_now(const app::App& app);

void suggestion_line(Ui& ui, Rect rect, const Suggestion& suggestion);

}  // namespace chance::ui
