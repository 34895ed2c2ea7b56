// What War answers for itself.
#include "games/war/entry.hpp"

#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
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
    if (down > 0) parts.push_back(english("[{cards} down]", std::exchange(down, 0)));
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
    if (War::parse(move)->kind == Move::Kind::Order) return tr("The cards are dealt");
    if (!state.taker)
      return state.phase == Phase::Over ? tr("Neither has a card left")
                                        : tr("Won cards are shuffled");
    const std::string battle = grouped(state.battles);
    const std::string& name = after.name(*state.taker);
    return state.wars > 0 ? tr("Battle {number}, a war, goes to {name}", battle, name)
                          : tr("Battle {number} goes to {name}", battle, name);
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<War>();
    std::string text;
    if (state.battles > 0) {
      text = english("Battle {number}: {first} against {second}.", state.battles,
                     laid_text(state.side(0)), laid_text(state.side(1)));
      if (state.taker) {
        const int cards = state.side(0).laid.size() + state.side(1).laid.size();
        text += english(" {name} takes {cards} cards.", now.name(*state.taker), cards);
      }
      text += '\n';
    }
    return text + english("{first} holds {these}, {second} holds {those}.", now.name(0),
                          state.side(0).held(), now.name(1), state.side(1).held());
  }

  std::string describe_stage(const Position& position) const override {
    // Translators: how far a game of War has come, as in "In progress, battle 12".
    return tr("battle {number}", grouped(position.state<War>().battles + 1));
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<War>();
    if (state.phase == Phase::Dealing)
      return {.name = tr("The deal"), .shuffled = format_cards(new_deck())};
    const int seat = War::turn(state).seat;
    return {.name = tr("{name}, shuffle {number} of won cards", before.name(seat),
                       state.side(seat).shuffles + 1),
            .shuffled = format_cards(state.side(seat).won.cards())};
  }
};

constexpr Entry the_entry(rules_of<War>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::war
