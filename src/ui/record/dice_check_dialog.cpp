// The Check the dice dialog.
#include "ui/record/dice_check_dialog.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "games/registry.hpp"
#include "ui/record/seed_proof.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void DiceCheckDialog::open() {
  open_ = true;
  shown_.reset();
}

void DiceCheckDialog::draw(const Match& match) {
  if (!open_) return;
  Dialog dialog(ui(), {"dice-check", tr("Check the dice"), flow_.height() - space::medium}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    const auto& seed = match.record().seed;
    if (!seed) {
      explain_check(ui(), room,
                    tr("This game uses real dice, so there is no seed to check them against."));
    } else if (match.finished()) {
      show_proof(room, match, *seed);
    } else {
      show_promise(room, match.record(), *seed);
    }
  });
}

void DiceCheckDialog::show_promise(Rect& room, const Record& record, const Seed& seed) {
  flow_paragraph(
      ui(), room,
      tr("All the luck of this game was fixed before the first move, by one seed. Nothing "
         "that anyone does can change it."),
      {}, space::medium);
  fingerprint_box(ui(), room, seed);
  explain_check(
      ui(), room,
      tr("Keep a copy of it. When the game ends the seed is shown here, and you can check that it "
         "has this fingerprint and gives every outcome that you saw."));
  if (record.own_seat) explain_check(ui(), room, tr("Your friends see the same fingerprint."));
  if (record.seed_supplied) {
    explain_check(
        ui(), room,
        tr("This seed was supplied, not drawn afresh, so someone could know what is coming."));
  }
}

void DiceCheckDialog::show_proof(Rect& room, const Match& match, const Seed& seed) {
  const std::vector<Draw>& draws =
      draws_.of(match.record(), [&] { return check_draws(match, entry_of(match.rules())); });
  if (!shown_ || *shown_ >= std::ssize(draws)) {
    const auto unfair = std::ranges::find(draws, false, &Draw::fair);
    shown_ = unfair == draws.end() ? 0 : static_cast<int>(unfair - draws.begin());
  }
  seed_proof(ui(), room, seed, draws, *shown_);
}

}  // namespace chance::ui
