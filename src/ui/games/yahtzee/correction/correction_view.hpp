// Putting an earlier turn right, in a game with real dice: a list to choose it from, and then its
// dice and its card in place of the present ones.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/yahtzee/turn_correction.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "ui/games/yahtzee/layout.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

class CorrectionView {
 public:
  void open_list() { listing_ = true; }
  // Draws nothing unless the list has been asked for.
  void draw_list(Ui& ui, const app::GameSession& session, std::span<const app::ScoredTurn> turns);

  // For a box that the seat has filled.
  void open(Ui& ui, const app::GameSession& session, int seat, yahtzee::Box box);
  // Also when the game moves on, as it may in another tab.
  void close() { turn_.reset(); }
  bool is_open() const { return turn_.has_value(); }
  void draw(OpenGame& game, Rect area);

 private:
  // The steps of a turn are its rolls, with the keeps between them.
  std::size_t roll() const { return static_cast<std::size_t>(step_ / 2); }
  bool at_keep() const { return step_ % 2 == 1; }
  int last_step() const { return 2 * static_cast<int>(turn_->rolls().size() - 1); }

  void save(Ui& ui, app::App& app, app::GameSession& session, yahtzee::Box box);
  bool draw_top(Ui& ui, Rect row);
  void draw_turn(Ui& ui, const YahtzeeLayout& layout, const Match& match);
  std::string instruction() const;
  void draw_refusal(Ui& ui);

  bool listing_ = false;
  std::optional<app::TurnCorrection> turn_;
  int step_ = 0;
  std::string refusal_;
};

}  // namespace chance::ui
