// The dice of a game of Yahtzee as they lie in front of the players.
//
// A record says which faces were kept, but not which of two sixes, and nothing of dice that are
// only marked or half entered. That is the session's draft, so it survives a reload and an undo.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/play/game_session.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

// A view of a session, for one frame.
class DiceTray {
 public:
  explicit DiceTray(const GameSession& session);

  // 0 for a real die that is still to be entered. Until a turn's first roll, the last turn's dice.
  const Dice& dice() const { return dice_; }
  const yahtzee::DiceMask& kept() const { return kept_; }
  // The index of the move that rolled a die.
  std::size_t rolled_by(std::size_t place) const { return rolled_by_[place]; }
  // The dice that a keep would hold: those already kept first, then the leftmost.
  yahtzee::DiceMask places_for(const yahtzee::Move& keep) const;

  // Whether a person has dice to choose a box or a keep for.
  bool choosing() const;
  bool can_keep() const { return choosing() && state().rolls_left() > 0; }
  bool can_roll() const;

  // Whether the game waits to be told what real dice show.
  bool entering() const;
  int dice_missing() const;
  bool can_take_back(std::size_t place) const;
  // The rightmost die of a roll that is half entered.
  std::optional<std::size_t> last_entered() const;

 private:
  friend class DiceTrayEditor;

  struct Draft {
    std::size_t entered_at = 0;  // the number of moves made when `entered` was typed
    Dice entered = {};
    std::string marks;  // a character for each move: the dice marked just before it

    static Draft parse(std::string_view text);
    std::string text() const;
    std::optional<yahtzee::DiceMask> marks_at(std::size_t move) const;
  };

  const yahtzee::State& state() const { return session_->state<yahtzee::Yahtzee>(); }
  std::size_t moves_made() const { return session_->record().moves.size(); }
  void lay_out();
  void follow(const yahtzee::Move& move, std::size_t index);

  const GameSession* session_;
  Draft draft_;
  Dice dice_ = {};
  yahtzee::DiceMask kept_ = {};
  std::array<std::size_t, dice_count> rolled_by_ = {};
};

// The same, for one change.
class DiceTrayEditor : public DiceTray {
 public:
  explicit DiceTrayEditor(GameSession& session) : DiceTray(session), game_(&session) {}

  void toggle(std::size_t place);
  void mark(const yahtzee::DiceMask& kept);
  // Rolls the dice that are not kept; with real dice, asks for them.
  Status roll();
  Status score(yahtzee::Box box);
  // Fills the first empty place. The last one makes the move.
  Status enter(Face face);
  void take_back(std::size_t place);

 private:
  void save_entry();

  GameSession* game_;
};

}  // namespace chance::app
