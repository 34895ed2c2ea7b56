// A change is told only where chance cannot explain it.
#include "ui/games/yahtzee/training/skill_text.hpp"

#include "base/message.hpp"
#include "core/display_names.hpp"

namespace chance::ui {
namespace {

std::string way_to_a_number(const app::SkillLog& log) {
  if (log.working()) return tr("The coach is looking at your games…");
  if (log.losses().size() >= yahtzee::fewest_skill_games)
    return tr("Your games are too uneven for a number yet. Play a few more.");
  return tr_n("Your number needs at least {count} more game without hints.",
              "Your number needs at least {count} more games without hints.",
              yahtzee::fewest_skill_games - log.losses().size());
}

}  // namespace

std::string skill_range(const yahtzee::Skill& skill) {
  // Translators: the margin of the skill number.
  return tr("Likely {least} to {most}", skill.least, skill.most);
}

std::string skill_sentence(const app::SkillLog& log) {
  if (!log.skill()) return way_to_a_number(log);
  const std::optional<int> change = yahtzee::skill_change(log.losses());
  if (!change) return tr("A first guess: each game makes it surer.");
  if (*change == 0) return tr("No clear change lately.");
  return *change > 0 ? tr_n("You are getting better: up {count} point.",
                            "You are getting better: up {count} points.", *change)
                     : tr_n("Down {count} point lately.", "Down {count} points lately.", -*change);
}

std::string rival_sentence(const app::SkillLog& log) {
  if (log.rival().empty()) return tr("Finding a rival for you…");
  const std::string bot = shown_name(bot_name(log.rival()));
  // Translators: {bot} is a name, such as "Casual bot".
  return log.skill() ? tr("A good rival for you: {bot}.", bot) : tr("Next to beat: {bot}.", bot);
}

}  // namespace chance::ui
