// Reads the coach's reasons as a player would, phrase by phrase, and checks each claim on paper. A
// phrase that is not listed here fails, so a new wording cannot go unchecked.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/coach/temptation.hpp"
#include "games/yahtzee/winning/endgame.hpp"
#include "support/duels.hpp"
#include "support/turn_on_paper.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::Range;

// One reason, and what is needed to check it.
struct Reading {
  const Strategy& strategy;
  const Situation& at;
  RankedMove best;
  RankedMove other;
  test::TurnOnPaper paper{strategy, at};
  std::vector<std::string> holes = {};  // of the phrase in hand
  std::string goal = {};                // the latest to be named

  Award award(const Move& move) const {
    REQUIRE(move.kind == Move::Kind::Score);
    return *preview(at.rules, at.standing, frequencies(at.dice), move.box);
  }

  std::string name(const Move& move) const {
    if (move.kind == Move::Kind::Keep) {
      return move.count == 0 ? "rerolling all" : "keeping " + format_faces(move.faces(), " ");
    }
    return score(move, " in " + box(move));
  }

  std::string score(const Move& move, const std::string& place = "") const {
    return concat(award(move).points, place,
                  award(move).upper_bonus > 0 ? " plus the upper bonus" : "");
  }

  static std::string box(const Move& move) { return ascii_lower(box_name(move.box)); }
  Standing after(const Move& move) const { return at.standing.after(move.box, award(move).points); }

  // Whether a figure is right to its last digit.
  bool says(std::size_t hole, Range truth) const {
    const std::string& text = holes.at(hole);
    if (text == "over 99%") return truth.most > 0.99 && truth.least < 1;
    if (text == "100%") return truth.most > 1 - 1e-9;
    const double unit = text.ends_with('%') ? 0.01 : 1;
    const auto point = text.find('.');
    const auto decimals = point == text.npos ? 0 : text.find_last_not_of('%') - point;
    const double slack = unit * (0.5 * std::pow(0.1, decimals) + 0.0003);
    const double figure = unit * std::stod(text);
    return figure >= truth.least - slack && figure <= truth.most + slack;
  }
  bool says(std::size_t hole, double truth) const { return says(hole, Range{truth, truth}); }

  bool meets_goal(const Frequencies& dice) const {
    const Variant& variant = variant_of(at.rules);
    const BoxSet open = at.standing.open;
    const auto scores = [&](Box in) { return open.contains(in) && variant.score(in, dice) > 0; };
    if (goal == "a straight") return scores(Box::SmallStraight) || scores(Box::LargeStraight);
    if (goal.starts_with("another ")) return at.standing.yahtzee_scored && most_alike(dice) == 5;
    for (const BoxRule& line : variant.card) {
      const std::string name = ascii_lower(box_name(line.box));
      if (!is_upper(line.box) && (goal == name || goal == "a " + name)) return scores(line.box);
      if (!is_upper(line.box) || !open.contains(line.box)) continue;
      const auto earned = preview(at.rules, at.standing, dice, line.box);
      if (goal == "the upper bonus this turn" && earned && earned->upper_bonus > 0) return true;
      for (int count = 3; const char* words : {"three or more ", "four or more ", "five "}) {
        if (goal.starts_with(words) && goal == words + name)
          return dice[index_of(line.box)] >= count;
        ++count;
      }
    }
    return false;
  }

  double chance(const Move& keep) const {
    REQUIRE(keep.kind == Move::Kind::Keep);
    return paper.chance([&](const Frequencies& dice) { return meets_goal(dice); }, keep);
  }

  // The first hole names a goal that is possible and not yet met, and the second is its chance.
  bool goes_for(const Move& keep) {
    goal = holes.at(0);
    const double truth = chance(keep);
    return truth > 0 && truth < 1 - 1e-9 && says(1, truth);
  }

