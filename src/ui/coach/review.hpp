// What a game gives the review: one player's game as plain values, and each decision to try again.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/coach/decision_list.hpp"
#include "ui/coach/retry_dialog.hpp"
#include "ui/coach/summary.hpp"
#include "ui/coach/win_panel.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct ReviewContent {
  std::vector<Term> terms;            // four
  std::string meaning;                // of those, in words
  std::vector<std::string> findings;  // a sentence each, to follow the count of mistakes
  Chart chart;                        // of the score
  std::optional<Winning> winning;     // in a game to win
  std::vector<GradedDecision> decisions;
  std::vector<std::size_t> mistakes;  // which of those, the costliest first
  bool by_chance = false;             // their cost is a chance of winning, and not points

  // Until then a gamble that was right would be counted as a mistake.
  bool is_graded() const { return !winning || winning->progress >= 1; }
};

// Of one seat in a finished game.
class GameReview {
 public:
  virtual ~GameReview() = default;

  // Once before each frame. Returns what it is waiting for, until there is something to show.
  virtual std::optional<Resource> follow(app::App& app, const Match& match) = 0;
  virtual ReviewContent content() const = 0;
  virtual std::unique_ptr<Retry> retry(std::size_t decision) const = 0;
};

}  // namespace chance::ui
