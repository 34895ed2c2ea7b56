// The top of the result: who won and by how much, and the ranking.
#pragma once

#include <optional>
#include <string>

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Measured for a width, for one frame.
class Verdict {
 public:
  // `notes` go under the headline, a line each.
  Verdict(Ui& ui, const Match& match, std::string notes, float width);

  float height() const { return height_; }

  // Scrolls if `area` is less than height(). Returns the seat whose card has just been asked for;
  // `shown_seat` is the one whose card is up, or -1.
  std::optional<int> draw(Rect area, int shown_seat) const;

 private:
  void draw_headline(Rect row, bool with_trophy) const;

  Ui& ui_;
  const Match& match_;
  std::string headline_;
  std::string notes_;
  bool won_ = false;
  Font headline_font_ = font::heading;
  Font notes_font_;
  int columns_ = 1;
  float height_ = 0;
};

}  // namespace chance::ui
