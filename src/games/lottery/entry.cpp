// What the lottery answers for itself.
#include "games/lottery/entry.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::lottery {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const auto [kind, number] = *Lottery::parse(move);
    return kind == Move::Kind::Flip
               ? tr("The coin shows {side}", number)
               : tr("{name} calls flip {number}", after.name(seat), grouped(number));
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Lottery>();
    if (state.called == 0) return english("On which flip will the first 1 come?");
    std::string text =
        english("Called flip {number}, a chance of {odds}.\nFlips:", grouped(state.called),
                odds_text(state.called));
    for (int flip = 1; flip <= state.flips; ++flip) text += concat(' ', state.side_of(flip));
    return state.finished() ? concat(text, '\n', explain(state)) : text;
  }

  std::string describe_stage(const Position& position) const override {
    // Translators: how far a game has come, as in "In progress, flip 3".
    return tr("flip {number}", position.state<Lottery>().flips + 1);
  }

  Luck describe_luck(const Seated& before) const override {
    return {.name = tr("Flip {number}", before.position.state<Lottery>().flips + 1),
            .sides = 2,
            .lowest = 0};
  }
};

constexpr Entry the_entry(rules_of<Lottery>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::lottery
