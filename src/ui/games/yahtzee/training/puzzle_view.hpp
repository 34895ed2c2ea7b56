// One puzzle: the card and the dice as they were, then the answer and its reason.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/yahtzee/training/trainer.hpp"
#include "base/memo.hpp"
#include "ui/coach/advice.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class PuzzleView {
 public:
  PuzzleView(Ui& ui, app::Trainer& trainer, const app::Clock& clock)
      : ui_(ui), trainer_(trainer), clock_(clock) {}

  // For a new puzzle.
  void reset();
  // `strategy` is that of the puzzle's rules.
  void draw(Rect area, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy);

 private:
  struct Answer {
    std::optional<yahtzee::Move> tried;
    std::vector<yahtzee::RankedMove> moves;  // best first
    bool right = false;
    Memo<std::string> reason = {};
  };

  std::string question(const app::Puzzle& puzzle) const;
  std::string verdict(const app::Puzzle& puzzle) const;
  Ranking ranking(const app::Puzzle& puzzle) const;
  AdviceText advice(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy) const;
  void draw_turn(Rect area, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy);
  void draw_buttons(Rect row, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy);
  void draw_answer(Rect area, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy);
  void answer(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy,
              const std::optional<yahtzee::Move>& tried);

  Ui& ui_;
  app::Trainer& trainer_;
  const app::Clock& clock_;
  std::vector<bool> kept_ = std::vector<bool>(dice_count);
  std::optional<Answer> answer_;
  bool reason_open_ = false;
};

}  // namespace chance::ui
