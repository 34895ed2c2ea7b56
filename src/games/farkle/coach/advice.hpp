// What each move of a turn is worth.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/farkle/coach/choices.hpp"
#include "play/resources.hpp"

namespace chance::farkle {

// What a move's worth is. It depends only on the number of players.
enum class Measure : std::uint8_t {
  Points,        // for one: what the turn will bank on average, up to the target
  ExactWin,      // for two: the chance of winning, if both play perfectly from here
  EstimatedWin,  // for more: an estimate of it, from the exact chance against each rival alone
};

Measure measure_for(const Situation& situation);

// The sentence that says that advice is not exact, and what it goes by; empty if it is exact.
std::string caveat(Measure measure);

struct Advice {
  Situation situation;
  Measure measure = Measure::ExactWin;
  std::vector<Choice> choices;  // every legal move, best first; none if the dice are a farkle
  double after_farkle = 0;      // the worth of losing the turn's total

  // For a legal move.
  const Choice& choice_of(const Move& move) const;
};

// Refuses a situation that no game reaches, with the reason.
Status check_situation(const Situation& situation);

// Nothing until the rules are solved, which the first call sets going: solved_game() has the
// progress. One player never has to wait.
std::optional<Advice> advise(const Situation& situation, Resources& resources);

// Each seat's chance of winning between two turns; none for one player. Nothing until solved.
std::optional<std::vector<double>> chances_between_turns(const State& state, Resources& resources);

// Why the first choice is the best, in one sentence. If `played` is a worse move, it is answered.
std::string explain(const Advice& advice, const std::optional<Move>& played = {});

// For the terminal: a line for each move, the reason, and the caveat.
std::string advice_text(const Advice& advice);

}  // namespace chance::farkle
