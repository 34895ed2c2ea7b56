// A change is told only where chance cannot explain it.
#include "ui/games/yahtzee/training/skill_text.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"

namespace chance::ui {

std::string skill_figure(const yahtzee::Skill& skill) {
  return concat(skill.score, " ± ", skill.margin);
}

std::string trend_sentence(const app::SkillLog& log) {
  const std::optional<int> change = yahtzee::skill_change(log.losses());
  if (!change) return tr("A first guess: each game makes it surer.");
  if (*change == 0) return tr("No clear change lately.");
  return *change > 0 ? tr_n("You are getting better: up {count} point.",
                            "You are getting better: up {count} points.", *change)
                     : tr_n("Down {count} point lately.", "Down {count} points lately.", -*change);
}

std::string rival_sentence(const app::SkillLog& log) {
  const std::optional<yahtzee::Skill> skill = log.skill();
  if (!skill) return {};
  const std::string_view level = fitting_rival(log.rules(), skill->score);
  // Translators: {bot} is a name, such as "Casual bot".
  return tr("Your closest rival: {bot}, with an average of {points}.", shown_name(bot_name(level)),
            decimal(average_of_bot(log.rules(), level), 0));
}

}  // namespace chance::ui