  Range points(const Move& move) const {
    return paper.mean([](Box, const Award& won) { return won.total(); }, move);
  }
  Range later(const Move& move) const {
    return paper.mean(
        [&](Box in, const Award& won) {
          return strategy.to_come(at.standing.after(in, won.points));
        },
        move);
  }
  Range zeros(const Move& move) const {
    return paper.mean([](Box, const Award& won) { return won.total() == 0; }, move);
  }
  Range uses(const Move& move) const {
    const Box named = *find_box(holes.at(0));
    return paper.mean([&](Box in, const Award&) { return in == named; }, move);
  }
  Range bonus(const Move& move) const {
    return paper.mean(
        [&](Box in, const Award& won) {
          const Standing next = at.standing.after(in, won.points);
          return won.upper_bonus + strategy.to_come(next) -
                 strategy.to_come({next.open, 63, next.yahtzee_scored});
        },
        move);
  }
  Range more_later() const { return later(best.move) - later(other.move); }
  bool does_more_for_bonus() const { return (bonus(best.move) - bonus(other.move)).most > 0.1; }

  double loss() const {
    const auto value = [&](const Move& move) {
      return paper
          .mean(
              [&](Box in, const Award& won) {
                return won.total() + strategy.to_come(at.standing.after(in, won.points));
              },
              move)
          .most;
    };
    return value(best.move) - value(other.move);
  }

  bool is_off_par(std::size_t hole, const Move& move) const {
    const int over = award(move).points - 3 * face_of(move.box);
    const std::string truth =
        over == 0 ? "on target"
                  : concat(counted(std::abs(over), "point"), over > 0 ? " over" : " short");
    return is_upper(move.box) && holes.at(hole) == truth && does_more_for_bonus();
  }

  static bool bonus_in_reach(const Standing& standing) {
    int most = standing.upper;
    for (const Box open : standing.open) most += is_upper(open) ? 5 * face_of(open) : 0;
    return most >= 63;
  }
};

// In a wording, # is a figure, @ is some words, and $ is the name of the other move.
struct Phrase {
  std::string_view wording;
  bool (*holds)(Reading& r);
};

