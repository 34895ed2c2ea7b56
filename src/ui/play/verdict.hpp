// The top of the result: who won and by how much, and the ranking.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/play/outcome.hpp"
#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Measured for a room, for one frame.
class Verdict {
 public:
  // Makes a player's chip a button.
  using ChipButton = std::function<Node(const app::Placed&)>;

  // `notes` go under the ranking, a line each. The headline is as large as leaves them in view.
  Verdict(Ui& ui, const Match& match, std::string notes, float width, float most_height);

  float height() const { return height_; }

  // The notes scroll if `area` is less than height(). Returns the seat that has just been pressed.
  std::optional<int> draw(Rect area, const ChipButton& button = {}) const;

 private:
  std::optional<int> draw_ranking(Rect area, const ChipButton& button) const;
  void draw_headline(Rect row, bool with_trophy) const;

  Ui& ui_;
  const Match& match_;
  std::string headline_;
  std::string notes_;
  bool won_ = false;
  Font headline_font_ = font::body.bold();
  Font notes_font_;
  int columns_ = 1;
  float headline_height_ = 0;
  float ranking_height_ = 0;
  float height_ = 0;
};

}  // namespace chance::ui
