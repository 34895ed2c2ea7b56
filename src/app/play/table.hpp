// The first screen's deck. It never ends and is never saved.
#pragma once

#include "core/match.hpp"
#include "games/deck/deck.hpp"

namespace chance::app {

class Table {
 public:
  // A shuffled deck.
  explicit Table(const Seed& seed);

  const deck::State& deck() const { return deck_.state<deck::Deck>(); }
  const Record& deck_record() const { return deck_.record(); }

  Status play(const deck::Move& move);
  bool can_undo() const { return deck_.can_undo(); }
  void undo() { deck_.undo(); }

 private:
  Match deck_;
};

}  // namespace chance::app