const std::vector<Phrase> phrases = {
    // Moves that points do not separate.
    {"it is a tie: $ is just as good.", [](Reading& r) { return std::abs(r.loss()) < 0.0003; }},
    {"it is very close: $ is all but as good.",
     [](Reading& r) { return std::abs(r.loss()) < 0.051; }},
    {"it is close: $ is only # points behind.",
     [](Reading& r) { return r.says(0, r.loss()) && r.loss() < 0.5; }},
    {"it is close for points, but $ wins less often.",
     [](Reading& r) {
       return std::abs(r.loss()) < 0.5 && r.best.win->chance > r.other.win->chance;
     }},
    {"it gives up # points on average to win more often than $.",
     [](Reading& r) { return r.says(0, -r.loss()) && r.best.win->chance > r.other.win->chance; }},

    // The best move.
    {"it goes for @ (# chance)", [](Reading& r) { return r.goes_for(r.best.move); }},
    {", and averages # points this turn.",
     [](Reading& r) { return r.says(0, r.points(r.best.move)); }},
    {"it averages # points this turn.",
     [](Reading& r) { return r.says(0, r.points(r.best.move)); }},
    {"it holds # for @ and ",
     [](Reading& r) {
       return std::ranges::all_of(test::rolls_from(r.best.move), [&](const Frequencies& dice) {
         const auto then = preview(r.at.rules, r.at.standing, dice, *find_box(r.holes[1]));
         return then && then->points >= std::stoi(r.holes[0]);
       });
     }},
    {"goes for @ (# chance)", [](Reading& r) { return r.goes_for(r.best.move); }},
    {"these dice score nothing in any other box.",
     [](Reading& r) {
       return std::ranges::all_of(choices(r.at), [&](const Move& move) {
         return (r.award(move).total() > 0) == (move == r.best.move);
       });
     }},
    {"it takes a sure @.", [](Reading& r) { return r.holes[0] == r.score(r.best.move); }},
    {"it takes #, the most that @ can hold.",
     [](Reading& r) {
       const int points = r.award(r.best.move).points;
       return r.says(0, points) && r.holes[1] == Reading::box(r.best.move) &&
              std::ranges::none_of(test::rolls_from({}), [&](const Frequencies& dice) {
                return variant_of(r.at.rules).score(r.best.move.box, dice) > points;
              });
     }},

    // Against a keep.
    {"with one more die to roll, ",
     [](Reading& r) { return r.best.move.count + 1 == r.other.move.count; }},
    {"its chance of @ is #, against # for $.",
     [](Reading& r) {
       return r.goes_for(r.best.move) && r.says(2, r.chance(r.other.move)) &&
              r.chance(r.best.move) > r.chance(r.other.move);
     }},
    {"keeping the # as well adds # points to this turn on average.",
     [](Reading& r) {
       Frequencies kept = frequencies(r.other.move.faces());
       ++kept.at(std::stoul(r.holes[0]) - 1);
       return Move::keep(kept) == r.best.move &&
              r.says(1, r.points(r.best.move) - r.points(r.other.move));
     }},
    {"$ goes for that too, but ",
     [](Reading& r) {
       return r.chance(r.other.move) > 0 && r.chance(r.other.move) < r.chance(r.best.move) + 1e-9;
     }},
    {"$ goes for @ (# chance), but ", [](Reading& r) { return r.goes_for(r.other.move); }},
    {"$ ", [](Reading& r) { return r.other.move.kind == Move::Kind::Keep; }},
    {"ends in a zero # of the time, against #.",
     [](Reading& r) {
       return r.says(0, r.zeros(r.other.move)) && r.says(1, r.zeros(r.best.move));
     }},
    {"uses up @ # of the time, against #.",
     [](Reading& r) { return r.says(1, r.uses(r.other.move)) && r.says(2, r.uses(r.best.move)); }},
    {"cannot use @, which is filled.",
     [](Reading& r) {
       const Box own = upper_box(r.other.move.dice[0]);
       return find_box(r.holes[0]) == own && !r.at.standing.open.contains(own);
     }},
    {"is # points worse for the upper bonus.",
     [](Reading& r) { return r.says(0, r.bonus(r.best.move) - r.bonus(r.other.move)); }},
    {"gets # points less this turn ",
     [](Reading& r) { return r.says(0, r.points(r.best.move) - r.points(r.other.move)); }},
    {"on average.", [](Reading& r) { return r.loss() > 0; }},
    {"and wins back only # later.", [](Reading& r) { return r.says(0, Range{} - r.more_later()); }},
    {"tends to use up a better box, which costs # points later.",
     [](Reading& r) { return r.says(0, r.more_later()); }},
    {"uses up a better box, which costs # points later.",
     [](Reading& r) { return r.says(0, r.more_later()); }},

    // Against stopping.
    {"it is too soon to take a zero in @.",
     [](Reading& r) {
       return r.holes[0] == Reading::box(r.other.move) && r.award(r.other.move).total() == 0 &&
              r.at.rolls_left > 0;
     }},
    {"whatever it rolls, you can still take at least $.",
     [](Reading& r) {
       const Award now = r.award(r.other.move);
       return std::ranges::all_of(test::rolls_from(r.best.move), [&](const Frequencies& dice) {
         const auto then = preview(r.at.rules, r.at.standing, dice, r.other.move.box);
         return then && then->points >= now.points && then->total() >= now.total();
       });
     }},
    {"taking $ pays more now, but ",
     [](Reading& r) { return r.award(r.other.move).total() > r.points(r.best.move).least; }},
    {"taking $ ", [](Reading& r) { return r.other.move.kind == Move::Kind::Score; }},

    // The upper bonus.
    {"it earns the upper bonus of # now, which $ does not.",
     [](Reading& r) {
       return r.at.standing.upper < 63 && r.after(r.best.move).upper >= 63 &&
              r.after(r.other.move).upper < 63 && r.says(0, variant_of(r.at.rules).upper_bonus);
     }},
    {"it keeps the upper bonus alive; $ would put it out of reach.",
     [](Reading& r) {
       return Reading::bonus_in_reach(r.after(r.best.move)) &&
              !Reading::bonus_in_reach(r.after(r.other.move));
     }},
    {"the upper bonus needs about three of each face",
     [](Reading& r) { return r.does_more_for_bonus(); }},
    {": this is @, and $ is @.",
     [](Reading& r) { return r.is_off_par(0, r.best.move) && r.is_off_par(1, r.other.move); }},
    {", and $ is @.",
     [](Reading& r) { return r.is_off_par(0, r.other.move) && r.holes[0].ends_with("short"); }},
    {"this saves @ for a better roll.",
     [](Reading& r) { return r.holes[0] == Reading::box(r.other.move); }},
    {"it takes the upper total to # of the 63 for the bonus; $ leaves it at #.",
     [](Reading& r) {
       return r.says(0, r.after(r.best.move).upper) && r.says(1, r.after(r.other.move).upper) &&
              r.does_more_for_bonus();
     }},
    {"it saves @ for a better roll: after $, the upper bonus would still need #.",
     [](Reading& r) {
       const Box saved = r.other.move.box;
       return find_box(r.holes[0]) == saved && is_upper(saved) &&
              r.award(r.other.move).points < 5 * face_of(saved) &&
              r.says(1, 63 - r.after(r.other.move).upper) && r.does_more_for_bonus();
     }},

    // Between two boxes.
    {"it scores @ against $, and ",
     [](Reading& r) {
       return r.holes[0] == r.score(r.best.move) &&
              r.award(r.best.move).total() > r.award(r.other.move).total();
     }},
    {"it scores @ against $, but ",
     [](Reading& r) {
       return r.holes[0] == r.score(r.best.move) &&
              r.award(r.best.move).total() <= r.award(r.other.move).total();
     }},
    {"both score #, but ",
     [](Reading& r) {
       return r.says(0, r.award(r.best.move).points) && r.says(0, r.award(r.other.move).points);
     }},
    {"it gives up the upper bonus.",
     [](Reading& r) {
       return !Reading::bonus_in_reach(r.after(r.best.move)) &&
              Reading::bonus_in_reach(r.after(r.other.move));
     }},
    {"earns # extra for each later @.",
     [](Reading& r) {
       return r.says(0, variant_of(r.at.rules).extra_bonus) &&
              r.after(r.best.move).yahtzee_scored && !r.after(r.other.move).yahtzee_scored;
     }},
    {"@ is worth only # more than @ to keep open",
     [](Reading& r) {
       return r.holes[0] == Reading::box(r.best.move) && r.holes[2] == Reading::box(r.other.move) &&
              r.says(1, Range{} - r.more_later());
     }},
    {"@ is worth # more than @ to keep open",
     [](Reading& r) {
       return r.holes[0] == Reading::box(r.other.move) && r.holes[2] == Reading::box(r.best.move) &&
              r.says(1, r.more_later());
     }},
    {"@ is filled.",
     [](Reading& r) {
       const Box own = upper_box(r.other.move.dice[0]);
       return find_box(r.holes[0]) == own && !r.at.standing.open.contains(own);
     }},
    {", counting the bonus.",
     [](Reading& r) { return r.at.standing.upper < 63 && Reading::bonus_in_reach(r.at.standing); }},
};

