// Editing a turn, and replaying the game with it.
#include "app/yahtzee/turn_correction.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace chance::app {

using yahtzee::Box;
using yahtzee::Move;
using yahtzee::Yahtzee;

TurnCorrection::TurnCorrection(const Match& match, int seat, Box box)
    : at_choice_(restarted(match.state<Yahtzee>())), box_(box) {
  std::size_t made = 0;
  for (const std::string& text : match.record().moves) {
    const Move move = *Yahtzee::parse(text);
    if (at_choice_.seat == seat && move == Move::score(box)) return;
    expect_ok(Yahtzee::apply(at_choice_, move));
    ++made;
    if (move.kind == Move::Kind::Roll) {
      rolls_.push_back({at_choice_.dice});
    } else if (move.kind == Move::Kind::Keep) {
      rolls_.back().kept = at_choice_.kept;
    } else {
      rolls_.clear();
      first_move_ = made;
    }
  }
  assert(false);
}

yahtzee::State TurnCorrection::state() const {
  yahtzee::State state = at_choice_;
  state.dice = dice_missing() == 0 ? rolls_.back().dice : Dice{};
  return state;
}

int TurnCorrection::dice_missing() const {
  std::ptrdiff_t most = 0;
  for (const Roll& roll : rolls_) most = std::max(most, std::ranges::count(roll.dice, 0));
  return static_cast<int>(most);
}

void TurnCorrection::set_die(std::size_t roll, std::size_t place, Face face) {
  while (roll > 0 && rolls_[roll - 1].kept[place]) --roll;
  do {
    rolls_[roll].dice[place] = face;
  } while (rolls_[roll++].kept[place]);
}

void TurnCorrection::enter(std::size_t roll, Face face) {
  const Dice& dice = rolls_[roll].dice;
  if (std::ranges::count(dice, 0) == 0) {
    for (std::size_t place = 0; place < dice.size(); ++place) take_back(roll, place);
  }
  set_die(roll, static_cast<std::size_t>(std::ranges::find(dice, 0) - dice.begin()), face);
}

bool TurnCorrection::toggle_kept(std::size_t roll, std::size_t place) {
  assert(roll + 1 < rolls_.size());
  yahtzee::DiceMask& kept = rolls_[roll].kept;
  if (!kept[place] && std::ranges::count(kept, false) == 1) return false;
  kept[place] = !kept[place];
  set_die(roll, place, rolls_[roll].dice[place]);
  return true;
}

std::vector<Move> TurnCorrection::moves(Box box) const {
  std::vector<Move> moves;
  yahtzee::DiceMask held{};
  for (const Roll& roll : rolls_) {
    std::vector<Face> thrown;
    for (std::size_t place = 0; place < held.size(); ++place) {
      if (!held[place]) thrown.push_back(roll.dice[place]);
    }
    held = roll.kept;
    moves.push_back(Move::roll(thrown));
    moves.push_back(Move::keep(roll.dice, held));
  }
  moves.back() = Move::score(box);
  return moves;
}

Status TurnCorrection::apply(GameSession& session, Box box) const {
  const Match& match = session.match();
  if (!match.kind().correctable) return refuse("Only a game with real dice can be corrected.");
  if (dice_missing() > 0) return refuse("Enter the missing dice first.");
  // The turn has as many moves as before, so the session's draft still lines up.
  Record record = match.record();
  std::size_t index = first_move_;
  for (const Move& move : moves(box)) record.moves[index++] = Yahtzee::format(move);

  yahtzee::State state = restarted(at_choice_);
  for (const std::string& text : record.moves) {
    const Move move = *Yahtzee::parse(text);
    if (const Status made = Yahtzee::apply(state, move); !made) {
      return refuse("{name}’s move in round {round}, {move}, would not be legal. {reason}",
                    match.display_name(state.seat), state.round, describe(state.variant(), move),
                    made.error().message);
    }
  }
  session.correct(*Match::open(match.rules(), std::move(record)));
  return {};
}

}  // namespace chance::app
