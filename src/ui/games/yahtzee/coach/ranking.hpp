// The coach's answers: ranked moves, and points in words.
#pragma once

#include <optional>
#include <span>

#include "games/yahtzee/coach/advice.hpp"
#include "games/yahtzee/winning/contest.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct Ranking {
  struct Note {
    yahtzee::Move move;
    std::string_view text;
  };

  std::span<const yahtzee::RankedMove> moves;  // best first
  int banked = 0;                              // added to each value
  std::span<const Note> notes = {};            // a word beside a move: "played"
  bool choosable = false;                      // each move is a button
};

// Shares `area` equally between the moves, which want 28 pixels each, or 44 as buttons. Returns the
// one that has just been chosen.
std::optional<yahtzee::Move> ranked_moves(Ui& ui, Rect area, const Ranking& ranking);

// What the figures of a ranking are, and whether its chances are exact.
std::string_view ranking_caption(std::span<const yahtzee::RankedMove> moves);

// "You are 30 behind."
std::string lead_sentence(const yahtzee::Contest& contest);

// "+3.5" or "−0.2".
std::string change_text(double points);

// "3.8", and for a small loss "0.03"; never "0.0".
std::string lost_points(double loss);

// "best" or "−3.8".
std::string loss_text(double loss);

}  // namespace chance::ui