// Takes a phrase from the front of `text`, and fills the holes.
bool take_phrase(std::string_view wording, std::string_view& text, Reading& reading) {
  const std::string other = reading.name(reading.other.move);
  std::string_view rest = text;
  reading.holes.clear();
  for (; !wording.empty(); wording.remove_prefix(1)) {
    std::size_t length = 1;
    if (wording.front() == '$') {
      length = rest.starts_with(other) ? other.size() : 0;
    } else if (wording.front() == '@') {
      length = rest.find(wording.substr(1, wording.find_first_of("#@$", 1) - 1));
    } else if (wording.front() == '#') {
      length = rest.starts_with("over 99%")
                   ? 8
                   : std::min(rest.find_first_not_of("0123456789.%"), rest.size());
      if (length > 0 && rest[length - 1] == '.') --length;
    } else if (!rest.starts_with(wording.front())) {
      return false;
    }
    if (length == 0 || length == rest.npos) return false;
    if (wording.front() == '@' || wording.front() == '#')
      reading.holes.emplace_back(rest.substr(0, length));
    rest.remove_prefix(length);
  }
  text = rest;
  return true;
}

struct ReasonChecker {
  std::set<std::string_view> met;
  int reasons = 0;

  void check(const Situation& at, std::span<const RankedMove> ranking,
             const std::optional<Move>& played) {
    if (ranking.size() < 2) return;
    const Strategy& strategy = test::best_strategy(at.rules);
    const RankedMove* other = played ? &find_ranked(ranking, *played) : dissent_for_points(ranking);
    if (other == nullptr) other = tempting_move(at, ranking);
    Reading reading{strategy, at, ranking[0], other != nullptr ? *other : ranking[1]};
    const std::string reason = ascii_lower(explain(strategy, at, ranking, played));
    INFO(rule_set_id(at.rules), " open ", at.standing.open.bits(), " upper ", at.standing.upper,
         " dice ", format_faces(at.dice), " left ", at.rolls_left, ": ", describe(ranking[0]), ". ",
         reason);
    CHECK(reason.ends_with('.'));
    CHECK(reason.size() <= 175);
    for (std::string_view text = reason; !text.empty();) {
      const auto phrase = std::ranges::find_if(
          phrases, [&](const Phrase& each) { return take_phrase(each.wording, text, reading); });
      REQUIRE_MESSAGE(phrase != phrases.end(), "No check for: ", text);
      CHECK_MESSAGE(phrase->holds(reading), phrase->wording);
      met.insert(phrase->wording);
      text.remove_prefix(std::min(text.find_first_not_of(". "), text.size()));
    }
    ++reasons;
  }

