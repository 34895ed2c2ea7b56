// The coach at a player's elbow: the hint for the present choice, and live comments on past ones.
// Either marks the game as assisted once it has been worked out, and not while it is only awaited.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/play/game_session.hpp"
#include "base/memo.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/winning/contest.hpp"
#include "play/resources.hpp"

namespace chance::app {

class LiveCoach {
 public:
  // The hint lasts until the next move.
  void ask(const GameSession& session);
  bool asked() const { return asked_.has_value(); }
  // Best first: for winning, if there is a game to win. Empty until it has been asked for and
  // worked out.
  const std::vector<yahtzee::RankedMove>& hint() const { return hint_; }

  // A person is about to make this move, with live coaching on.
  void watch(const GameSession& session, const yahtzee::Move& played);
  // The move last watched, if it was a mistake.
  const std::optional<yahtzee::Decision>& mistake() const { return mistake_; }
  void drop_comment();

  // Why the move that each of those advises is the best.
  const std::string& hint_reason() const;
  const std::string& mistake_reason() const;
  // On the mistake, with the reason; empty if there is none.
  std::string comment() const;

  // Call it in every frame. Returns what is newly to be said.
  std::string update(GameSession& session, Resources& resources);

 private:
  struct Question {
    std::size_t moves_made = 0;
    yahtzee::Situation situation;
    std::optional<yahtzee::Contest> contest;

    bool operator==(const Question&) const = default;
  };

  struct Watched {
    Question question;
    yahtzee::Move played;
  };

  static Question question(const GameSession& session);

  std::optional<Question> asked_;
  std::vector<yahtzee::RankedMove> hint_;
  std::optional<Watched> watched_;
  std::optional<yahtzee::Decision> mistake_;
  const yahtzee::Strategy* strategy_ = nullptr;
  Memo<std::string> hint_reason_;
  Memo<std::string> mistake_reason_;
};

// "Best: Keep 6 6 6, expect 265.1." In a game to win it adds the chance, and the best move for
// points if that is another.
std::string hint_sentence(const yahtzee::Situation& situation,
                          std::span<const yahtzee::RankedMove> ranking, int banked);

}  // namespace chance::app
