// The one painter of scorecards. It changes nothing: it is given cards, and returns what was
// pressed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/yahtzee/card_model.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

// Where a line meets a player's column. In the heading that is the player's name.
struct CardCell {
  using Kind = app::CardLine::Kind;

  Kind kind = Kind::Box;
  int seat = 0;  // one past the last, for the button in the corner
  yahtzee::Box box = {};
  std::string typed = {};  // into the field for the upper total

  bool operator==(const CardCell&) const = default;
};

struct Scorecards {
  enum class Form : std::uint8_t {
    Sheet,  // one player's two sections side by side, with the others' figures where there is room
    Grid,   // a column for each player, as on a paper pad; it scrolls if it must
  };

  enum class Use : std::uint8_t {
    Reading,     // the boxes are text
    Waiting,     // they are buttons, but none can be pressed just now
    Scoring,     // those that the dice may go in can be pressed
    Correcting,  // the filled ones can be pressed
    Marking,     // each is a toggle between open and filled
    Writing,     // on a grid: every cell can be pressed, and until the end every name
  };

  struct Columns {
    int first = 0;
    int count = 0;
  };

  struct TypedTotal {
    std::string text;
    bool invalid = false;
  };

  std::vector<app::CardModel> cards;
  Use use = Use::Reading;
  Form form = Form::Sheet;
  std::vector<PlayerTag> players = {};  // one for each card; a sheet may have none
  int seat = 0;                         // whose sheet it is, or who is next on a grid
  std::optional<CardCell> marked = {};  // just filled, a bot's choice or the coach's

  // Of a sheet.
  float previews = 1;  // their opacity, which grows as the dice come to rest
  std::optional<TypedTotal> upper_total = {};  // a field for it, in place of the bonus's progress

  // Of a grid.
  std::optional<Button> corner = {};  // in place of the card's name
  std::vector<int> gone = {};         // the seats that will fill no more boxes
  std::vector<int> leading = {};      // to be marked before the end too
  // If only some columns are painted. Their totals are then left to whatever shows everyone's.
  std::optional<Columns> shown = {};
  std::optional<Rect> covered = {};  // by a dialog; a tap beside that goes through to its cell

  void mark(yahtzee::Box box) { marked = {CardCell::Kind::Box, seat, box}; }
};

std::optional<CardCell> draw_scorecards(Ui& ui, Rect area, const Scorecards& cards);
// Its form for Form::Grid, which only it calls.
std::optional<CardCell> draw_as_grid(Ui& ui, Rect area, const Scorecards& cards);

// A button on paper, for the corner of a table. Returns whether it has just been pressed.
bool card_corner_button(Ui& ui, Rect rect, const Button& button);

// The ids of a box's node on a sheet, and of a cell's on a grid.
std::string box_node_id(yahtzee::Box box);
std::string cell_node_id(const CardCell& cell);

}  // namespace chance::ui
