// Everyone's cards side by side, as on a paper pad: a row for each box and a column for each
// player. Where the screen is low and wide, the lower section stands beside the upper one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

// A place on the grid that can be pressed.
struct GridCell {
  enum class Kind : std::uint8_t { Box, ExtraYahtzees, Name };

  Kind kind = Kind::Box;
  int seat = 0;
  yahtzee::Box box = {};

  std::string node_id() const;
  // "Fours", "Extra Yahtzees".
  std::string_view row_name() const;

  bool operator==(const GridCell&) const = default;
};

struct CardGrid {
  const yahtzee::State& state;  // the column of its seat is tinted until the game is over
  std::vector<PlayerTag> players;
  bool writable = false;  // the cells are buttons, and so are the names until the game is over
  std::optional<GridCell> marked = {};
  // A dialog that lies over the grid. A tap beside it goes through to the cell under the finger.
  std::optional<Rect> covered = {};
  std::function<void(Rect)> corner = {};  // drawn in place of the card's title
};

// Centres itself in `area`, and scrolls between the names and the totals if that is too low.
// Returns the cell that has just been pressed.
std::optional<GridCell> card_grid(Ui& ui, Rect area, const CardGrid& grid);

// The least in which it need not scroll.
float card_grid_height(Ui& ui, const CardGrid& grid);

// The grid of a game of five dice, in a dialog that fills the screen. Draws nothing unless `open`.
void card_grid_dialog(Ui& ui, const Match& match, bool& open);

}  // namespace chance::ui
