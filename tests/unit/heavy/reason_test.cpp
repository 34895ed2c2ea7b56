// The coach's reasons: their words in known positions, and their figures against simulation.
#include "games/yahtzee/coach/reason.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::solved_table;

BoxSet boxes(std::initializer_list<Box> list) {
  BoxSet set;
  for (const Box box : list) set = set.with(box);
  return set;
}

std::string why(const Standing& standing, std::string_view dice, int rolls_left,
                std::string_view played = {}) {
  const Situation situation{RuleSet::Forced, standing, *parse_dice(dice), rolls_left};
  const Table& table = solved_table(RuleSet::Forced);
  return explain(table, situation, advise(table, situation),
                 played.empty() ? std::nullopt : std::optional(*Yahtzee::parse(played)));
}

// Plays on from a move with rolled dice, sharing nothing with the forecast.
class Playout {
 public:
  Playout(const Table& table, const Situation& situation, ByteSource& source)
      : table_(table),
        situation_(situation),
        plan_(situation.rules, situation.standing, table),
        source_(source) {}

  TurnEnd turn(const Move& move) const { return finish(plan_, situation_, move); }

  double worth(const TurnEnd& end) const {
    return end.award.total() + table_.to_come(situation_.standing.after(end.box, end.award.points));
  }

  // The points of the turns that follow.
  int rest_of_game(Standing standing) const {
    int points = 0;
    while (!standing.open.empty()) {
      const TurnPlan plan(situation_.rules, standing, table_);
      const TurnEnd end = finish(plan, {situation_.rules, standing, {}, rolls_per_turn}, Move{});
      points += end.award.total();
      standing = standing.after(end.box, end.award.points);
    }
    return points;
  }

  // One sample of the figure that this kind of reason gives for a move.
  double figure(const Reason& reason, const Move& move) const {
    const TurnEnd end = turn(move);
    Standing next = situation_.standing.after(end.box, end.award.points);
    switch (reason.kind) {
      case Reason::Kind::Risks: return worth(end) < worth(turn(reason.best)) - tie_points ? 1 : 0;
      case Reason::Kind::TurnPoints: return end.award.points + end.award.yahtzee_bonus;
      case Reason::Kind::SavedBox: return rest_of_game(next);
      case Reason::Kind::Bonus: break;
      default: return reason.goal.met_by(end) ? 1 : 0;
    }
    const int with_bonus = end.award.upper_bonus + rest_of_game(next);
    next.upper = upper_target;
    return with_bonus - rest_of_game(next);
  }

 private:
  TurnEnd finish(const TurnPlan& plan, Situation at, Move move) const {
    while (move.kind == Move::Kind::Keep) {
      at.dice = move.dice;
      for (std::size_t die = move.count; die < dice_count; ++die) at.dice[die] = roll_die(source_);
      move = plan.best(at.dice, --at.rolls_left);
    }
    const Frequencies dice = frequencies(at.dice);
    return {dice, move.box, *preview(at.rules, at.standing, dice, move.box)};
  }

  const Table& table_;
  Situation situation_;
  TurnPlan plan_;
  ByteSource& source_;
};

void check_figure(const Playout& playout, const Reason& reason, const Move& move, double figure) {
  const bool whole_games =
      reason.kind == Reason::Kind::SavedBox || reason.kind == Reason::Kind::Bonus;
  const int trials = whole_games ? 400 : 3000;
  double sum = 0;
  double squares = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const double seen = playout.figure(reason, move);
    sum += seen;
    squares += seen * seen;
  }
  const double mean = sum / trials;
  const double error = std::sqrt(std::max(0.0, squares / trials - mean * mean) / trials);
  CHECK(std::abs(mean - figure) <= 4.5 * error + 0.002);
}

// The best move against one of the next few, at each choice of some games.
std::vector<Reason> reasons_of_games(RuleSet rules, int games, ByteSource& source) {
  const Table& table = solved_table(rules);
  std::vector<Reason> reasons;
  for (int game = 0; game < games; ++game) {
    for (State state = new_game(rules); !state.finished();) {
      expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, source)));
      const auto ranking = advise(table, state.situation());
      if (const int others = std::min(static_cast<int>(ranking.size()) - 1, 4); others > 0) {
        const RankedMove& other = ranking[1 + static_cast<std::size_t>(source.below(others))];
        reasons.push_back(find_reason(table, state.situation(), ranking[0].move, other.move));
        // So the forecasts add up to what the solver says.
        CHECK(std::abs(reasons.back().loss - other.loss) < 2 * tie_points);
      }
      expect_ok(Yahtzee::apply(state, *bot_move(state, "skilled", nullptr)));
    }
  }
  return reasons;
}

