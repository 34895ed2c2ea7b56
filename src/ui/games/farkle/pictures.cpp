// Farkle's emblem, and a moment of it in a replay.
#include <algorithm>

#include "ui/games/farkle/turn/pieces.hpp"
#include "ui/games/farkle/views.hpp"

namespace chance::ui {

// A cup, and the dice that have spilt from it.
void draw_farkle_emblem(const Emblem& emblem) {
  constexpr std::string_view cup = "M-28-32L28-32L20 34Q0 41-20 34Z";
  const Pen pen = emblem.pen(-36, -8).turned(1.05F);
  pen.at(3, 1).shadow(cup, 7, 0.4F);
  pen.fill(cup, colour::red, mix(colour::red, colour::black, 0.3F));
  pen.stroke("M-23 12Q0 19 23 12", 3, colour::gold_face);
  const Pen mouth = pen.at(0, -32).stretched(1, 0.32F);
  mouth.fill("O0 0 30", colour::gold_face);
  mouth.fill("O0 0 25", mix(colour::red, colour::black, 0.7F));
  emblem.die({24, -24}, 36, 1, 3);
  emblem.die({14, 24}, 42, 5, 8);
  emblem.die({54, 12}, 38, 1, 5);
}

void draw_farkle_replay(Ui& ui, Rect area, const Moment& moment) {
  const farkle::State& state = moment.position.state<farkle::Farkle>();
  const ShownTurn turn(state);
  replay_players(ui, area, moment, state.banked);
  area = area.centred(640, 280);
  if (area.height >= 150) farkle_goal(ui, area.cut_top(space::huge), state);
  const float dice = std::min(area.width / 6.2F + 18, area.height * 0.55F);
  const Rect below = area.height >= 110 ? area.cut_bottom(dice) : area.cut_right(area.width / 2);
  turn_figures(ui, area, turn);
  turn_dice(ui, below, turn);
}

}  // namespace chance::ui
