// The coach at a player's elbow: the hint for the present choice, and live comments on past ones.
// Either marks the game as assisted once it has been worked out, and not while it is only awaited.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/game_session.hpp"
#include "games/yahtzee/coach/advice.hpp"

namespace chance::app {

class LiveCoach {
 public:
  // The hint lasts until the next move.
  void ask(const GameSession& session);
  bool asked() const { return asked_.has_value(); }
  // Best first; empty until the hint has been asked for and the game is solved.
  const std::vector<yahtzee::RankedMove>& hint() const { return hint_; }

  // A person has made this move, with live coaching on.
  void watch(const yahtzee::Situation& situation, const yahtzee::Move& played);
  // Empty unless the move last watched was a mistake.
  const std::string& comment() const { return comment_; }
  void drop_comment();

  // Call it in every frame; `table` is null until it is solved. Returns what is newly to be said.
  std::string update(GameSession& session, const yahtzee::Table* table);

 private:
  struct Question {
    std::size_t moves_made = 0;
    yahtzee::Situation situation;

    bool operator==(const Question&) const = default;
  };

  struct Watched {
    yahtzee::Situation situation;
    yahtzee::Move played;
  };

  static Question question(const GameSession& session);

  std::optional<Question> asked_;
  std::vector<yahtzee::RankedMove> hint_;
  std::optional<Watched> watched_;
  std::string comment_;
};

// "Best: Keep 6 6 6, expect 265.1."
std::string hint_sentence(const yahtzee::RankedMove& best, int banked);

}  // namespace chance::app
