// Reads the coach's reasons as a player would, sentence by sentence, and checks each claim on
// paper. A phrase that is not listed here fails, so a new wording cannot go unchecked.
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
      return move.count == 0 ? "“reroll all”"
                             : concat("“keep ", format_faces(move.faces(), " "), "”");
    }
    return concat("“", award(move).points, " in ", box(move),
                  award(move).upper_bonus > 0 ? " with the bonus”" : "”");
  }

  std::string title(Box of) const { return ascii_lower(variant_of(at.rules).box_name(of)); }
  std::string box(const Move& move) const { return title(move.box); }
  Standing after(const Move& move) const { return at.standing.after(move.box, award(move).points); }

  // Whether a figure is right to its last digit.
  bool says(std::size_t hole, Range truth) const {
    const std::string& text = holes.at(hole);
    if (text == ">99%") return truth.most > 0.99 && truth.least < 1;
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
    if (goal == "five alike again") return at.standing.yahtzee_scored && most_alike(dice) == 5;
    for (const BoxRule& line : variant.card) {
      const std::string name = title(line.box);
      if (!is_upper(line.box) && goal == name) return scores(line.box);
      if (!is_upper(line.box) || !open.contains(line.box)) continue;
      const auto earned = preview(at.rules, at.standing, dice, line.box);
      if (goal == "the upper bonus now" && earned && earned->upper_bonus > 0) return true;
      const int held = dice[index_of(line.box)];
      if (goal.front() > '6') continue;
      if (goal == concat(goal.front(), " or more ", name)) return held >= goal.front() - '0';
      if (goal == format_faces(std::vector<Face>(5, face_of(line.box)), " ")) return held == 5;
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

  Range more_now() const { return points(best.move) - points(other.move); }

  bool can_still_score(int least, Box in) const {
    return std::ranges::all_of(test::rolls_from(best.move), [&](const Frequencies& dice) {
      const auto then = preview(at.rules, at.standing, dice, in);
      return then && then->points >= least;
    });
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
    {"it is very close: $ is almost as good.",
     [](Reading& r) { return std::abs(r.loss()) < 0.051; }},
    {"it is close: $ is only # points behind.",
     [](Reading& r) { return r.says(0, r.loss()) && r.loss() < 0.5; }},
    {"it is close for points, but $ wins less often.",
     [](Reading& r) {
       return std::abs(r.loss()) < 0.5 && r.best.win->chance > r.other.win->chance;
     }},
    {"$ averages # points more, but wins less often.",
     [](Reading& r) { return r.says(0, -r.loss()) && r.best.win->chance > r.other.win->chance; }},

    // The best move.
    {"this goes for @ (# chance).", [](Reading& r) { return r.goes_for(r.best.move); }},
    {"the turn then averages # points.",
     [](Reading& r) { return r.says(0, r.points(r.best.move)); }},
    {"this already holds # for @.",
     [](Reading& r) { return r.can_still_score(std::stoi(r.holes[0]), *find_box(r.holes[1])); }},
    {"these dice score nothing in any other box.",
     [](Reading& r) {
       return std::ranges::all_of(choices(r.at), [&](const Move& move) {
         return (r.award(move).total() > 0) == (move == r.best.move);
       });
     }},
    {"this takes a sure # @.", [](Reading& r) { return r.says(0, r.award(r.best.move).total()); }},
    {"no roll scores more than # in @.",
     [](Reading& r) {
       const int points = r.award(r.best.move).points;
       return r.says(0, points) && r.holes[1] == r.box(r.best.move) &&
              std::ranges::none_of(test::rolls_from({}), [&](const Frequencies& dice) {
                return variant_of(r.at.rules).score(r.best.move.box, dice) > points;
              });
     }},

    // Against a keep.
    {"$ has no chance of that.",
     [](Reading& r) { return !r.goal.empty() && r.chance(r.other.move) == 0; }},
    {"$ rolls one die fewer: only #.",
     [](Reading& r) {
       return r.best.move.count + 1 == r.other.move.count && r.says(0, r.chance(r.other.move)) &&
              r.chance(r.best.move) > r.chance(r.other.move);
     }},
    {"with $ the chance is only #.",
     [](Reading& r) {
       return r.says(0, r.chance(r.other.move)) && r.chance(r.best.move) > r.chance(r.other.move);
     }},
    {"keeping the # too adds # points on average.",
     [](Reading& r) {
       Frequencies kept = frequencies(r.other.move.faces());
       ++kept.at(std::stoul(r.holes[0]) - 1);
       return Move::keep(kept) == r.best.move && r.says(1, r.loss());
     }},
    {"$ ends in a zero more often: # against #.",
     [](Reading& r) {
       return r.says(0, r.zeros(r.other.move)) && r.says(1, r.zeros(r.best.move));
     }},
    {"$ uses up @ more often: # against #.",
     [](Reading& r) { return r.says(1, r.uses(r.other.move)) && r.says(2, r.uses(r.best.move)); }},
    {"$ cannot use the @ box, which is filled.",
     [](Reading& r) {
       const Box own = upper_box(r.other.move.dice[0]);
       return find_box(r.holes[0]) == own && !r.at.standing.open.contains(own);
     }},
    {"$ is # points worse for the upper bonus.",
     [](Reading& r) { return r.says(0, r.bonus(r.best.move) - r.bonus(r.other.move)); }},
    {"$ averages # points less this turn.", [](Reading& r) { return r.says(0, r.more_now()); }},
    {"$ tends to use up a better box, which costs # points later.",
     [](Reading& r) { return r.says(0, r.more_later()); }},

    // Against stopping.
    {"it is too soon to take a zero in @.",
     [](Reading& r) {
       return r.holes[0] == r.box(r.other.move) && r.award(r.other.move).total() == 0 &&
              r.at.rolls_left > 0;
     }},
    {"you can still score at least # in @.",
     [](Reading& r) {
       return r.says(0, r.award(r.other.move).points) && r.holes[1] == r.box(r.other.move) &&
              r.can_still_score(r.award(r.other.move).points, r.other.move.box);
     }},

    // The upper bonus.
    {"this earns the upper bonus of # now, and $ does not.",
     [](Reading& r) {
       return r.at.standing.upper < 63 && r.after(r.best.move).upper >= 63 &&
              r.after(r.other.move).upper < 63 && r.says(0, variant_of(r.at.rules).upper_bonus);
     }},
    {"$ would put the upper bonus out of reach.",
     [](Reading& r) {
       return Reading::bonus_in_reach(r.after(r.best.move)) &&
              !Reading::bonus_in_reach(r.after(r.other.move));
     }},
    {"the upper bonus needs about three of each face. $ is # @ short.",
     [](Reading& r) {
       const Box box = r.other.move.box;
       return is_upper(box) && r.says(0, 3 * face_of(box) - r.award(r.other.move).points) &&
              r.does_more_for_bonus();
     }},
    {"this brings you to # of 63 for the upper bonus. $ adds nothing.",
     [](Reading& r) {
       return r.says(0, r.after(r.best.move).upper) &&
              r.after(r.other.move).upper == r.at.standing.upper && r.does_more_for_bonus();
     }},
    {"save @ for a better roll. after $ the bonus still needs # @.",
     [](Reading& r) {
       const Box saved = r.other.move.box;
       return find_box(r.holes[0]) == saved && is_upper(saved) &&
              r.award(r.other.move).points < 5 * face_of(saved) &&
              r.says(1, 63 - r.after(r.other.move).upper) && r.does_more_for_bonus();
     }},
    {"the upper bonus is worth giving up.",
     [](Reading& r) {
       return !Reading::bonus_in_reach(r.after(r.best.move)) &&
              Reading::bonus_in_reach(r.after(r.other.move)) && r.loss() > 0;
     }},

    // Now against later.
    {"$ gains # now, but costs # points in later turns.",
     [](Reading& r) { return r.says(0, Range{} - r.more_now()) && r.says(1, r.more_later()); }},
    {"$ gives up # now, and wins back only # points later.",
     [](Reading& r) { return r.says(0, r.more_now()) && r.says(1, Range{} - r.more_later()); }},
    {"$ gives up # now, and another # points in later turns.",
     [](Reading& r) { return r.says(0, r.more_now()) && r.says(1, r.more_later()); }},
    {"$ costs # points in later turns.", [](Reading& r) { return r.says(0, r.more_later()); }},
    {"$ scores the same, but costs # points in later turns.",
     [](Reading& r) {
       return r.award(r.best.move).total() == r.award(r.other.move).total() &&
              r.says(0, r.more_later());
     }},
    {"$ scores # @ less.", [](Reading& r) { return r.says(0, r.more_now()); }},
    {"this scores #, and five alike then earn # extra each time.",
     [](Reading& r) {
       return r.says(0, r.award(r.best.move).points) &&
              r.says(1, variant_of(r.at.rules).extra_bonus) &&
              r.after(r.best.move).yahtzee_scored && !r.after(r.other.move).yahtzee_scored;
     }},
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
      length = rest.starts_with(">99%")
                   ? 4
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
         " dice ", format_faces(at.dice), " left ", at.rolls_left, ": ",
         describe(at, ranking[0].move), ". ", reason);
    CHECK(reason.ends_with('.'));
    CHECK(reason.size() <= 140);
    for (std::string_view text = reason; !text.empty();) {
      const auto phrase = std::ranges::find_if(
          phrases, [&](const Phrase& each) { return take_phrase(each.wording, text, reading); });
      REQUIRE_MESSAGE(phrase != phrases.end(), "No check for: ", text);
      CHECK_MESSAGE(phrase->holds(reading), phrase->wording);
      met.insert(phrase->wording);
      text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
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
