// What the playing screen and the replay both show: the players, the turn's total and the dice.
#pragma once

#include <optional>
#include <vector>

#include "core/match.hpp"
#include "ui/games/farkle/turn/shown_turn.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// A chip for each player, over a lane that leads to the target. What the turn has at risk is paler.
void farkle_players(Ui& ui, Rect area, int columns, const Match& match, const farkle::State& state,
                    const ShownTurn& turn, int to_play);

// The target and the first bank, or in the last round the score to beat.
void farkle_goal(Ui& ui, Rect row, const farkle::State& state);

// The total and the risk to it; once the turn has ended, what came of it.
// A turn that has ended stays in view while the next begins, so it says `whose` it was.
void turn_figures(Ui& ui, Rect area, const ShownTurn& turn, const std::string& whose = {});

struct TurnDice {
  bool pressable = false;
  std::vector<bool> suggested = {};  // by a hint
  // Each goes from 0 to 1.
  float tumble = 1;
  float cheer = 1;  // for hot dice
  float jolt = 1;   // for a farkle
};

// Six places: on the left the dice that were set aside, and then those of the latest roll. Returns
// the one of these that has just been pressed.
std::optional<std::size_t> turn_dice(Ui& ui, Rect area, const ShownTurn& turn,
                                     const TurnDice& how = {});

}  // namespace chance::ui
