// The end of a game of Yahtzee: who won, the ranking, and what is to be said of the result.
#pragma once

#include <optional>
#include <string>

#include "core/match.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class Ending {
 public:
  // `comment` is the coach's on the last move, if it has one.
  Ending(Ui& ui, const Match& match, float width, const std::string& comment);

  float height() const;
  // Scrolls if `area` is less than height(). Returns the seat whose card has just been asked for.
  std::optional<int> draw(Rect area, int shown) const;

 private:
  float text_height() const;
  float ranking_height() const;

  Ui& ui_;
  const Match& match_;
  float width_;
  std::string headline_;
  std::string details_;
  Font headline_font_;
  Font details_font_;
  int columns_;
};

}  // namespace chance::ui
