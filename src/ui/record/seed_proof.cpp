// Showing a seed beside the outcomes that it gave.
#include "ui/record/seed_proof.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/record/code_box.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void show_verdict(Ui& ui, Rect& room, std::span<const Draw> draws) {
  const auto total = std::ssize(draws);
  const auto unfair = std::ranges::count(draws, false, &Draw::fair);
  const Colour tone = unfair == 0 ? colour::mint : colour::coral;
  Rect banner = room.cut_top(2 * wanted_line_height(ui, font::body) + space::small, space::small);
  ui.canvas().fill(banner, tone.faded(0.12F), size::control_radius);
  draw_icon(ui.canvas(), banner.cut_left(size::touch).centred(space::huge, space::huge),
            unfair == 0 ? Icon::Shield : Icon::Warning, tone);
  banner.cut_right(space::small);
  label(ui, banner,
        tr_n("{fair} of {count} outcome matches the seed",
             "{fair} of {count} outcomes match the seed", total, grouped(total - unfair)),
        {font::body.bold(), tone});
}

void show_draw(Ui& ui, Rect& room, const Seed& seed, std::span<const Draw> draws, int& shown) {
  const int count = static_cast<int>(draws.size());
  const Draw& draw = draws[static_cast<std::size_t>(shown)];
  shown = stepper(ui, room.cut_top(size::touch, space::small),
                  {"outcome", tr("Outcome {number} of {total}", shown + 1, count),
                   tr("Previous outcome"), tr("Next outcome"), shown, 0, count - 1})
              .value_or(shown);
  const std::string verdict =
      draw.fair()
          // Translators: {occasion} is such as "Ann, round 3, roll 2".
          ? tr("{occasion}: {outcome}, which is what the seed gives.", draw.luck.name, draw.outcome)
          : tr("{occasion}: {outcome}, but the seed gives {expected}.", draw.luck.name,
               draw.outcome, draw.expected);
  flow_paragraph(ui, room, verdict,
                 {.font = font::small,
                  .colour = draw.fair() ? colour::text : colour::coral,
                  .may_shorten = true});
  code_box(ui, room,
           {"command", tr("Shell command"), recompute_command(seed, draw),
            msg("Copy shell command"), msg("Shell command copied."), 24});
  explain_check(ui, room,
                tr("Paste it into a terminal to recompute this outcome without this program."));
}

}  // namespace

void explain_check(Ui& ui, Rect& room, std::string_view text) {
  flow_paragraph(ui, room, text, {font::small, colour::text_muted}, space::medium);
}

void fingerprint_box(Ui& ui, Rect& room, const Seed& seed) {
  code_box(ui, room,
           {"fingerprint", tr("Fingerprint"), seed.fingerprint(), msg("Copy fingerprint"),
            msg("Fingerprint copied.")});
}

void seed_proof(Ui& ui, Rect& room, const Seed& seed, std::span<const Draw> draws, int& shown) {
  if (!draws.empty()) show_verdict(ui, room, draws);
  code_box(ui, room, {"seed", tr("Seed"), seed.text(), msg("Copy seed"), msg("Seed copied.")});
  fingerprint_box(ui, room, seed);
  explain_check(
      ui, room,
      tr("The fingerprint is the seed’s SHA-256. If it is the one that you saw during the game, "
         "the luck was fixed by then. That does not show that the seed was secret."));
  if (!draws.empty()) show_draw(ui, room, seed, draws, shown);
}

}  // namespace chance::ui
