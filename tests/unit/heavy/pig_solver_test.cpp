// Pig's solution, against the published figures.
#include <doctest/doctest.h>

#include <cmath>

#include "base/text.hpp"
#include "games/pig/entry.hpp"
#include "odds/trial_stream.hpp"

namespace chance::pig {
namespace {

const Strategy& solved_pig() {
  static const Strategy strategy = [] {
    Solver solver;
    while (!solver.finished()) solver.step();
    return *Strategy::from_bytes(solver.answer());
  }();
  return strategy;
}

TEST_CASE("Pig's chances of winning are the published ones") {
  CHECK(std::abs(solved_pig().at_start(0, 0) - 0.5305927) < 1e-7);
  CHECK(std::abs(solved_pig().at_start(22, 0) - 0.694099) < 1e-6);
  // Whoever first rolls anything but a 1 wins.
  CHECK(solved_pig().at_start(99, 99) == doctest::Approx(6.0 / 7));
}

TEST_CASE("perfect Pig may hold at one total and roll at a higher one") {
  CHECK(solved_pig().chances({41, 49, 22}).says_hold());
  CHECK_FALSE(solved_pig().chances({41, 49, 27}).says_hold());
}

TEST_CASE("perfect Pig always rolls first, and always takes a win") {
  for (int own = 0; own < goal; own += 9) {
    for (int rival = 0; rival < goal; rival += 11) {
      CHECK_FALSE(solved_pig().chances({own, rival, 0}).says_hold());
      CHECK(solved_pig().chances({own, rival, goal - own}).says_hold());
    }
  }
}

TEST_CASE("holding at 20 beats holding at 10 or 40, and still loses to perfect play") {
  const auto share_won = [](std::string_view hold) {
    constexpr int games = 4000;
    const odds::Plan plan = *odds::Plan::make(experiment.design, *Seed::parse("demo"), hold);
    odds::TrialStream luck(plan);
    double won = 0;
    for (int number = 0; number < games; ++number) {
      luck.begin(number);
      const Duel duel = play_duel(solved_pig(), plan, luck);
      if (duel.end.winner() == duel.seat) ++won;
    }
    return won / games;
  };
  const double at_twenty = share_won("20");
  CHECK(at_twenty > 0.43);
  CHECK(at_twenty < 0.49);
  CHECK(share_won("10") < at_twenty);
  CHECK(share_won("40") < at_twenty);
}

TEST_CASE("Pig's hint gives both chances, the better first") {
  Resources resources([](const Resource& /*resource*/, const Resources::Listener& hear) {
    hear({jobs::Report::Kind::Finished, 1, solved_pig().to_bytes()});
  });
  const auto position = rules_of<Pig>.start({.players = 2});
  CHECK(entry().hint(*position, resources) == "Roll. Perfect play wins 53.1% of games from here.");
  for (const char* face : {"die 6", "die 6", "die 6", "die 4"}) {
    REQUIRE(position->apply("roll"));
    REQUIRE(position->apply(face));
  }
  const Chances chances = solved_pig().chances({0, 0, 22});
  CHECK(entry().hint(*position, resources) == concat("Hold wins ", fixed(100 * chances.hold, 1),
                                                     "% of games; Roll, ",
                                                     fixed(100 * chances.roll, 1), "%."));
}

}  // namespace
}  // namespace chance::pig