TEST_CASE("a reason names the draw, the bonus or the box that makes the difference") {
  const Standing straight_left{BoxSet::of(Box::LargeStraight), 63};
  CHECK(why(straight_left, "23455", 2, "keep 235") ==
        "It makes a Large Straight 56% of the time, against 28% for keeping 2 3 5.");
  CHECK(why({}, "13456", 1, "score small-straight") ==
        "It makes a Large Straight 17% of the time, and can never do worse than 30 in Small "
        "Straight.");
  CHECK(why({}, "12226", 2, "keep 1222") ==
        "With one more die to roll, it makes a Yahtzee 9.0% of the time, against 4.6% for keeping "
        "1 2 2 2.");
  CHECK(why({}, "11111", 1, "keep 1111") ==
        "It takes a sure 50; keeping 1 1 1 1 ends worse 83% of the time.");
  CHECK(why({boxes({Box::Fives, Box::LargeStraight}), 50}, "11135", 0) ==
        "It keeps the upper bonus alive; 5 in Fives would put it out of reach.");
  CHECK(why({boxes({Box::Fours, Box::Yahtzee}), 52}, "13444", 0) ==
        "It earns the upper bonus of 35 now, which 0 in Yahtzee does not.");
  // Played for alone, Chance averages 23.33 and Yahtzee 2.30.
  CHECK(why({boxes({Box::Chance, Box::Yahtzee}), 63}, "11235", 0) ==
        "It scores 12 less now, but saving Chance is worth 21.0 more than saving Yahtzee.");
}

TEST_CASE("moves that nothing separates are called close, and a forced move needs no reason") {
  const Standing straight_left{BoxSet::of(Box::LargeStraight), 63};
  CHECK(why(straight_left, "13346", 1).starts_with("It is a tie: "));
  CHECK(why({}, "22334", 1, "keep 33") == "It is close: keeping 3 3 is only 0.1 points behind.");
  CHECK(why(straight_left, "13346", 0).empty());
}

TEST_CASE("a move that is best only for winning says what it gives up, and for what") {
  const Situation behind{
      RuleSet::Forced, {boxes({Box::LargeStraight, Box::Yahtzee}), 63}, {2, 3, 4, 4, 4}, 2};
  const std::string sentence =
      reason_sentence(find_reason(solved_table(behind.rules), behind, *Yahtzee::parse("keep 444"),
                                  *Yahtzee::parse("keep 234")));
  CAPTURE(sentence);
  CHECK(sentence.starts_with("It gives up "));
  CHECK(sentence.find("makes a Yahtzee 7.7% of the time") != std::string::npos);
}

TEST_CASE("every kind of reason's figures are what simulation finds") {
  for (const RuleSet rules : {RuleSet::Forced, RuleSet::Yatzy}) {
    SeedStream source(*Seed::parse("reasons"), rule_set_id(rules));
    std::map<std::pair<Reason::Kind, Goal::Kind>, int> checked;
    for (const Reason& reason : reasons_of_games(rules, 12, source)) {
      const std::string sentence = reason_sentence(reason);
      CAPTURE(sentence);
      CHECK(sentence.size() <= 135);
      // Whole games are simulated only where they are short.
      const bool late = reason.situation.standing.open.size() <= 6;
      if (reason.kind == Reason::Kind::Close || (reason.kind >= Reason::Kind::SavedBox && !late) ||
          ++checked[{reason.kind, reason.goal.kind}] > 3) {
        continue;
      }
      const Playout playout(solved_table(rules), reason.situation, source);
      check_figure(playout, reason, reason.best, reason.best_figure);
      check_figure(playout, reason, reason.other, reason.other_figure);
      const double sure = playout.worth(playout.turn(reason.other));
      for (int trial = 0; reason.free_roll && trial < 200; ++trial) {
        CHECK(playout.worth(playout.turn(reason.best)) > sure - tie_points);
      }
    }
    CHECK(checked.size() >= 8);
  }
}

}  // namespace
}  // namespace chance::yahtzee
