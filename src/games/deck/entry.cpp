// What the table's deck answers for itself.
#include "games/deck/entry.hpp"

#include "base/text.hpp"

namespace chance::deck {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    const Move::Kind kind = Deck::parse(move)->kind;
    if (kind == Move::Kind::Order) return "The deck is shuffled";
    if (kind == Move::Kind::Shuffle) return "The cards are gathered";
    if (kind == Move::Kind::Sort) return "The hands are sorted";
    const State& state = after.position.state<Deck>();
    return concat(counted(state.dealt, "card"), " dealt into ",
                  counted(state.hand_count(), "hand"));
  }

  std::string describe_position(const Seated& now) const override {
    return concat(hands_text(now.position.state<Deck>()), "\nDeck: ", describe_stage(now.position));
  }

  std::string describe_stage(const Position& position) const override {
    return counted(position.state<Deck>().cards_left(), "card") + " left";
  }

  Luck describe_luck(const Seated& before) const override {
    return {.name = concat("Shuffle ", before.position.state<Deck>().shuffles + 1),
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

std::string hands_text(const State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.hands.size());
  for (const Cards& hand : state.hands) {
    lines.push_back(concat("Hand ", lines.size() + 1, ": ",
                           hand.empty() ? "empty" : join(card_names(hand), ", ")));
  }
  return join(lines, "\n");
}

}  // namespace chance::deck
