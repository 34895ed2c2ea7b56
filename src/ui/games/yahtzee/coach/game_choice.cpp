// It is as wide as the games' titles need.
#include "ui/games/yahtzee/coach/game_choice.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

std::optional<std::size_t> choice_of_game(Ui& ui, Rect& row, std::size_t chosen) {
  std::vector<std::string> titles;
  const float margins = ui.is_roomy() || row.width >= 720 ? 42 : 18;
  float width = 0;
  for (const GameInfo& game : yahtzee::game_infos) {
    titles.emplace_back(game.title);
    width += ui.canvas().text_width(game.title, font::small.bold()) + margins;
  }
  const Rect place = row.cut_right(std::min(width, row.width), space::tiny);
  const auto pressed = segmented(ui, place, "game", tr("Game"), titles, static_cast<int>(chosen));
  if (!pressed || static_cast<std::size_t>(*pressed) == chosen) return std::nullopt;
  return static_cast<std::size_t>(*pressed);
}

}  // namespace chance::ui
