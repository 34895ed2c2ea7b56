// A leaf of ranked moves, and a die.
#include "ui/coach/emblem.hpp"

namespace chance::ui {

void draw_advisor_emblem(const Emblem& emblem) {
  const Pen pen = emblem.pen(-20, 0).turned(-0.08F);
  constexpr std::string_view leaf = "R-36-43 72 86 6";
  pen.at(0, 3).shadow(leaf, 7, 0.4F);
  pen.fill(leaf, colour::paper, colour::paper_shade);
  pen.stroke("M-24-27 20-27", 8, colour::gold_face);
  pen.stroke("M-24-9 10-9M-24 9-2 9M-24 27-10 27", 8, colour::mint_face);
  emblem.die({35, 16}, 52, 5, 8);
}

}  // namespace chance::ui
