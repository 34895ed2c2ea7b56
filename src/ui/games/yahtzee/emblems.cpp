// The emblems of Yahtzee, its daily game and its Advisor.
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {
namespace {

void draw_leaf(const Pen& pen, std::string_view shape) {
  pen.at(0, 3).shadow(shape, 7, 0.4F);
  pen.fill(shape, colour::paper, colour::paper_shade);
}

}  // namespace

void draw_yahtzee_emblem(const Emblem& emblem) {
  emblem.die({-23, -23}, 44, 6, 3);
  emblem.die({23, -23}, 44, 6, 8);
  emblem.die({-46, 22}, 44, 6, 5);
  emblem.die({0, 23}, 44, 6, 2);
  emblem.die({46, 22}, 44, 6, 7);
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

void draw_advisor_emblem(const Emblem& emblem) {
  const Pen pen = emblem.pen(-20, 0).turned(-0.08F);
  draw_leaf(pen, "R-36-43 72 86 6");
  pen.stroke("M-24-27 20-27", 8, colour::gold);
  pen.stroke("M-24-9 10-9M-24 9-2 9M-24 27-10 27", 8, colour::mint);
  emblem.die({35, 16}, 52, 5, 8);
}

}  // namespace chance::ui
