// The first screen's two games, the roll and the deck. They never end and are never saved.
#pragma once

#include "core/match.hpp"
#include "games/deck/deck.hpp"
#include "games/roll/roll.hpp"

namespace chance::app {

class Table {
 public:
  // No dice rolled yet, and a shuffled deck.
  explicit Table(const Seed& seed);

  const roll::State& dice() const { return roll_.state<roll::Roll>(); }
  const deck::State& deck() const { return deck_.state<deck::Deck>(); }
  const Record& roll_record() const { return roll_.record(); }
  const Record& deck_record() const { return deck_.record(); }

  void roll();
  Status play(const deck::Move& move);
  bool can_undo() const { return deck_.can_undo(); }
  void undo() { deck_.undo(); }

 private:
  Match roll_;
  Match deck_;
};

}  // namespace chance::app
