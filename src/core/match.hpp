// One playing of any game. A Match owns the list of moves, and so gives every game its undo, its
// record and the check of its luck.
//
// The first result of a seeded game stands. Its ending may be undone and played again the same way
// for nothing; a different move, a hint, or taking back a person's luck makes the rest practice.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/memo.hpp"
#include "core/game_kind.hpp"
#include "core/position.hpp"
#include "core/record.hpp"

namespace chance {

class Match {
 public:
  // Checks the record whole and replays it. A record with no moves starts a new game.
  static Result<Match> open(const Rules& rules, Record record);

  // What the game is called under its options.
  std::string_view title() const;
  const Rules& rules() const { return *rules_; }
  const Record& record() const { return record_; }
  GameKind kind() const { return kind_of(record_); }
  bool is(GameKind::Name name) const { return kind().name == name; }
  const Setup& setup() const { return setup_; }
  const Position& position() const { return *position_; }
  Turn turn() const { return conceded() ? Turn::over() : position_->turn(); }
  bool finished() const { return turn().actor == Actor::Nobody; }
  // Whether all but one have resigned, which ends the game wherever its position stands.
  bool conceded() const {
    return !record_.resigned.empty() && record_.resigned.size() + 1 >= record_.players.size();
  }
  const Player& player(int seat) const;
  // Printable, and unlike that of any other seat. It is the same in every language.
  const std::string& distinct_name(int seat) const;
  // The name to show, which for a default name is in the player's language.
  const std::string& display_name(int seat) const;
  std::span<const std::string> display_names() const;

  // The turn on which each of the record's moves was made.
  std::span<const Turn> turns() const { return turns_; }

  template <Game G>
  const typename G::State& state() const {
    return position_->state<G>();
  }

  // The position after the first `moves` moves.
  std::unique_ptr<Position> position_after(std::size_t moves) const;

  // Makes a move for whoever's turn it is, or says why not and changes nothing.
  Status play(std::string_view move);

  // Makes the seed's move on a Chance turn, also one that waits for a request.
  Status play_chance();

  // Makes the seed's moves until someone must choose or ask. Does nothing with real dice.
  void play_automatic_chance();

  // Undo returns to the last decision of a person, across bots and chance. With real dice, an
  // entered roll is such a decision.
  bool can_undo() const { return last_decision().has_value(); }
  // Whether undo() would take back luck that has been seen, and so mark the record.
  bool undo_assists() const;
  // Whether a first result stands, so that taking back luck would make the rest practice.
  bool has_result() const;
  void undo();

  Status rename(int seat, std::string name);
  // These two are for a game that only keeps score, and play its moves again. A new player is not
  // at the table until a move of the game brings them there.
  Status add_player(std::string name);
  Status change_options(std::vector<Option> options);
  void mark_assisted();
  // Dates an undo, a correction or a rename, so that this copy of the game stands over any other.
  void mark_revised(std::int64_t now);
  Status resign(int seat);

  // The finished game that this one left behind, if it has become practice since it was opened.
  const std::optional<Record>& first_result() const { return first_result_; }

  // The index of the first chance move that differs from what the seed gives.
  std::optional<std::size_t> first_unfair_move() const { return first_unfair_move_; }
  // Whether all the luck matches the seed; nothing for real dice.
  std::optional<bool> verified() const;

  std::vector<int> leaders() const { return position_->leaders(record_.resigned); }

 private:
  // Is copied with its Match, so that a copy replays nothing.
  class OwnPosition {
   public:
    explicit OwnPosition(std::unique_ptr<Position> position) : position_(std::move(position)) {}
    OwnPosition(const OwnPosition& other) : position_(other->clone()) {}
    OwnPosition(OwnPosition&&) = default;
    OwnPosition& operator=(OwnPosition other) noexcept {
      position_.swap(other.position_);
      return *this;
    }

    Position& operator*() const { return *position_; }
    Position* operator->() const { return position_.get(); }

   private:
    std::unique_ptr<Position> position_;
  };

  Match(const Rules& rules, Record record, Setup setup);
  std::optional<std::size_t> last_decision() const;
  bool leads_to_an_end(std::span<const std::string> moves) const;
  void retrace(const std::string& move);
  void become_practice();
  Status reopen(Record record, int starters);

  const Rules* rules_;
  Record record_;
  Setup setup_;
  OwnPosition position_;
  std::vector<std::string> distinct_names_;
  Memo<std::vector<std::string>, std::vector<std::string>> display_names_;
  std::vector<Turn> turns_;
  std::optional<std::size_t> first_unfair_move_;
  std::optional<Record> first_result_;
};

}  // namespace chance
