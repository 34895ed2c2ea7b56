// What Pig answers for itself.
#include "games/pig/entry.hpp"

#include "base/text.hpp"

namespace chance::pig {
namespace {

// It knows a win when it has one, and otherwise holds on a whim, one time in three.
bool easy_bot_holds(Totals totals, ByteSource& source) {
  return totals.own + totals.turn_total >= goal || source.below(3) == 0;
}

std::string advice(Chances chances) {
  // Enough decimals to show which is more.
  int decimals = 1;
  const auto share = [&](double chance) { return fixed(100 * chance, decimals) + '%'; };
  while (decimals < 3 && share(chances.roll) == share(chances.hold)) ++decimals;
  if (chances.says_hold()) {
    return concat("Hold wins ", share(chances.hold), " of games; Roll, ", share(chances.roll), '.');
  }
  return concat("Roll wins ", share(chances.roll), " of games; Hold, ", share(chances.hold), '.');
}

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const State& state = after.position.state<Pig>();
    const auto [kind, face] = *Pig::parse(move);
    const std::string& name = after.name(seat);
    if (kind == Move::Kind::Roll) return name + " rolls";
    if (kind == Move::Kind::Hold) {
      return concat(name, " holds ", total_of(state.last_rolls()), ", and has ",
                    state.banked[seat]);
    }
    if (face == losing_face) return name + " gets a 1, and scores nothing";
    return concat(name, " gets a ", face, ", for ", total_of(state.rolls), " this turn");
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Pig>();
    std::vector<std::string> lines;
    for (int seat = 0; seat < duel::seats; ++seat) {
      const std::vector<Face>& last = state.earlier_rolls[seat];
      lines.push_back(
          concat(now.name(seat), ": ", state.banked[seat],
                 last.empty() ? "" : concat(" (last turn: ", format_faces(last, " "), ')')));
    }
    if (!state.rolls.empty()) {
      lines.push_back(
          concat("This turn: ", format_faces(state.rolls, " + "), " = ", total_of(state.rolls)));
    }
    return join(lines, "\n");
  }

  std::string describe_stage(const Position& position) const override {
    const State& state = position.state<Pig>();
    return concat(state.banked[0], " to ", state.banked[1]);
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<Pig>();
    return {concat(before.name(state.seat()), ", turn ", state.round(), ", roll ",
                   state.rolls.size() + 1)};
  }

  std::optional<std::string> choose(const Position& position, std::string_view level,
                                    Resources& resources, ByteSource& source) const override {
    const Totals totals = position.state<Pig>().totals();
    const auto move = [](bool holds) {
      return Pig::format({holds ? Move::Kind::Hold : Move::Kind::Roll});
    };
    if (totals.turn_total == 0) return move(false);
    if (level != duel::perfect_bot) return move(easy_bot_holds(totals, source));
    const Strategy* const strategy = load_strategy(resources);
    if (strategy == nullptr) return std::nullopt;
    return move(strategy->chances(totals).says_hold());
  }

  std::string hint(const Position& position, Resources& resources) const override {
    const Strategy* const strategy = load_strategy(resources);
    if (strategy == nullptr) return {};
    const Totals totals = position.state<Pig>().totals();
    const Chances chances = strategy->chances(totals);
    if (totals.turn_total > 0) return advice(chances);
    return concat("Roll. Perfect play wins ", fixed(100 * chances.roll, 1),
                  "% of games from here.");
  }

  std::optional<Solution> solve(const Position& /*start*/, Resources& resources) const override {
    const Strategy* const strategy = load_strategy(resources);
    if (strategy == nullptr) return std::nullopt;
    return Solution{"first_player_wins", strategy->at_start(0, 0), 7};
  }
};

constexpr Entry the_entry(rules_of<Pig>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::pig
