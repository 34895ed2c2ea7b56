// What the table's deck answers for itself.
#include "games/deck/entry.hpp"

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::deck {
namespace {

std::string dealt_text(const State& state) {
  const std::size_t cards = state.held.size();
  if (state.hand_count() == 1)
    return tr_n("{count} card dealt into 1 hand", "{count} cards dealt into 1 hand", cards);
  return tr_n("{count} card dealt into {hands} hands", "{count} cards dealt into {hands} hands",
              cards, state.hand_count());
}

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    return move_text(*Deck::parse(move), after.position.state<Deck>());
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Deck>();
    const std::string pile =
        state.pile.empty() ? "" : english("\nPile: {card}", card_name(state.pile.back()));
    return english("{hands}{pile}\nDeck: {left}", hands_text(state), pile, cards_left_text(state));
  }

  std::string describe_stage(const Position& position) const override {
    return cards_left_text(position.state<Deck>());
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<Deck>();
    return {.name = tr("Shuffle {number}", state.shuffles + 1),
            .shuffled = format_cards(state.stock)};
  }
};

constexpr Entry the_entry(rules_of<Deck>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

std::vector<std::string> card_names(std::span<const Card> cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(card_name(card));
  return names;
}

std::string move_text(const Move& move, const State& after) {
  using enum Move::Kind;
  switch (move.kind) {
    case Order: return tr("The deck is shuffled");
    case Shuffle:
    case Size:
    case Jokers: return tr("The cards are gathered");
    case Sort: return tr("The hands are sorted");
    case Play:
    case Turn: return tr("{card} to the pile", card_name(after.pile.back()));
    case Take: return tr("{card} to hand {number}", card_name(after.held.back()), move.number);
    case Restock: return tr("The pile becomes the deck");
    case Hide: return tr("The hands are face down");
    case Show: return tr("The hands are face up");
    case ShowOne: return tr("Hand {number} is face up", move.number);
    default: return dealt_text(after);
  }
}

std::string cards_left_text(const State& state) {
  return tr_n("{count} card left", "{count} cards left", state.cards_left());
}

std::string hands_text(const State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.hands.size());
  for (const Cards& hand : state.hands) {
    const std::string cards = state.face_down[lines.size()]
                                  ? english("{cards} face down", hand.size())
                                  : join(card_names(hand), ", ");
    lines.push_back(
        english("Hand {number}: {cards}", lines.size() + 1, hand.empty() ? "empty" : cards));
  }
  return join(lines, "\n");
}

}  // namespace chance::deck
