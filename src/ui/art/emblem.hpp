// The small picture that stands for a game, on its tile and in History.
#pragma once

#include "games/cards/card.hpp"
#include "games/dice/dice.hpp"
#include "ui/art/pen.hpp"

namespace chance::ui {

// What an emblem is drawn on: 150 units wide and 100 tall, with the origin at its centre. It has no
// background, and is centred in `area`.
class Emblem {
 public:
  Emblem(Canvas& canvas, Rect area);

  Pen pen(float x = 0, float y = 0) const { return Pen(*canvas_, centre_, scale_).at(x, y); }
  void die(Point at, float size, Face face, int variant) const;
  void card(Point at, Card card, float angle) const;
  void coin(Point at, float size, int side) const;

 private:
  Rect square(Point at, float size) const;

  Canvas* canvas_;
  Point centre_;
  float scale_;
};

using DrawEmblem = void(const Emblem&);

}  // namespace chance::ui
