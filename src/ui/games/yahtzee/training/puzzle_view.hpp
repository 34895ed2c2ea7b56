// One puzzle: the card and the dice as they were, then the answer and its reason.
#pragma once

#include <optional>
#include <string>

#include "app/yahtzee/training/trainer.hpp"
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
    bool right = false;
    std::string text = {};
    std::vector<yahtzee::RankedMove> moves;  // best first
  };

  std::string question(const app::Puzzle& puzzle) const;
  void draw_turn(Rect area, const app::Puzzle& puzzle);
  void draw_buttons(Rect row, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy);
  void draw_moves(Rect area, const app::Puzzle& puzzle);
  void answer(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy,
              const std::optional<yahtzee::Move>& tried);

  Ui& ui_;
  app::Trainer& trainer_;
  const app::Clock& clock_;
  yahtzee::DiceMask kept_{};
  std::optional<Answer> answer_;
};

}  // namespace chance::ui
