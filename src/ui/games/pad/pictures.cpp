// The score pad's emblems, and a moment of it in a replay.
#include <algorithm>

#include "ui/games/pad/box_table.hpp"
#include "ui/games/pad/round_table.hpp"
#include "ui/games/pad/views.hpp"

namespace chance::ui {
namespace {

// Returns the pen for what is written on it.
Pen draw_ruled_leaf(const Emblem& emblem) {
  constexpr std::string_view leaf = "R-44-42 88 84 6";
  const Pen pen = emblem.pen(-12, 0).turned(-0.06F);
  pen.at(0, 3).shadow(leaf, 7, 0.4F);
  pen.stroke(leaf, 2.5F, colour::edge);
  pen.fill(leaf, colour::paper, colour::paper_shade);
  pen.fill("R-12-37 22 74 3", colour::gold_face.faded(0.45F));
  pen.stroke("M-37-22 37-22M-37-7 37-7M-37 8 37 8M-37 23 37 23M-12-36-12 36M10-36 10 36", 1.5F,
             colour::paper_line);
  return pen;
}

}  // namespace

void draw_pad_emblem(const Emblem& emblem) {
  const Pen pen = draw_ruled_leaf(emblem);
  pen.stroke("M-33-14.5-19-14.5M-33 .5-21 .5M-33 15.5-18 15.5", 4, colour::ink_muted);
  pen.stroke("M-5-14.5 3-14.5M19-14.5 29-14.5M-5 .5 3 .5", 4, colour::ink_green);
  emblem.die({39, 22}, 46, 4, 8);
}

void draw_farkle_pad_emblem(const Emblem& emblem) {
  const Pen pen = draw_ruled_leaf(emblem);
  pen.stroke("M-33-14.5-19-14.5M-6 .5 4 .5M-33 15.5-18 15.5", 4, colour::ink_green);
  pen.stroke("M-5-19 3-11M3-19-5-11M-30-4-22 4M-22-4-30 4", 3, colour::red);
  emblem.die({46, -14}, 38, 5, 3);
  emblem.die({36, 26}, 40, 1, 8);
}

void draw_blank_pad_emblem(const Emblem& emblem) {
  draw_ruled_leaf(emblem);
  const Pen pencil = emblem.pen(36, 2).turned(0.55F);
  pencil.at(2, 2).shadow("R-7-42 14 70 3", 5, 0.4F);
  pencil.fill("R-7-44 14 16 4", colour::coral_face);
  pencil.fill("R-7-34 14 60 0", colour::gold_face, colour::gold_dark);
  pencil.fill("M-7 26L7 26L0 44Z", colour::paper_line);
  pencil.fill("M-2.5 37.5L2.5 37.5L0 44Z", colour::ink);
}

void draw_pad_replay(Ui& ui, Rect area, const Moment& moment) {
  const PadView view(moment.match, moment.position);
  std::optional<pad::Place> written;
  if (moment.moves > 0) {
    const pad::Move move = *pad::Pad::parse(moment.match.record().moves[moment.moves - 1]);
    const bool shown = std::ranges::count(view.seats, move.seat) > 0;
    if (move.kind == pad::Move::Kind::Write && shown) written = {move.seat, *move.line};
  }
  if (view.pad.rounds() != nullptr) {
    std::optional<int> latest;
    draw_round_table(ui, area, view, {.marked = written}, latest);
  } else {
    draw_box_table(ui, area, view, {.marked = written}, moment.chosen_seat);
  }
}

}  // namespace chance::ui
