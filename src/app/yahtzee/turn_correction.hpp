// An earlier turn of a game with real dice, while it is being put right. Nothing reaches the game
// until apply().
#pragma once

#include <cstddef>
#include <vector>

#include "app/play/game_session.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

class TurnCorrection {
 public:
  struct Roll {
    Dice dice = {};  // all five, as they lay after it; 0 for one that is to be entered again
    yahtzee::DiceMask kept = {};  // for the next roll
  };

  // The turn in which a seat filled a box. It must have been played.
  TurnCorrection(const Match& match, int seat, yahtzee::Box box);

  const std::vector<Roll>& rolls() const { return rolls_; }
  yahtzee::Box box() const { return box_; }
  // The game as it stood when the box was to be chosen, with the dice as they are now.
  yahtzee::State state() const;
  int dice_missing() const;

  // A kept die is the same die in the next roll, so these change it in both.
  void take_back(std::size_t roll, std::size_t place) { set_die(roll, place, 0); }
  // Fills the first gap; if there is none, begins all five again.
  void enter(std::size_t roll, Face face);
  // For any roll but the last. Returns false rather than keep all five.
  bool toggle_kept(std::size_t roll, std::size_t place);

  // Rewrites the turn to end in `box`, and plays the later ones again. If one of them is then
  // illegal, says which and changes nothing.
  Status apply(GameSession& session, yahtzee::Box box) const;

 private:
  void set_die(std::size_t roll, std::size_t place, Face face);
  std::vector<yahtzee::Move> moves(yahtzee::Box box) const;

  std::size_t first_move_ = 0;
  yahtzee::State at_choice_;
  std::vector<Roll> rolls_;
  yahtzee::Box box_;
};

}  // namespace chance::app
