// The New game form, with the bot that suits you in the game that is chosen there.
#pragma once

#include <optional>

#include "app/app.hpp"
#include "app/yahtzee/skill_log.hpp"
#include "ui/play/lineup_dialog.hpp"

namespace chance::ui {

class RivalFinder {
 public:
  explicit RivalFinder(Ui& ui) : ui_(ui) {}

  void follow(app::App& app);
  LineupForm form(const app::Lineup& lineup);

 private:
  Ui& ui_;
  app::SkillLog log_;
  std::optional<yahtzee::RuleSet> wanted_;  // by the last frame
  std::optional<yahtzee::RuleSet> followed_;
};

}  // namespace chance::ui
