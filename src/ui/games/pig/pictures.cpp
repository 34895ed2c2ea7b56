// The emblem of Pig, and its pictures for the replay and for Odds.
#include "base/message.hpp"
#include "games/pig/entry.hpp"
#include "ui/games/pig/race.hpp"
#include "ui/games/pig/views.hpp"
#include "ui/play/board.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void draw_pig_emblem(const Emblem& emblem) {
  const Colour skin = mix(colour::coral_face, colour::white, 0.45F);
  const Colour snout = mix(colour::coral_face, colour::white, 0.1F);
  const Pen pig = emblem.pen(-24, 4);
  pig.at(0, 5).shadow("O0 0 34", 6, 0.4F);
  pig.fill("M-33-12L-36-42L-9-32Z", snout);
  pig.fill("M33-12L9-32L36-42Z", snout);
  pig.fill("O0 0 37.2", mix(snout, colour::ink, 0.3F).faded(0, 1));
  pig.fill("O0 0 36", skin);
  pig.fill("O0 10 15", snout);
  for (const float side : {-1.0F, 1.0F}) {
    pig.at(side * 15, -11).fill("O0 0 3.5", colour::ink);
    pig.at(side * 5.5F, 10).fill("O0 0 3", mix(snout, colour::ink, 0.7F));
  }
  emblem.die({42, 16}, 44, pig::losing_face, 2);
}

void draw_pig_replay(Ui& ui, Rect area, const Moment& moment) {
  replay_players(ui, area, moment, moment.position.scores());
  draw_race(ui, area, moment.match.record(), moment.position.state<pig::Pig>());
}

std::string draw_pig_trial(Ui& ui, Rect area, const Trial& trial) {
  const pig::Strategy* const strategy = pig::load_strategy(trial.resources);
  if (strategy == nullptr) return std::string(pig::experiment.starting);
  const pig::Duel game = pig::play_duel(*strategy, trial.plan, trial.luck);

  area = area.centred(520, 110);
  for (int seat = 0; seat < duel::seats; ++seat) {
    Rect row = area.row(seat, duel::seats, space::small);
    const int banked = game.end.banked[seat];
    draw_label(ui, row.cut_top(row.height / 2),
               seat == game.seat ? tr("Hold at {limit}: {points}", game.hold_at, banked)
                                 : tr("Perfect: {points}", banked));
    draw_lane(ui.canvas(), row, seat_colour(seat),
              static_cast<float>(banked) * ease_out(trial.progress) / pig::goal);
  }
  const bool won = game.end.winner() == game.seat;
  // Translators: "Hold at 20" is the name of a player who always holds there.
  const Message as_first = won ? msg("Hold at {limit} went first and won, {own} to {rival}.")
                               : msg("Hold at {limit} went first and lost, {own} to {rival}.");
  const Message as_second = won ? msg("Hold at {limit} went second and won, {own} to {rival}.")
                                : msg("Hold at {limit} went second and lost, {own} to {rival}.");
  return (game.seat == 0 ? as_first : as_second)(game.hold_at, game.end.banked[game.seat],
                                                 game.end.banked[duel::other(game.seat)]);
}

}  // namespace chance::ui
