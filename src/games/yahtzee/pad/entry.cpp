// What the score pad answers for itself.
#include "games/yahtzee/entry.hpp"

#include "base/message.hpp"
#include "games/yahtzee/pad/pad.hpp"
#include "games/yahtzee/scorecard_text.hpp"

namespace chance::yahtzee {
namespace {

class PadEntry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  // Anyone's cell may be written on anyone's turn, so the move says whose it is.
  std::string describe_move(const Seated& after, int /*seat*/,
                            std::string_view move) const override {
    const PadMove made = *Pad::parse(move);
    const std::string& name = after.name(made.seat);
    const Message box = line_name(variant_of(after.position.state<Pad>().rules), made.box);
    if (!made.points) return tr("{name} clears {box}", name, box);
    return tr("{name} scores {points} in {box}", name, *made.points, box);
  }

  std::string describe_position(const Seated& now) const override {
    return scorecard_text(now.position.state<Pad>().as_game(), now.names);
  }

  std::string describe_stage(const Position& position) const override {
    return tr("round {number}", position.state<Pad>().as_game().round);
  }

  Luck describe_luck(const Seated& /*before*/) const override { return {}; }

  bool records_choices(const Position& /*position*/) const override { return false; }

  std::string_view counts_as(const Position& position) const override {
    return variant_of(position.state<Pad>().rules).game;
  }
};

constexpr PadEntry the_pad_entry(rules_of<Pad>);

}  // namespace

const GameEntry& pad_entry() { return the_pad_entry; }

}  // namespace chance::yahtzee
