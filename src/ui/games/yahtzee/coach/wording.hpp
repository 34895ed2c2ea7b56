// The five-dice coach's answers, as the screens of ui/coach take them.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/yahtzee/coach/review.hpp"
#include "ui/coach/ranking.hpp"

namespace chance::ui {

// With what is `banked` the points are final scores; without, they are those still to come.
Ranking ranking_of(const yahtzee::Situation& situation, std::span<const yahtzee::RankedMove> moves,
                   std::optional<int> banked);

// The place of a legal move among them.
std::size_t place_of(std::span<const yahtzee::RankedMove> moves, const yahtzee::Move& move);

// Between a move and the flags of the dice that it keeps. A box keeps none.
std::vector<bool> kept_by(const Dice& dice, const yahtzee::Move& move);
yahtzee::Move keep_of(const Dice& dice, const std::vector<bool>& kept);

// "Round 4, roll 2".
std::string moment_of(const yahtzee::Decision& decision);

// "You are 30 behind."
std::string lead_sentence(const yahtzee::Contest& contest);

}  // namespace chance::ui
