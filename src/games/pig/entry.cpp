// What Pig answers for itself.
#include "games/pig/entry.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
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
  const auto share = [&](double chance) { return percent(chance, decimals); };
  while (decimals < 3 && share(chances.roll) == share(chances.hold)) ++decimals;
  if (chances.says_hold()) {
    return tr("Hold wins {better} of games; Roll, {worse}.", share(chances.hold),
              share(chances.roll));
  }
  return tr("Roll wins {better} of games; Hold, {worse}.", share(chances.roll),
            share(chances.hold));
}

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const State& state = after.position.state<Pig>();
    const auto [kind, face] = *Pig::parse(move);
    const std::string& name = after.name(seat);
    if (kind == Move::Kind::Roll) return tr("{name} rolls", name);
    if (kind == Move::Kind::Hold) {
      return tr("{name} holds {points}, and has {total}", name, total_of(state.last_rolls()),
                state.banked[seat]);
    }
    if (face == losing_face) return tr("{name} gets a 1, and scores nothing", name);
    return tr("{name} gets a {face}, for {points} this turn", name, face, total_of(state.rolls));
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Pig>();
    std::vector<std::string> lines;
    for (int seat = 0; seat < duel::seats; ++seat) {
      const std::vector<Face>& last = state.earlier_rolls[seat];
      lines.push_back(
          concat(now.name(seat), ": ", state.banked[seat],
                 last.empty() ? "" : english(" (last turn: {dice})", format_faces(last, " "))));
    }
    if (!state.rolls.empty()) {
      lines.push_back(english("This turn: {dice} = {points}", format_faces(state.rolls, " + "),
                              total_of(state.rolls)));
    }
    return join(lines, "\n");
  }

  std::string describe_stage(const Position& position) const override {
    const State& state = position.state<Pig>();
    return tr_in("score", "{first} to {second}", state.banked[0], state.banked[1]);
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<Pig>();
    return {tr("{name}, turn {turn}, roll {roll}", before.name(state.seat()), state.round(),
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
    return tr("Roll. Perfect play wins {share} of games from here.", percent(chances.roll, 1));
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
