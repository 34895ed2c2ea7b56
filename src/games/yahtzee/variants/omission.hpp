// Checking a variant while it is compiled.
#pragma once

#include "games/yahtzee/rules/variant.hpp"

namespace chance::yahtzee {

// What a variant leaves out that the screens, the bots or the solver need. The build stops at a
// listed variant that has one.
enum class Omission : std::uint8_t {
  Nothing,
  Words,        // an id, a name, a title or the explanation
  UpperBoxes,   // card_with() supplies them
  BoxName,      // in rules/box.hpp
  Example,      // that scores in its box
  UsualPoints,  // for the Skilled bot
  Worth,
  FiveAlike,
  CatchAll,
  UpperBonus,
  YahtzeeBox,  // without which there is no joker and no extra bonus
  JokerPoints,
};

constexpr Omission omission_in(const BoxRule& line) {
  if (index_of(line.box) >= box_names.size()) return Omission::BoxName;
  if (std::ranges::count(line.example, 0) > 0) return Omission::Example;
  if (line.score(frequencies(line.example)) == 0) return Omission::Example;
  if (line.usual == 0) return Omission::UsualPoints;
  return !is_upper(line.box) && line.worth.empty() ? Omission::Worth : Omission::Nothing;
}

constexpr Omission omission_in(const Variant& variant) {
  for (const std::string_view words :
       {variant.game, variant.name.english(), variant.id, variant.title.english(),
        variant.explanation.english(), variant.advisor.route, variant.advisor.title.english(),
        variant.experiment_title.english()}) {
    if (words.empty()) return Omission::Words;
  }
  if (variant.card.size() < face_count || boxes_of(variant.upper_section()) != upper_boxes) {
    return Omission::UpperBoxes;
  }
  for (const BoxRule& line : variant.card) {
    if (omission_in(line) != Omission::Nothing) return omission_in(line);
  }
  if (!variant.boxes.contains(variant.five_alike)) return Omission::FiveAlike;
  if (!variant.boxes.contains(variant.catch_all)) return Omission::CatchAll;
  if (variant.upper_bonus == 0) return Omission::UpperBonus;
  const bool has_joker = variant.joker != Joker::None;
  if ((has_joker || variant.extra_bonus > 0) && !variant.has_extra_yahtzees()) {
    return Omission::YahtzeeBox;
  }
  return has_joker && std::ranges::max(variant.joker_points) == 0 ? Omission::JokerPoints
                                                                  : Omission::Nothing;
}

}  // namespace chance::yahtzee
