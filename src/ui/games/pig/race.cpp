// Drawing Pig's lanes and dice.
#include "ui/games/pig/race.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/play/board.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void draw_lanes(Ui& ui, Rect area, const Record& record, const pig::State& state) {
  const Rect finish = area.cut_right(34, space::tiny);
  for (int seat = 0; seat < duel::seats; ++seat) {
    const int at_risk = seat == state.seat() ? pig::total_of(state.rolls) : 0;
    const float banked =
        ui.motion().approach(concat("banked-", seat), static_cast<float>(state.banked[seat]));
    const float reach = ui.motion().approach(concat("reach-", seat),
                                             static_cast<float>(state.banked[seat] + at_risk));
    draw_lane(ui.canvas(), area.row(seat, duel::seats, space::tiny),
              seat_colour(app::original_seat(record, seat)), banked / pig::goal, reach / pig::goal);
  }
  draw_label(ui, finish, concat(pig::goal), {font::small.bold(), colour::text_muted, Align::Right});
}

// As many of the latest as fit.
void draw_small_dice(Canvas& canvas, Rect row, std::span<const Face> faces, float opacity) {
  const float pitch = row.height + space::tiny;
  faces = faces.last(std::min(faces.size(), static_cast<std::size_t>(row.width / pitch)));
  row = row.centred(pitch * static_cast<float>(faces.size()), row.height);
  for (const Face face : faces) {
    draw_die(canvas, row.cut_left(row.height, space::tiny), {.face = face, .opacity = opacity});
  }
}

std::string race_in_words(const std::vector<Face>& rolls, bool ended) {
  if (rolls.empty()) return tr("No die has been rolled");
  const int total = pig::total_of(rolls);
  if (total == 0) return tr("Die: 1. 0 turn lost");
  return ended ? tr("Die: {face}. +{points} banked", rolls.back(), total)
               : tr("Die: {face}. +{points} this turn", rolls.back(), total);
}

}  // namespace

void draw_race(Ui& ui, Rect area, const Record& record, const pig::State& state, float tumble) {
  // A turn's dice stay until the next turn has its first.
  const bool ended = state.rolls.empty();
  const std::vector<Face>& rolls = ended ? state.last_rolls() : state.rolls;
  const int total = pig::total_of(rolls);
  std::string figure = concat('+', total);
  // Translators: these stand under a number of points, with room for about 12 letters.
  std::string_view caption = ended ? tr("banked") : tr("this turn");
  if (total == 0) {
    figure = "0";
    caption = rolls.empty() ? tr("this turn") : tr("turn lost");
  }
  const Face latest = rolls.empty() ? Face{0} : rolls.back();
  ui.add({.role = Role::Image, .name = race_in_words(rolls, ended), .rect = area});

  area = area.centred(760, 440);
  draw_lanes(ui, area.cut_top(std::clamp(area.height / 6, 28.0F, 56.0F), space::small), record,
             state);
  draw_small_dice(ui.canvas(),
                  area.cut_bottom(std::clamp(area.height / 6, 22.0F, 44.0F), space::small), rolls,
                  ended ? 0.5F : 1);

  constexpr float words_width = 110;
  const float side =
      std::min({area.height * 0.8F, area.width - words_width - space::large, 200.0F});
  Rect middle = area.centred(side + space::large + words_width, area.height);
  draw_die(ui.canvas(), middle.cut_left(side, space::large),
           {latest, tumble, static_cast<int>(rolls.size()), rolls.empty() ? 0.5F : 1});
  const Colour ink = latest == pig::losing_face ? colour::coral : colour::text;
  const Font font = area.height >= 90 ? font::display : font::title;
  Rect words = middle.centred(words_width, font.size * 1.25F + 22);
  if (result_opacity(tumble) == 0) return;
  draw_label(ui, words.cut_bottom(22), caption, {font::body, colour::text_muted, Align::Centre});
  draw_label(ui, words, figure, {font, ink, Align::Centre});
}

}  // namespace chance::ui
