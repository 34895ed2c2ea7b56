// Laying out the result, and its buttons.
#include "ui/games/farkle/ending.hpp"

#include <algorithm>
#include <utility>

#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/sharing/sharing.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "games/farkle/rules/farkle.hpp"
#include "ui/art/confetti.hpp"
#include "ui/play/result.hpp"
#include "ui/play/verdict.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// As the review does, it takes the game to be the first person's.
int described_seat(const Match& match) { return app::first_person(match.record()).value_or(0); }

std::vector<Term> sum_up_turns(const Match& match, int seat) {
  using farkle::Farkle;
  int turns = 0;
  int best = 0;
  int farkles = 0;
  farkle::State state = Farkle::start(match.setup());
  for (const std::string& move : match.record().moves) {
    expect_ok(Farkle::apply(state, *Farkle::parse(move)));
    if (!state.rolls.empty() || state.previous_seat() != seat) continue;
    ++turns;
    if (is_farkle(state.last_rolls())) {
      ++farkles;
    } else {
      best = std::max(best, total_of(state.last_rolls()));
    }
  }
  return {{tr("Turns"), grouped(turns)},
          {tr("Best turn"), grouped(best), Term::Tone::Good},
          {tr("Farkles"), grouped(farkles), farkles > 0 ? Term::Tone::Bad : Term::Tone::Plain}};
}

}  // namespace

void FarkleEnding::reset() {
  fresh_ = false;
  won_at_.reset();
}

void FarkleEnding::draw(Rect area) {
  constexpr float confetti_seconds = 2.6F;
  game_.tell_end(app::outcome_in_points(match()));
  if (std::exchange(fresh_, false)) {
    const bool alone = match().setup().players == 1 && match().record().is_own(0);
    if (alone || app::is_cause_for_cheer(match())) won_at_ = ui().motion().now();
    ui().focus("again");
  }

  const float gap = ui().is_roomy() ? space::huge : space::small;
  const float buttons_height = size::main_action + space::small + size::touch;
  const float turns_height = ui().is_roomy() ? 104 : 80;
  const float rest_height = turns_height + gap + buttons_height;
  area = area.is_wide() ? area.centred(1000, 440) : area.centred(560, 760);
  Rect rest = area.is_wide() ? area.cut_right(area.width * 0.44F, gap).centred(420, rest_height)
                             : area.cut_bottom(rest_height, gap);

  const auto region = ui().open({.role = Role::Region, .id = "result", .name = tr("Result")});
  const std::string notes = sentences(
      {app::result_margin(match()), game_.tally(), app::result_marks(match().record())}, "\n");
  Verdict(ui(), match(), notes, area.width, area.height).draw(area);
  draw_turns(rest.cut_top(turns_height, gap));
  if (won_at_) {
    draw_confetti(ui().canvas(), ui().viewport(), area.centre(),
                  ui().motion().progress(*won_at_, confetti_seconds));
  }
  draw_buttons(rest);
}

void FarkleEnding::draw_turns(Rect area) {
  const int seat = described_seat(match());
  const std::string title = tr("{name}’s game", match().display_name(seat));
  label(ui(), area.cut_top(space::huge), title,
        {font::small, colour::text_muted, Align::Centre, Role::Text, true});
  term_tiles(ui(), area, turns_.of(match().record(), [&] { return sum_up_turns(match(), seat); }),
             3, title);
}

void FarkleEnding::draw_buttons(Rect area) {
  const Rect main = area.cut_top(size::main_action, space::small);
  if (game_.with_friends()) {
    end_buttons(game_, main);
  } else if (button(ui(), main, primary_button("again", tr("Rematch")))) {
    game_.rematch();
  }
  const auto group = row_group(ui(), area);
  const Rect menu = game_.with_friends() ? Rect{} : area.cut_right(size::touch, space::small);
  const Rect undo = game_.with_friends() ? Rect{} : area.cut_right(size::touch, space::small);
  if (button(ui(), area, {"review", tr_in("noun", "Review")})) {
    ui().act(app::go(app::route_to("review", match().record().id)));
  }
  if (game_.with_friends()) return;
  game_.undo_button(undo);
  if (button(ui(), menu, tool_button("back-to-menu", tr("Back to menu"), Icon::Games)))
    ui().act(app::go({"games"}));
}

}  // namespace chance::ui
