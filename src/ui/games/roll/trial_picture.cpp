// One roll: its dice, their frequency table, and how the table gives the result.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/games/roll/views.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// In the order of roll::Outcome.
constexpr std::array<Message, roll::outcome_count> reasons = {
    msg("A count of 5: {result}."),
    msg("A count of 4: {result}."),
    msg("A count of 3 and a count of 2: {result}."),
    msg("A count of 3 but none of 2: {result}."),
    msg("Five faces in a row are counted: {result}."),
    msg("Four faces in a row are counted: {result}."),
    msg("No count reaches 3, and no four faces are in a row: {result}.")};

// Whether the result would be another without the dice that show this face.
bool decides(Frequencies counts, int face) {
  if (most_alike(counts) >= 3) return counts[face - 1] >= 2;
  const int run = longest_run(counts);
  counts[face - 1] = 0;
  return run >= 4 && longest_run(counts) < run;
}

}  // namespace

std::string draw_roll_trial(Ui& ui, Rect area, const Trial& trial) {
  const Dice dice = roll::Roll::sample({}, trial.luck);
  const float tumble = std::min(trial.progress / tumble_seconds, 1.0F);
  area = area.centred(400, 200);
  const Rect tray = area.cut_top(area.height * 0.4F, space::tiny);
  for (int index = 0; index < dice_count; ++index) {
    draw_die(ui.canvas(), die_place(tray, index), {dice[index], tumble, index + 1});
  }
  draw_label(ui, area.cut_top(area.height * 0.22F), tr("How many dice show each face"),
             {font::small, colour::text_muted, Align::Centre});

  const Frequencies counts = frequencies(dice);
  const float opacity = result_opacity(tumble);
  for (int face = 1; face <= face_count; ++face) {
    Rect cell = area.column(face - 1, face_count, space::tiny);
    const bool lit = decides(counts, face);
    ui.canvas().fill(cell, colour::control, space::small);
    if (lit) ui.canvas().fill(cell, colour::gold_face.faded(opacity), space::small);
    draw_die(ui.canvas(), cell.cut_top(cell.height / 2).inset(space::tiny + 1),
             {static_cast<Face>(face)});
    ui.canvas().centred_text(cell.centre(), concat(counts[face - 1]),
                             cell.height < 36 ? font::heading : font::title,
                             (lit ? colour::ink : colour::text).faded(opacity));
  }
  describe(ui, tr("Dice: {dice}. Counts of the faces 1 to 6: {counts}.", format_faces(dice, " "),
                  format_faces(counts, " ")));
  const roll::Outcome outcome = roll::classify(dice);
  return reasons[static_cast<std::size_t>(outcome)](outcome_name(outcome));
}

}  // namespace chance::ui
