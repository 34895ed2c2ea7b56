// The rules of War. A battle can stop for a shuffle at any card, so `fight` picks up from the
// state.
#include "games/war/war.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"

namespace chance::war {
namespace {

using Kind = Move::Kind;

// Player 1 lays first, so player 2 shuffles only once player 1 owes nothing.
int shuffling_seat(const State& state) { return state.side(0).owed > 0 ? 0 : 1; }

// Lays the cards that are owed, the last face up. False if the draw pile runs out first.
bool lay(Side& side) {
  for (; side.owed > 0; --side.owed) {
    if (side.draw.empty()) return false;
    if (side.owed == 1) side.face_up |= std::uint64_t{1} << side.laid.size();
    side.laid.add(side.draw.take());
  }
  return true;
}

void award(State& state, int seat) {
  for (const Side& side : state.sides) state.side(seat).won.add(side.laid.cards());
  state.taker = seat;
  state.phase = state.side(duel::other(seat)).held() == 0 ? Phase::Over : Phase::Ready;
}

// Ends the game after a tie that at least one player has no card to answer.
void end_unanswered(State& state) {
  if (state.side(0).held() > 0 || state.side(1).held() > 0) {
    award(state, state.side(0).held() > 0 ? 0 : 1);
    return;
  }
  for (Side& side : state.sides) side.won.add(side.laid.cards());
  state.phase = Phase::Over;
}

void fight(State& state) {
  auto& [first, second] = state.sides;
  while (lay(first) && lay(second)) {
    const int lead = strength(first.laid.top()) - strength(second.laid.top());
    if (lead != 0) {
      award(state, lead > 0 ? 0 : 1);
      return;
    }
    ++state.wars;
    if (first.held() == 0 || second.held() == 0) {
      end_unanswered(state);
      return;
    }
    for (Side& side : state.sides) side.owed = std::min(state.cards_down + 1, side.held());
  }
  state.phase = Phase::Shuffling;
}

void stack(Pile& pile, std::span<const Card> from_top) {
  for (std::size_t index = from_top.size(); index-- > 0;) pile.add(from_top[index]);
}

Status deal(State& state, const Pile& deck) {
  if (state.phase != Phase::Dealing) return refuse("The cards have already been dealt.");
  if (!same_cards(deck.cards(), new_deck())) {
    return refuse("The deck must hold each of the 52 cards once.");
  }
  // From the bottom, so that the first card dealt to a player is the first they turn up.
  for (std::size_t index = deck_size; index-- > 0;) {
    state.sides[index % duel::seats].draw.add(deck.cards()[index]);
  }
  state.phase = Phase::Ready;
  return {};
}

Status begin_battle(State& state) {
  if (state.phase != Phase::Ready) return refuse("Cards must be shuffled first.");
  ++state.battles;
  state.wars = 0;
  state.taker.reset();
  for (Side& side : state.sides) {
    side.laid.clear();
    side.face_up = 0;
    side.owed = 1;
  }
  fight(state);
  return {};
}

Status restock(State& state, const Pile& shuffled) {
  if (state.phase != Phase::Shuffling) return refuse("No player's won cards are due a shuffle.");
  Side& side = state.side(shuffling_seat(state));
  if (!same_cards(shuffled.cards(), side.won.cards())) {
    return refuse("The shuffle must hold exactly the cards that player {number} has won: {cards}.",
                  shuffling_seat(state) + 1, format_cards(side.won.cards()));
  }
  stack(side.draw, shuffled.cards());
  side.won.clear();
  ++side.shuffles;
  fight(state);
  return {};
}

}  // namespace

State War::start(const Setup& setup) {
  State state;
  if (setup.option("down") == "1") state.cards_down = 1;
  return state;
}

Turn War::turn(const State& state) {
  switch (state.phase) {
    case Phase::Dealing: return Turn::chance();
    case Phase::Ready: return Turn::player(0);
    case Phase::Shuffling: return Turn::chance(shuffling_seat(state));
    case Phase::Over: break;
  }
  return Turn::over();
}

std::vector<Move> War::legal_moves(const State& state) {
  return std::vector<Move>(state.phase == Phase::Ready ? 1 : 0);
}

Status War::apply(State& state, const Move& move) {
  if (state.phase == Phase::Over) return refuse("The game is over.");
  if (move.kind == Kind::Battle) return begin_battle(state);
  return move.kind == Kind::Order ? deal(state, move.cards) : restock(state, move.cards);
}

std::string War::chance_label(const State& state) {
  if (state.phase == Phase::Dealing) return "war:deal";
  const int seat = shuffling_seat(state);
  return concat("war:", seat + 1, ':', state.side(seat).shuffles + 1);
}

Move War::sample(const State& state, ByteSource& source) {
  if (state.phase == Phase::Dealing) return {Kind::Order, Pile(shuffled_deck(source))};
  Move move{Kind::Shuffle, state.side(shuffling_seat(state)).won};
  shuffle(move.cards.cards(), source);
  return move;
}

Result<Move> War::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "battle" && argument.empty()) return Move{};
  if (verb != "order" && verb != "shuffle") return unknown_move(text, "battle");
  const auto cards = parse_cards(argument);
  if (!cards) return cards.error();
  if (cards->size() > deck_size) return refuse("There are 52 cards, not {number}.", cards->size());
  return Move{verb == "order" ? Kind::Order : Kind::Shuffle, Pile(*cards)};
}

std::string War::format(const Move& move) {
  if (move.kind == Kind::Battle) return "battle";
  return concat(move.kind == Kind::Order ? "order " : "shuffle ", format_cards(move.cards.cards()));
}

}  // namespace chance::war
