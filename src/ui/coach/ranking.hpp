// The moves of one decision, in any game, with what each is worth.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/verdicts.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// It has points, a chance of winning, or both. With both, the chance decides.
struct MoveWorth {
  struct Points {
    double expected = 0;
    double loss = 0;  // against the best move for points; exactly 0 for a tie
  };

  std::string name;             // "Score Large Straight"
  std::string short_name = {};  // where that does not fit
  std::optional<Points> points = {};
  std::optional<WinChance> win = {};
  bool played = false;  // in the game
  bool tried = false;   // since
};

struct Ranking {
  std::vector<MoveWorth> moves = {};  // best first
  Message points_are = {};            // "expected final score"
  double telling_loss = 4;            // in points: one that halves a move's bar

  // Whether the moves differ in their chance of winning.
  bool is_for_winning() const;
  // How far a move falls short of the best: 0 for a tie, and 1 for a telling loss.
  double shortfall(const MoveWorth& move) const;
  // What the figures are, and whether the chances are exact.
  std::string_view caption() const;
};

enum class Rows : std::uint8_t { ToRead, ToPress };

// What moves that can be pressed want. Larger text has a second line in a narrow list.
float ranking_height(const Ui& ui, float width, const Ranking& ranking);
// Shares `area` equally between the moves, which want 28 pixels each to be read. Returns the one
// that has just been pressed.
std::optional<std::size_t> ranked_moves(Ui& ui, Rect area, const Ranking& ranking, Rows rows);

// Every move of a hint, scrolling. Returns the one that has just been pressed.
std::optional<std::size_t> hint_list(Ui& ui, Rect area, const Ranking& ranking);

// "+3.5" or "−0.2".
std::string change_text(double points);
// "3.8", and for a small loss "0.03"; never "0.0".
std::string lost_points(double loss);
// "−4.2%", and for a small loss "−0.03%".
std::string lost_chance(double loss);

}  // namespace chance::ui
