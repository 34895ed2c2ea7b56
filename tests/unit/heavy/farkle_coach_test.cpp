// Farkle's reasons, its review and its bots.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/locale.hpp"
#include "games/farkle/coach/bots.hpp"
#include "games/farkle/coach/review.hpp"
#include "support/plain_farkle.hpp"
#include "support/solved_farkle.hpp"

namespace chance::farkle {
namespace {

constexpr HouseRules short_game(HouseRules rules) {
  rules[Rule::Target] = 2000;
  return rules;
}

// What the plain solver knows without solving the game.
struct PlainFacts {
  explicit PlainFacts(const HouseRules& rules)
      : plain(rules, 0),
        means(plain.turn(30'000, 0, [](int total) { return total; })),
        reaches(plain.turn(30'000, 0, [](int total) { return total >= 30'000 ? 1 : 0; })) {}

  std::string risk(int dice) const { return percent(plain.farkle_chance(dice)); }
  double overtakes(int lead) const { return reaches[(30'000 - lead) / 50 - 1][6]; }

  test::PlainFarkle plain;
  test::PlainFarkle::Table means;
  test::PlainFarkle::Table reaches;
};

// Every sentence that would be true here, with its figures worked out afresh.
class TrueReasons {
 public:
  TrueReasons(const PlainFacts& facts, const Advice& advice) : facts_(facts), advice_(advice) {
    add_endings();
    add_averages();
    for (const Choice& other : advice.choices) {
      if (other.worth < best_.worth && best_.then) add_comparisons(other);
    }
  }

  // Which sort of sentence it is; 0 if it is not true.
  int sort_of(const std::string& sentence) const {
    const auto found = std::ranges::find(sentences_, sentence, &std::pair<std::string, int>::first);
    return found == sentences_.end() ? 0 : found->second;
  }

 private:
  template <class... Pieces>
  void add(int sort, bool holds, const Pieces&... pieces) {
    if (holds) sentences_.emplace_back(concat(pieces...), sort);
  }

  void add_endings() {
    const bool closes = held_ >= now_.rules.target() && lead_ > 0;
    double stands = 1;
    for (const int rival : now_.rivals) {
      if (rival >= now_.rules.target() || !now_.rules.last_round || !closes) break;
      stands *= 1 - facts_.overtakes(held_ - rival);
    }
    const std::string ahead =
        concat("Banking puts you ", grouped(lead_), " ahead in the last round, a lead that ");
    add(1, banks_ && closes && stands == 1, "Banking wins the game.");
    add(2, banks_ && closes && stands > 0.999, ahead, "almost always holds.");
    add(3, banks_ && closes, ahead, "holds in ", percent(stands, 1), " of games.");
    add(4, !banks_ && closes && stands < best_.worth, "A bank would leave you only ",
        grouped(lead_), " ahead in the last round, which is too easy to pass.");
    add(5, best_.turn_total == 0, "There is nothing to bank yet, and nothing to lose.");
    add(6, !banks_ && now_.best_rival() >= now_.rules.target() && lead_ <= 0,
        "This is your last turn, and you need ", grouped(50 - lead_), " more to pass the leader.");
    const int missing = now_.rules[Rule::FirstBank] - best_.turn_total;
    add(7, now_.own == 0 && missing > 0, "You need ", grouped(missing),
        " more for your first bank.");
  }

  void add_averages() {
    const int total = best_.turn_total;
    const double mean = facts_.means[total / 50][best_.dice_left];
    const std::string risk =
        concat("The next roll is a farkle ", facts_.risk(best_.dice_left), " of the time, ");
    for (const double rounded : {std::floor(mean + 1e-6), std::ceil(mean - 1e-6)}) {
      const std::string into =
          concat(grouped(total), " into ", grouped(std::llround(rounded)), " on average.");
      add(8, banks_ && rounded <= total, risk, "so rolling on would turn ", into);
      add(9, !banks_ && rounded > total, risk, "yet rolling on turns ", into);
    }
    const bool alone = now_.rivals.empty();
    const bool careful = banks_ && mean > total;
    const bool daring = !banks_ && mean <= total && !alone;
    add(10, careful && alone,
        "Rolling would average more, but points beyond the target count for nothing.");
    add(11, careful && !alone && lead_ > 0,
        "Rolling would average more points, but a bank puts you ", grouped(lead_),
        " ahead and wins more often.");
    add(12, careful && !alone,
        "Rolling would average more points, but here a bank wins more often.");
    add(13, daring && lead_ < 0, "A bank is better for points, but would leave you ",
        grouped(-lead_), " behind: rolling wins more often.");
    add(14, daring, "A bank is better for points, but here rolling wins more often.");
  }

  void add_comparisons(const Choice& other) {
    const int more = facts_.plain.points({best_.move.dice.begin(), best_.move.dice.end()}) -
                     facts_.plain.points({other.move.dice.begin(), other.move.dice.end()});
    const bool safer = !banks_ && facts_.plain.farkle_chance(best_.dice_left) <
                                      facts_.plain.farkle_chance(other.dice_left);
    const std::string cuts =
        concat(", which cuts the risk of a farkle from ", facts_.risk(other.dice_left), " to ",
               facts_.risk(best_.dice_left), '.');
    const int target = now_.rules.target();
    add(15, banks_ && now_.rules.last_round && held_ < target && held_ - more >= target,
        "It stops short of ", grouped(target),
        ", so the last round does not begin while your lead is too small.");
    add(16, safer, "It leaves ", best_.dice_left, " dice to roll", cuts);
    add(17, safer && more < 0, "It gives up ", grouped(-more), " for more dice", cuts);
    add(18, more > 0, "It scores ", grouped(more), " more.");
    add(19, more > 0 && best_.dice_left < other.dice_left, "It scores ", grouped(more),
        " more, which here is worth having fewer dice to roll.");
    add(20, !now_.rivals.empty(), "At these scores it wins more often.");
    add(21, now_.rivals.empty(), "It makes the most of this turn on average.");
  }

  const PlainFacts& facts_;
  const Advice& advice_;
  const Situation& now_ = advice_.situation;
  const Choice& best_ = advice_.choices.front();
  bool banks_ = best_.banks();
  int held_ = now_.own + best_.turn_total;
  int lead_ = held_ - now_.best_rival();
  std::vector<std::pair<std::string, int>> sentences_;
};

Situation random_turn(const HouseRules& rules, ByteSource& source) {
  const auto score = [&](int below) { return point_step * source.below(steps_of(below)); };
  Situation now{rules, source.below(5) == 0 ? 0 : score(rules.target())};
  now.rivals.resize(std::array{0, 1, 1, 1, 3}[source.below(5)]);
  for (int& rival : now.rivals) rival = score(rules.target() + (rules.last_round ? 300 : 0));
  return now;
}

// The winner's seat.
int farkle_duel(const HouseRules& rules, const std::vector<std::string_view>& levels,
                const Seed& seed, Resources& resources, Match* recorded = nullptr) {
  SeedStream whims(seed, "whims");
  State state = new_game(rules, static_cast<int>(levels.size()));
  while (!state.finished()) {
    const Move move = state.phase == Phase::Rolling
                          ? seeded_move<Farkle>(state, seed)
                          : *bot_move(state.situation(), levels[state.seat()], resources, whims);
    if (!Farkle::apply(state, move)) FAIL("a bot's move was refused");
    if (recorded != nullptr) REQUIRE(recorded->play(Farkle::format(move)));
  }
  return state.leader;
}

// A bot plays each seed from every seat, so as good a bot would win about one game a seed. This is
// how many standard errors it wins beyond that.
double errors_ahead(std::string_view bot, std::string_view others, int players, int seeds) {
  Resources resources = test::farkle_resources();
  double sum = 0;
  double squares = 0;
  for (int number = 1; number <= seeds; ++number) {
    int beyond = -1;
    for (int seat = 0; seat < players; ++seat) {
      std::vector levels(players, others);
      levels[seat] = bot;
      const Seed seed = Seed::parse("bots")->numbered(number);
      beyond += farkle_duel(short_game(standard_rules), levels, seed, resources) == seat ? 1 : 0;
    }
    sum += beyond;
    squares += beyond * beyond;
  }
  return sum / std::sqrt(squares - sum * sum / seeds);
}

TEST_CASE("whatever Farkle's coach gives as a reason is true") {
  Resources resources = test::farkle_resources();
  SeedStream source(*Seed::parse("farkle"), "reasons");
  std::set<int> sorts;
  for (const HouseRules& rules : {short_game(standard_rules), short_game(simple_rules)}) {
    const PlainFacts facts(rules);
    for (int trial = 0; trial < 900; ++trial) {
      Situation now = random_turn(rules, source);
      now.turn_total = point_step * source.below(trial % 10 == 0 ? 250 : 16);
      now.dice_left = 1 + source.below(all_dice);
      for (int die = 0; trial % 3 > 0 && die < now.dice_left; ++die)
        now.dice.push_back(roll_die(source));
      REQUIRE(check_situation(now));
      const Advice advice = *advise(now, resources);
      if (advice.choices.empty()) continue;
      for (const auto& played :
           {std::optional<Move>(), std::optional(advice.choices.back().move)}) {
        const std::string reason = explain(advice, played);
        const int sort = TrueReasons(facts, advice).sort_of(reason);
        CHECK_MESSAGE(sort > 0, reason);
        sorts.insert(sort);
      }
    }
  }
  CHECK(sorts.size() >= 18);
}

TEST_CASE("Farkle's coach says when it is not exact, and waits only for what it needs") {
  int asked = 0;
  Resources never([&](const Resource&, const Resources::Listener&) { ++asked; });
  const auto alone = advise({standard_rules, 500, {}, 300, 3}, never);
  CHECK(asked == 0);
  CHECK(caveat(alone->measure).starts_with("This is not exact"));
  CHECK(caveat(measure_for({.rivals = {0, 0}})).starts_with("This is not exact"));
  CHECK(caveat(measure_for({.rivals = {0}})).empty());

  SeedStream source(*Seed::parse("farkle"), "waiting");
  const Situation choice{standard_rules, 500, {0}, 300, 3};
  CHECK_FALSE(advise(choice, never));
  CHECK_FALSE(bot_move(choice, perfect_bot, never, source));
  CHECK(bot_move(choice, skilled_bot, never, source));
  CHECK(bot_move({standard_rules, 0, {0}, 300, 3}, perfect_bot, never, source) ==
        Move{Move::Kind::Roll});
  CHECK(asked == 1);
}

TEST_CASE("a review of Farkle charges the bot that errs, and follows the lead to the end") {
  const HouseRules rules = short_game(standard_rules);
  Resources resources = test::farkle_resources();
  for (int game = 0; const int players : {2, 2, 2, 4}) {
    Record record{.game = "farkle", .options = to_options(rules)};
    record.players.assign(players, {"Ann"});
    Match match = *Match::open(rules_of<Farkle>, record);
    std::vector levels(players, easy_bot);
    levels.front() = perfect_bot;
    const int winner =
        farkle_duel(rules, levels, Seed::parse("review")->numbered(++game), resources, &match);

    const Review whole = *review(match, resources);
    CHECK(whole.loss_of(0) == 0);
    CHECK(whole.loss_of(1) > 0);
    CHECK(std::ssize(whole.checkpoints) == match.state<Farkle>().turns_ended + 1);
    CHECK(whole.checkpoints.back().wins[winner] == 1);
    for (const Decision& decision : whole.decisions) {
      CHECK(Farkle::format(decision.played.move) == match.record().moves[decision.move]);
      CHECK(decision.seat == match.turns()[decision.move].seat);
    }
    for (std::size_t turn = 0; turn + 1 < whole.checkpoints.size(); ++turn) {
      const auto& [round, seat, scores, wins] = whole.checkpoints[turn];
      CHECK(std::accumulate(wins.begin(), wins.end(), 0.0) == doctest::Approx(1));
      if (players > 2) continue;
      const Advice opening = *advise({rules, scores[turn % 2], {scores[1 - turn % 2]}}, resources);
      CHECK(std::abs(wins[turn % 2] - opening.choices.front().worth) < 1e-5);
    }
  }
}

TEST_CASE("in Farkle, Perfect beats Skilled and Skilled beats Easy") {
  CHECK(errors_ahead(skilled_bot, easy_bot, 2, 500) > 2);
  CHECK(errors_ahead(perfect_bot, skilled_bot, 2, 300) > 2);
  CHECK(errors_ahead(perfect_bot, skilled_bot, 3, 150) > 2);
}

}  // namespace
}  // namespace chance::farkle
