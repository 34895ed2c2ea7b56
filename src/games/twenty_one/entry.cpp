// What the game of 21 answers for itself.
#include "games/twenty_one/entry.hpp"

#include "base/text.hpp"
#include "games/twenty_one/strategy.hpp"

namespace chance::twenty_one {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const auto [kind, number] = *TwentyOne::parse(move);
    return kind == Move::Kind::Start ? after.name(number - 1) + " starts"
                                     : concat(after.name(seat), " adds ", number);
  }

  std::string describe_position(const Seated& now) const override {
    return concat("The current number is: ", now.position.state<TwentyOne>().number());
  }

  std::string describe_stage(const Position& position) const override {
    return concat("at ", position.state<TwentyOne>().number());
  }

  Luck describe_luck(const Seated& /*before*/) const override {
    return {.name = "The player who starts", .sides = duel::seats};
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
