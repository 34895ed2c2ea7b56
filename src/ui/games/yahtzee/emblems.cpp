// The emblems of the games of five dice, the daily game and Training.
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {
namespace {

void draw_leaf(const Pen& pen, std::string_view shape) {
  pen.at(0, 3).shadow(shape, 7, 0.4F);
  pen.stroke(shape, 2.5F, colour::edge);
  pen.fill(shape, colour::paper, colour::paper_shade);
}

void draw_pile(const Emblem& emblem, const Dice& dice) {
  emblem.die({-23, -23}, 44, dice[0], 3);
  emblem.die({23, -23}, 44, dice[1], 8);
  emblem.die({-46, 22}, 44, dice[2], 5);
  emblem.die({0, 23}, 44, dice[3], 2);
  emblem.die({46, 22}, 44, dice[4], 7);
}

}  // namespace

void draw_yahtzee_emblem(const Emblem& emblem) { draw_pile(emblem, {6, 6, 6, 6, 6}); }

void draw_five_dice_emblem(const Emblem& emblem) { draw_pile(emblem, {1, 2, 3, 4, 5}); }

// Two pairs, before a Nordic cross.
void draw_yatzy_emblem(const Emblem& emblem) {
  const Pen pen = emblem.pen(0, -14).turned(-0.05F);
  constexpr std::string_view flag = "R-46-30 92 60 5";
  pen.at(0, 3).shadow(flag, 7, 0.4F);
  pen.fill(flag, colour::red);
  pen.fill("R-22-30 12 60 0 R-46-10 92 12 0", colour::paper);
  emblem.die({-54, 28}, 35, 5, 3);
  emblem.die({-19, 29}, 35, 5, 8);
  emblem.die({19, 29}, 35, 6, 2);
  emblem.die({54, 28}, 35, 6, 7);
}

void draw_daily_emblem(const Emblem& emblem) {
  const Pen pen = emblem.pen(-16, 1).turned(-0.06F);
  draw_leaf(pen, "R-40-39 80 80 7");
  pen.fill("M0-39 33-39Q40-39 40-32L40-18Y", colour::red);
  pen.stroke("M-20-44-20-33M20-44 20-33", 5, colour::paper_line);
  pen.fill(
      "R-30-8 11 10 2 R-14-8 11 10 2 R2-8 11 10 2 R18-8 11 10 2 R-30 7 11 10 2 R2 7 11 10 2"
      "R-30 22 11 10 2 R-14 22 11 10 2 R2 22 11 10 2",
      colour::paper_line);
  pen.fill("R-15 6 13 12 3", colour::red);
  emblem.die({37, 20}, 50, 3, 8);
}

void draw_training_emblem(const Emblem& emblem) {
  const Pen pen = emblem.pen(-18, 0);
  for (int ring = 0; const Colour ink : {colour::paper, colour::red, colour::paper, colour::red}) {
    pen.scaled(1 - 0.26F * static_cast<float>(ring++)).fill("R-43-43 86 86 43", ink);
  }
  emblem.die({35, 18}, 50, 1, 8);
}

}  // namespace chance::ui