  // As a hint, and as a review of another move: usually one of the better ones.
  void check_both_ways(const Situation& at, std::span<const RankedMove> ranking,
                       ByteSource& source) {
    check(at, ranking, std::nullopt);
    const int others = static_cast<int>(ranking.size()) - 1;
    if (others == 0) return;
    const int place = 1 + source.below(source.below(3) == 0 ? others : std::min(others, 4));
    check(at, ranking, ranking[static_cast<std::size_t>(place)].move);
  }
};

TEST_CASE("every claim of every reason holds, in thousands of positions of every variant") {
  ReasonChecker checker;
  for (const Variant& variant : variants) {
    const RuleSet rules = *parse_rule_set(variant.id);
    const Strategy& strategy = test::best_strategy(rules);
    SeedStream source(*Seed::parse("reasons"), variant.id);
    for (int game = 0; game < 16; ++game) {
      for (State state = new_game(rules); !state.finished();) {
        expect_ok(Yahtzee::apply(state, Yahtzee::sample(state, source)));
        checker.check_both_ways(state.situation(), advise(strategy, state.situation()), source);
        expect_ok(Yahtzee::apply(
            state, *bot_move(state, game % 2 == 0 ? "skilled" : "beginner", nullptr)));
      }
    }
    for (int duel = 0; duel < 60; ++duel) {
      const Contest contest = test::random_contest(rules, 2, source);
      const Situation at{rules, contest.mover, roll_dice(source), duel % rolls_per_turn};
      const WinPlan plan(contest, {true, *solve_endgame(contest)});
      checker.check_both_ways(at, plan.rank(strategy, at.dice, at.rolls_left), source);
    }
  }
  CHECK(checker.reasons > 5000);
  for (const Phrase& phrase : phrases)
    CHECK_MESSAGE(checker.met.contains(phrase.wording), phrase.wording);
}

}  // namespace
}  // namespace chance::yahtzee
