// The score pad's emblem, and a moment of it in a replay.
#include "ui/games/yahtzee/pad/views.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"

namespace chance::ui {

void draw_pad_emblem(const Emblem& emblem) {
  constexpr std::string_view leaf = "R-44-42 88 84 6";
  const Pen pen = emblem.pen(-12, 0).turned(-0.06F);
  pen.at(0, 3).shadow(leaf, 7, 0.4F);
  pen.stroke(leaf, 2.5F, colour::edge);
  pen.fill(leaf, colour::paper, colour::paper_shade);
  pen.fill("R-12-37 22 74 3", colour::gold_face.faded(0.45F));
  pen.stroke("M-37-22 37-22M-37-7 37-7M-37 8 37 8M-37 23 37 23M-12-36-12 36M10-36 10 36", 1.5F,
             colour::paper_line);
  pen.stroke("M-33-14.5-19-14.5M-33 .5-21 .5M-33 15.5-18 15.5", 4, colour::ink_muted);
  pen.stroke("M-5-14.5 3-14.5M19-14.5 29-14.5M-5 .5 3 .5", 4, colour::ink_green);
  emblem.die({39, 22}, 46, 4, 8);
}

void draw_pad_replay(Ui& ui, Rect area, const Moment& moment) {
  const yahtzee::State game = moment.position.state<yahtzee::Pad>().as_game();
  Scorecards grid = grid_of(moment.match, game);
  if (moment.moves > 0) {
    const auto move = *yahtzee::Pad::parse(moment.match.record().moves[moment.moves - 1]);
    grid.marked = move.box ? CardCell{CardCell::Kind::Box, move.seat, *move.box}
                           : CardCell{CardCell::Kind::ExtraYahtzees, move.seat};
  }
  draw_scorecards(ui, area, grid);
}

}  // namespace chance::ui
