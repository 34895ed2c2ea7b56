// One decision again: first the position, to choose a move in, and only then the coach's answer.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/memo.hpp"
#include "ui/coach/ranking.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

// A game's part in it. A move is known by its place in the ranking.
class Retry {
 public:
  struct Offer {
    Button button;
    std::size_t move = 0;
  };

  struct Question {
    std::string text;
    std::vector<Face> dice;
    bool keepable = false;   // they are pressed, to be kept
    float board_height = 0;  // for draw_board()
  };

  virtual ~Retry() = default;

  virtual Question question(const Ui& ui) const = 0;
  // The buttons that make a move, with these dice kept.
  virtual std::vector<Offer> offers(const std::vector<bool>& kept) const = 0;
  // Returns the move that has just been made on it.
  virtual std::optional<std::size_t> draw_board(Ui& ui, Rect area) const = 0;

  // Every legal move, with the one that was played marked.
  virtual Ranking ranking() const = 0;
  virtual std::vector<bool> kept_by_best() const = 0;
  // Why the best move beats this one.
  virtual std::string reason(std::size_t other) const = 0;
};

class RetryDialog {
 public:
  void open(std::unique_ptr<Retry> retry, bool answered);
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  // Returns whether the player asks for the next decision, which `has_next` offers.
  bool draw(Ui& ui, std::string_view title, bool has_next);

 private:
  void draw_question(Ui& ui, std::string_view title);
  bool draw_answer(Ui& ui, std::string_view title, bool has_next);
  void answer(Ui& ui, std::optional<std::size_t> tried);

  bool open_ = false;
  std::unique_ptr<Retry> retry_;
  std::vector<bool> kept_;
  bool answered_ = false;
  bool verdict_due_ = false;  // to be announced
  std::optional<std::size_t> tried_;
  Memo<std::string, std::size_t> reason_;
};

}  // namespace chance::ui
