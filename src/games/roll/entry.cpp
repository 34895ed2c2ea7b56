// What the table's roll answers for itself.
#include "games/roll/entry.hpp"

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::roll {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view /*move*/) const override {
    const Dice dice = *after.position.state<Roll>().dice;
    return tr("{dice} is {result}", format_faces(dice, " "), outcome_name(classify(dice)));
  }

  std::string describe_position(const Seated& now) const override {
    const auto& dice = now.position.state<Roll>().dice;
    return dice ? roll_text(*dice) : "";
  }

  std::string describe_stage(const Position& position) const override {
    return tr("roll {number}", position.state<Roll>().rolls + 1);
  }

  Luck describe_luck(const Seated& before) const override {
    return {.name = tr("Roll {number}", before.position.state<Roll>().rolls + 1),
            .count = dice_count};
  }
};

constexpr Entry the_entry(rules_of<Roll>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

std::string roll_text(const Dice& dice) {
  return concat(format_faces(dice, " "), '\t', outcome_name(classify(dice)));
}

}  // namespace chance::roll
