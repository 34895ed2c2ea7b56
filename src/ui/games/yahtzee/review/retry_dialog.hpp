// One decision again: first the position, to choose a move in, and only then the coach's answer.
#pragma once

#include <optional>
#include <string>

#include "games/yahtzee/coach/review.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

class RetryDialog {
 public:
  void open(const yahtzee::Decision& decision, bool answered);
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  // Returns whether the player asks for the next decision, which `has_next` offers.
  bool draw(Ui& ui, const yahtzee::Strategy& strategy, bool has_next);

 private:
  void draw_question(Ui& ui);
  bool draw_answer(Ui& ui, const yahtzee::Strategy& strategy, bool has_next);
  void answer(Ui& ui, std::optional<yahtzee::Move> tried);
  std::string verdict(std::span<const yahtzee::RankedMove> ranking) const;

  bool open_ = false;
  yahtzee::Decision decision_;
  yahtzee::DiceMask kept_{};
  bool answered_ = false;
  bool verdict_due_ = false;  // to be announced
  std::optional<yahtzee::Move> tried_;
  std::optional<std::string> reason_;  // once it has been worked out
};

}  // namespace chance::ui
