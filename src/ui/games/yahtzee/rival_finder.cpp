// The history is read only while the form is on show.
#include "ui/games/yahtzee/rival_finder.hpp"

#include <utility>

#include "ui/games/yahtzee/setup.hpp"
#include "ui/games/yahtzee/training/skill_text.hpp"

namespace chance::ui {

void RivalFinder::follow(app::App& app) {
  followed_ = std::exchange(wanted_, std::nullopt);
  if (followed_) log_.follow(app.history(), app.resources(), *followed_);
}

LineupForm RivalFinder::form(const app::Lineup& lineup) {
  LineupForm form = yahtzee_form(lineup);
  wanted_ = rules_in(lineup);
  if (wanted_ != followed_) {
    ui_.motion().redraw();
  } else {
    form.ladder.suggested = log_.rival();
    form.ladder.reason = rival_sentence(log_);
  }
  return form;
}

}  // namespace chance::ui
