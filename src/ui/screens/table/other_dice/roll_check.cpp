// The promise for the rolls to come, and the proof for those that are over.
#include "ui/screens/table/other_dice/roll_check.hpp"

#include <utility>

#include "base/message.hpp"
#include "games/roll/draws.hpp"
#include "ui/record/code_box.hpp"
#include "ui/record/seed_proof.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void RollCheck::draw(bool& open) {
  Dialog dialog(ui(), {"dice-check", tr("Check the dice"), flow_.height() - space::medium}, open);
  flow_.draw(ui(), dialog.content(), [this](Rect& room) {
    const app::TableDice& dice = app().table_dice();
    if (dice.series().supplied) {
      explain_check(
          ui(), room,
          tr("This seed was supplied, not drawn afresh, so someone could know what is coming."));
      show_proof(room, dice.series());
    } else if (dice.ended_series() && dice.series().rolls.empty()) {
      show_proof(room, *dice.ended_series());
      code_box(ui(), room,
               {"next-fingerprint", tr("Fingerprint for the next rolls"),
                dice.series().seed.fingerprint(), msg("Copy the next fingerprint"),
                msg("Fingerprint copied.")});
    } else {
      show_promise(room);
    }
  });
}

void RollCheck::show_promise(Rect& room) {
  const app::TableDice::Series& series = app().table_dice().series();
  flow_paragraph(ui(), room, tr("The luck of every roll here was fixed beforehand, by one seed."),
                 {}, space::medium);
  fingerprint_box(ui(), room, series.seed);
  explain_check(ui(), room,
                tr("Keep a copy of it. Once the seed is shown, you can check that it has this "
                   "fingerprint and "
                   "gives every roll that you saw. The rolls after that get a new seed."));
  if (button(ui(), room.cut_top(size::touch, space::medium),
             primary_button("show-seed", tr("Show the seed")).disabled_if(series.rolls.empty()))) {
    ui().act(
        [](app::App& app) { app.table_dice().end_series(app.platform().entropy.fresh_seed()); });
  }
}

void RollCheck::show_proof(Rect& room, const app::TableDice::Series& series) {
  const auto& draws =
      draws_.of(series.seed.text(), app().table_dice().serial(), series.rolls.size(), [&] {
        std::vector<Draw> checked;
        checked.reserve(series.rolls.size());
        for (int number = 0; const auto& [set, held, thrown] : series.rolls) {
          checked.push_back(roll::check_roll(series.seed, ++number, set, held, thrown));
        }
        return checked;
      });
  // It opens on the latest roll.
  if (std::exchange(count_, draws.size()) != draws.size())
    shown_ = static_cast<int>(draws.size()) - 1;
  seed_proof(ui(), room, series.seed, draws, shown_);
}

}  // namespace chance::ui
