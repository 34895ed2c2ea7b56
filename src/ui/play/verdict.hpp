// The result of a game for points: a trophy, who won, what is new for them, and every score.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/play/outcome.hpp"
#include "ui/play/open_game.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {

// Measured for a room, for one frame.
class Verdict {
 public:
  // Makes a player's chip a button.
  using ChipButton = std::function<Node(const app::Placed&)>;

  // The game's own `notes` go under those that every game has, a line each.
  Verdict(OpenGame& game, Rect room, const std::string& notes = {});

  // Without the row for the trophy or the game's picture, which it gets if there is more.
  float least_height() const;

  // What does not fit scrolls, and the notes come last. Returns the seat that has just been
  // pressed.
  std::optional<int> draw(Rect area, const ChipButton& button = {}) const;

 private:
  struct Row {
    PlayerTag player;
    app::Placed placed;
    bool challenger = false;  // has a score to beat, and no seat
  };

  static std::vector<Row> rows_of(const Match& match);
  bool fit_ranking(float height);
  float ranking_height() const;
  void draw_picture(Rect place) const;
  void draw_headline(Rect row, bool with_trophy) const;
  std::optional<int> draw_ranking(Rect area, const ChipButton& button) const;

  OpenGame& game_;
  Ui& ui_;
  float width_;
  bool cheers_;
  std::string headline_;
  std::string bright_side_;  // the feats, or after a loss without any its consolation
  std::string notes_;
  std::vector<Row> rows_;  // none for someone alone
  Font headline_font_ = font::heading;
  Font bright_font_;
  Font notes_font_;
  int columns_ = 1;
  float row_height_ = size::touch;
};

// For a screen that is all result. Cuts the room for a main button and a row under it, and leaves
// that for the Verdict.
Rect cut_ways_on(const Ui& ui, Rect& area);

}  // namespace chance::ui
