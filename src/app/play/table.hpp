// The first screen's deck. It never ends, and each load shuffles it afresh.
#pragma once

#include <string>

#include "app/storage/checked_store.hpp"
#include "core/match.hpp"
#include "games/deck/deck.hpp"

namespace chance::app {

class Table {
 public:
  // A shuffled deck.
  Table(CheckedStore& store, const Seed& seed);

  const deck::State& deck() const { return deck_.state<deck::Deck>(); }
  const Record& deck_record() const { return deck_.record(); }

  Status play(const deck::Move& move);
  bool can_undo() const { return deck_.can_undo(); }
  void undo();
  void start_from(const Seed& seed);

  // The cards as they lay before the page was loaded, or before a new start.
  bool has_last() const { return !last_.empty(); }
  // Those that lie there now become the last, so that this too can be taken back.
  Status bring_back_last();

 private:
  void replace_deck(Match other);
  void store_deck();

  CheckedStore& store_;
  std::string last_;  // as a record's text, which is read only if it is wanted
  Match deck_;
};

}  // namespace chance::app
