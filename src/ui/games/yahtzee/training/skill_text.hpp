// The skill number in words.
#pragma once

#include <string>

#include "app/yahtzee/skill_log.hpp"

namespace chance::ui {

std::string skill_figure(const yahtzee::Skill& skill);  // "218 ± 5"

// Whether you are getting better, or that it is too early to say.
std::string trend_sentence(const app::SkillLog& log);

// The bot that fits, and why. Empty without a skill number.
std::string rival_sentence(const app::SkillLog& log);

}  // namespace chance::ui
