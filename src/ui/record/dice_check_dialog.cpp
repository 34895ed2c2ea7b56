// The Check the dice dialog.
#include "ui/record/dice_check_dialog.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/record/code_box.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void DiceCheckDialog::open() {
  open_ = true;
  checked_ = {};
}

void DiceCheckDialog::draw(const Match& match) {
  if (!open_) return;
  Dialog dialog(ui(), {"dice-check", "Check the dice", flow_.height() - space::medium}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) {
    const auto& seed = match.record().seed;
    if (!seed) {
      explain(room, "This game uses real dice, so there is no seed to check them against.");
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
  flow_paragraph(ui(), room,
                 "All the luck of this game was fixed before the first move, by one seed. Nothing "
                 "that anyone does can change it.",
                 {}, space::medium);
  code_box(ui(), room, {"fingerprint", "Fingerprint", seed.fingerprint()});
  explain(room,
          "Keep a copy of it. When the game ends the seed is shown here, and you can check that it "
          "has this fingerprint and gives every outcome that you saw.");
  if (record.own_seat) explain(room, "Your friends see the same fingerprint.");
  if (record.seed_supplied) {
    explain(room,
            "This seed was supplied, not drawn afresh, so someone could know what is coming.");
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
  code_box(ui(), room, {"seed", "Seed", seed.text()});
  code_box(ui(), room, {"fingerprint", "Fingerprint", seed.fingerprint()});
  explain(room,
          "The fingerprint is the seed’s SHA-256. If it is the one that you saw during the game, "
          "the luck was fixed by then. That does not show that the seed was secret.");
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
        concat(grouped(total - unfair), " of ", counted(total, "outcome"),
               total == 1 ? " matches" : " match", " the seed"),
        {font::body.bold(), tone});
}

void DiceCheckDialog::show_draw(Rect& room, const Seed& seed) {
  const int count = static_cast<int>(draws_.size());
  const Draw& draw = draws_[static_cast<std::size_t>(shown_)];
  shown_ = stepper(ui(), room.cut_top(size::touch, space::small),
                   {"outcome", concat("Outcome ", shown_ + 1, " of ", count), "Previous outcome",
                    "Next outcome", shown_, 0, count - 1})
               .value_or(shown_);
  const std::string verdict = draw.fair() ? ", which is what the seed gives."
                                          : concat(", but the seed gives ", draw.expected, '.');
  flow_paragraph(ui(), room, concat(draw.luck.name, ": ", draw.outcome, verdict),
                 {.font = font::small,
                  .colour = draw.fair() ? colour::text : colour::coral,
                  .may_shorten = true});
  code_box(ui(), room, {"command", "Shell command", recompute_command(seed, draw), 24});
  explain(room, "Paste it into a terminal to recompute this outcome without this program.");
}

}  // namespace chance::ui
