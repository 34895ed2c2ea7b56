// One habit: what it costs, whether that is falling, and the rule of thumb against it.
#pragma once

#include <optional>
#include <span>

#include "app/yahtzee/skill_log.hpp"
#include "app/yahtzee/training/past_games.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class HabitView {
 public:
  HabitView(Ui& ui, const app::PastGames& past, const app::SkillLog& skill)
      : ui_(ui), past_(past), skill_(skill) {}

  // Back to the costliest.
  void reset();
  // Returns the habit that the player has just asked to practise.
  std::optional<yahtzee::Habit> draw(Rect area);

 private:
  void draw_skill(Rect& room);
  void draw_cost(Rect& room, const app::HabitCost& cost, bool costliest);
  void draw_rule(Rect& room, yahtzee::Habit habit);
  void draw_list(std::span<const app::HabitCost> costs);

  Ui& ui_;
  const app::PastGames& past_;
  const app::SkillLog& skill_;
  std::optional<yahtzee::Habit> chosen_;
  bool list_open_ = false;
  Flow flow_;
  Flow cost_flow_;
  Flow rule_flow_;
};

}  // namespace chance::ui
