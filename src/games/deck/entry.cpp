// What the table's deck answers for itself.
#include "games/deck/entry.hpp"

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::deck {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    const Move::Kind kind = Deck::parse(move)->kind;
    if (kind == Move::Kind::Order) return tr("The deck is shuffled");
    if (kind == Move::Kind::Shuffle) return tr("The cards are gathered");
    if (kind == Move::Kind::Sort) return tr("The hands are sorted");
    const State& state = after.position.state<Deck>();
    if (state.hand_count() == 1) {
      return tr_n("{count} card dealt into 1 hand", "{count} cards dealt into 1 hand", state.dealt);
    }
    return tr_n("{count} card dealt into {hands} hands", "{count} cards dealt into {hands} hands",
                state.dealt, state.hand_count());
  }

  std::string describe_position(const Seated& now) const override {
    return english("{hands}\nDeck: {left}", hands_text(now.position.state<Deck>()),
                   describe_stage(now.position));
  }

  std::string describe_stage(const Position& position) const override {
    return cards_left_text(position.state<Deck>());
  }

  Luck describe_luck(const Seated& before) const override {
    return {.name = tr("Shuffle {number}", before.position.state<Deck>().shuffles + 1),
            .shuffled = format_cards(new_deck())};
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

std::string cards_left_text(const State& state) {
  return tr_n("{count} card left", "{count} cards left", state.cards_left());
}

std::string hands_text(const State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.hands.size());
  for (const Cards& hand : state.hands) {
    lines.push_back(english("Hand {number}: {cards}", lines.size() + 1,
                            hand.empty() ? "empty" : join(card_names(hand), ", ")));
  }
  return join(lines, "\n");
}

}  // namespace chance::deck
