// The first screen's deck. It never ends, and each load shuffles it afresh.
#pragma once

#include <optional>
#include <string>
#include <string_view>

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

  // `in_view` is the hand, from 0, that is picked up, if one is.
  Status play(const deck::Move& move, std::optional<int> in_view = {});
  bool can_undo() const { return deck_.can_undo(); }
  // Returns the hand that was picked up when the move was made.
  std::optional<int> undo();
  void start_from(const Seed& seed);

  // The cards as they lay before the page was loaded, or before a new start.
  bool has_last() const { return !last_.empty(); }
  // Those that lie there now become the last, so that this too can be taken back.
  Status bring_back_last();

 private:
  void replace_deck(Match other, std::string_view views = {});
  // A line of `views_`, and then the record.
  std::string as_stored() const;
  void store_deck();

  CheckedStore& store_;
  std::string last_;  // as stored, since it is read only if it is wanted
  Match deck_;
  std::string views_;  // a digit for each move: the hand that was picked up, from 1, or 0
};

}  // namespace chance::app
