// What the game of 21 answers for itself.
#include "games/twenty_one/entry.hpp"

#include "base/message.hpp"
#include "games/twenty_one/strategy.hpp"

namespace chance::twenty_one {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const auto [kind, number] = *TwentyOne::parse(move);
    return kind == Move::Kind::Start ? tr("{name} starts", after.name(number - 1))
                                     : tr("{name} adds {number}", after.name(seat), number);
  }

  std::string describe_position(const Seated& now) const override {
    return english("The current number is: {number}", now.position.state<TwentyOne>().number());
  }

  std::string describe_stage(const Position& position) const override {
    // Translators: how far a game of 21 has come, as in "In progress, at 12".
    return tr("at {number}", position.state<TwentyOne>().number());
  }

  Luck describe_luck(const Seated& /*before*/) const override {
    return {.name = tr("The player who starts"), .sides = duel::seats};
  }

  std::optional<std::string> choose(const Position& position, std::string_view level,
                                    Resources& /*resources*/, ByteSource& source) const override {
    return TwentyOne::format(bot_move(position.state<TwentyOne>(), level, source));
  }

  std::string hint(const Position& position, Resources& /*resources*/) const override {
    return twenty_one::hint(position.state<TwentyOne>());
  }
};

constexpr Entry the_entry(rules_of<TwentyOne>);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::twenty_one
