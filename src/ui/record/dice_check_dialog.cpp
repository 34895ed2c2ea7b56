// The Check the dice dialog.
#include "ui/record/dice_check_dialog.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "games/registry.hpp"
#include "ui/record/code_box.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void fingerprint_box(Ui& ui, Rect& room, const Seed& seed) {
  code_box(ui, room,
           {"fingerprint", tr("Fingerprint"), seed.fingerprint(), msg("Copy fingerprint"),
            msg("Fingerprint copied.")});
}

}  // namespace

void DiceCheckDialog::open() {
  open_ = true;
  checked_ = {};
}

void DiceCheckDialog::draw(const Match& match) {
  if (!open_) return;
  Dialog dialog(ui(), {"dice-check", tr("Check the dice"), flow_.height() - space::medium}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    const auto& seed = match.record().seed;
    if (!seed) {
      explain(room, tr("This game uses real dice, so there is no seed to check them against."));
    } else if (match.finished()) {
      show_proof(room, match, *seed);
    } else {
      show_promise(room, match.record(), *seed);
    }
  });
}

void DiceCheckDialog::explain(Rect& room, std::string_view text) {
  flow_paragraph(ui(), room, text, {font::small, colour::text_muted}, space::medium);
}

void DiceCheckDialog::show_promise(Rect& room, const Record& record, const Seed& seed) {
  flow_paragraph(
      ui(), room,
      tr("All the luck of this game was fixed before the first move, by one seed. Nothing "
         "that anyone does can change it."),
      {}, space::medium);
  fingerprint_box(ui(), room, seed);
  explain(
      room,
      tr("Keep a copy of it. When the game ends the seed is shown here, and you can check that it "
         "has this fingerprint and gives every outcome that you saw."));
  if (record.own_seat) explain(room, tr("Your friends see the same fingerprint."));
  if (record.seed_supplied) {
    explain(room,
            tr("This seed was supplied, not drawn afresh, so someone could know what is coming."));
  }
}

void DiceCheckDialog::show_proof(Rect& room, const Match& match, const Seed& seed) {
  if (checked_ != match.record()) {
    checked_ = match.record();
    draws_ = check_draws(match, entry_of(match.rules()));
    const auto unfair = std::ranges::find(draws_, false, &Draw::fair);
    shown_ = unfair == draws_.end() ? 0 : static_cast<int>(unfair - draws_.begin());
  }
  show_verdict(room);
  code_box(ui(), room, {"seed", tr("Seed"), seed.text(), msg("Copy seed"), msg("Seed copied.")});
  fingerprint_box(ui(), room, seed);
  explain(
      room,
      tr("The fingerprint is the seed’s SHA-256. If it is the one that you saw during the game, "
         "the luck was fixed by then. That does not show that the seed was secret."));
  if (!draws_.empty()) show_draw(room, seed);
}

void DiceCheckDialog::show_verdict(Rect& room) {
  const auto total = std::ssize(draws_);
  const auto unfair = std::ranges::count(draws_, false, &Draw::fair);
  const Colour tone = unfair == 0 ? colour::mint : colour::coral;
  Rect banner = room.cut_top(size::main_action, space::small);
  ui().canvas().fill(banner, tone.faded(0.12F), size::control_radius);
  draw_icon(ui().canvas(), banner.cut_left(size::touch).centred(space::huge, space::huge),
            unfair == 0 ? Icon::Shield : Icon::Warning, tone);
  banner.cut_right(space::small);
  label(ui(), banner,
        tr_n("{fair} of {count} outcome matches the seed",
             "{fair} of {count} outcomes match the seed", total, grouped(total - unfair)),
        {font::body.bold(), tone});
}

void DiceCheckDialog::show_draw(Rect& room, const Seed& seed) {
  const int count = static_cast<int>(draws_.size());
  const Draw& draw = draws_[static_cast<std::size_t>(shown_)];
  shown_ = stepper(ui(), room.cut_top(size::touch, space::small),
                   {"outcome", tr("Outcome {number} of {total}", shown_ + 1, count),
                    tr("Previous outcome"), tr("Next outcome"), shown_, 0, count - 1})
               .value_or(shown_);
  // Translators: {occasion} is such as "Ann, round 3, roll 2".
  const std::string verdict =
      draw.fair()
          ? tr("{occasion}: {outcome}, which is what the seed gives.", draw.luck.name, draw.outcome)
          : tr("{occasion}: {outcome}, but the seed gives {expected}.", draw.luck.name,
               draw.outcome, draw.expected);
  flow_paragraph(ui(), room, verdict,
                 {.font = font::small,
                  .colour = draw.fair() ? colour::text : colour::coral,
                  .may_shorten = true});
  code_box(ui(), room,
           {"command", tr("Shell command"), recompute_command(seed, draw),
            msg("Copy shell command"), msg("Shell command copied."), 24});
  explain(room, tr("Paste it into a terminal to recompute this outcome without this program."));
}

}  // namespace chance::ui
