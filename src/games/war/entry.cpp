// What War answers for itself.
#include "games/war/entry.hpp"

#include <utility>

#include "base/locale.hpp"
#include "base/text.hpp"

namespace chance::war {
namespace {

// "7H [3 down] QS".
std::string laid_text(const Side& side) {
  std::vector<std::string> parts;
  int down = 0;
  for (int index = 0; index < side.laid.size(); ++index) {
    if (!side.is_face_up(index)) {
      ++down;
      continue;
    }
    if (down > 0) parts.push_back(concat('[', std::exchange(down, 0), " down]"));
    parts.push_back(format_cards(side.laid.cards().subspan(static_cast<std::size_t>(index), 1)));
  }
  return join(parts, " ");
}

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    const State& state = after.position.state<War>();
    if (War::parse(move)->kind == Move::Kind::Order) return "The cards are dealt";
    if (!state.taker)
      return state.phase == Phase::Over ? "Neither has a card left" : "Won cards are shuffled";
    return concat("Battle ", grouped(state.battles), state.wars > 0 ? ", a war," : "", " goes to ",
                  after.name(*state.taker));
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<War>();
    std::string text;
    if (state.battles > 0) {
      text = concat("Battle ", state.battles, ": ", laid_text(state.side(0)), " against ",
                    laid_text(state.side(1)), ".");
      if (state.taker) {
        const int cards = state.side(0).laid.size() + state.side(1).laid.size();
        text += concat(' ', now.name(*state.taker), " takes ", cards, " cards.");
      }
      text += '\n';
    }
    return concat(text, now.name(0), " holds ", state.side(0).held(), ", ", now.name(1), " holds ",
                  state.side(1).held(), ".");
  }

  std::string describe_stage(const Position& position) const override {
    return concat("battle ", grouped(position.state<War>().battles + 1));
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<War>();
    if (state.phase == Phase::Dealing)
      return {.name = "The deal", .shuffled = format_cards(new_deck())};
    const int seat = War::turn(state).seat;
    return {.name = concat(before.name(seat), ", shuffle ", state.side(seat).shuffles + 1,
                           " of won cards"),
            .shuffled = format_cards(state.side(seat).won.cards())};
  }
};

constexpr Entry the_entry(rules_of<War>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::war
