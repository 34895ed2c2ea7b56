// The skill number in words.
#pragma once

#include <string>

#include "app/yahtzee/skill_log.hpp"

namespace chance::ui {

std::string skill_range(const yahtzee::Skill& skill);  // "Likely 213 to 223"

// Whether you are getting better or, without a number, what it takes to get one.
std::string skill_sentence(const app::SkillLog& log);

// Which bot to play.
std::string rival_sentence(const app::SkillLog& log);

}  // namespace chance::ui
