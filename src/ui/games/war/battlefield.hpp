// War's table: for each player a draw pile, the cards of the latest battle, and the won pile.
#pragma once

#include <array>
#include <string>

#include "games/war/war.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Battlefield {
  const war::State& state;
  const war::State& before;  // as the latest battle began
  std::array<std::string, duel::seats> names;
  float progress = 1;  // of the latest battle's animation
  bool four_colour = false;
};

// Returns whether a draw pile has just been tapped.
bool draw_battlefield(Ui& ui, Rect area, const Battlefield& field);

int cards_on_table(const war::State& state);

// "King of Clubs", or after a war "7 of Clubs, 3 down, 2 of Hearts".
std::string laid_in_words(const war::Side& side);

}  // namespace chance::ui
