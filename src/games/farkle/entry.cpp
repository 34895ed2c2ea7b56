// What Farkle answers for itself.
#include "games/farkle/entry.hpp"

#include "base/locale.hpp"
#include "games/farkle/coach/advice.hpp"
#include "games/farkle/coach/bots.hpp"
#include "games/farkle/experiment.hpp"
#include "games/farkle/rules/farkle.hpp"
#include "games/farkle/solver/solve_job.hpp"

namespace chance::farkle {
namespace {

// For the terminal: "1 5 5 2 3 6, kept 1 5; 2 2 3 4".
std::string rolls_text(std::span<const Roll> rolls) {
  std::vector<std::string> parts;
  for (const Roll& roll : rolls) {
    parts.push_back(
        format_faces(roll.dice, " ") +
        (roll.kept.empty() ? "" : english(", kept {dice}", format_faces(roll.kept, " "))));
  }
  return join(parts, "; ");
}

std::string score_line(const State& state, int seat, const std::string& name) {
  const std::vector<Roll>& last = state.earlier_rolls[seat];
  std::string score = concat(name, ": ", state.banked[seat]);
  if (last.empty()) return score;
  return english(
      "{score} (last turn: {rolls}; {end})", score, rolls_text(last),
      is_farkle(last) ? english("a farkle") : english("banked {points}", total_of(last)));
}

std::string describe_dice(const State& after, const std::string& name, const Move& move) {
  const std::string dice = format_faces(move.dice, " ");
  if (after.phase == Phase::Keeping) return tr("{name} rolls {dice}", name, dice);
  const int lost = total_of(after.last_rolls());
  // Translators: a farkle is a roll in which nothing scores. The game is named after it.
  if (lost == 0) return tr("{name} rolls {dice}: a farkle", name, dice);
  return tr("{name} rolls {dice}: a farkle, which loses {points}", name, dice, grouped(lost));
}

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const State& state = after.position.state<Farkle>();
    const Move made = *Farkle::parse(move);
    const std::string& name = after.name(seat);
    if (made.kind == Move::Kind::Dice) return describe_dice(state, name, made);
    if (made.kind == Move::Kind::Roll) {
      return tr_n("{name} rolls on with {count} die", "{name} rolls on with {count} dice",
                  state.dice_left(), name);
    }
    if (made.kind == Move::Kind::Bank) {
      return tr("{name} banks {points}, and has {score}", name,
                grouped(total_of(state.last_rolls())), grouped(state.banked[seat]));
    }
    const std::string dice = format_faces(made.dice, " ");
    const std::string total = grouped(state.turn_total());
    if (state.rolls.back().is_hot()) {
      // Translators: hot dice is when all six dice have scored, and may be rolled again.
      return tr("{name} keeps {dice}: hot dice, and {points} this turn", name, dice, total);
    }
    return tr("{name} keeps {dice}, for {points} this turn", name, dice, total);
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Farkle>();
    std::vector<std::string> lines;
    lines.reserve(state.banked.size());
    for (int seat = 0; seat < state.players(); ++seat) {
      lines.push_back(score_line(state, seat, now.name(seat)));
    }
    if (state.finished()) return join(lines, "\n");
    if (state.closer) {
      lines.push_back(english("Last turn: {score} must be beaten.", state.banked[state.leader]));
    }
    if (state.turn_total() > 0) lines.push_back(english("This turn: {total}", state.turn_total()));
    lines.push_back(state.phase == Phase::Keeping
                        ? english("Dice: {dice}", format_faces(state.rolls.back().dice, " "))
                        : english("Dice to roll: {count}", state.dice_left()));
    return join(lines, "\n");
  }

  std::string describe_stage(const Position& position) const override {
    const State& state = position.state<Farkle>();
    return state.closer ? tr("the last round") : tr("round {number}", state.round());
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<Farkle>();
    return {.name = tr("{name}, turn {turn}, roll {roll}", before.name(state.seat()), state.round(),
                       state.rolls.size() + 1),
            .count = state.dice_left()};
  }

  std::optional<std::string> choose(const Position& position, std::string_view level,
                                    Resources& resources, ByteSource& source) const override {
    const auto move = bot_move(position.state<Farkle>().situation(), level, resources, source);
    return move ? std::optional(Farkle::format(*move)) : std::nullopt;
  }

  std::string hint(const Position& position, Resources& resources) const override {
    const auto advice = advise(position.state<Farkle>().situation(), resources);
    return advice ? advice_text(*advice) : "";
  }

  std::optional<Solution> solve(const Position& start, Resources& resources) const override {
    const auto strategy = load_strategy(resources, start.state<Farkle>().rules);
    if (!strategy) return std::nullopt;
    return Solution{"first_player_wins", strategy->at_start(0, 0), 7};
  }
};

constexpr Entry the_entry(rules_of<Farkle>, &experiment);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::farkle
