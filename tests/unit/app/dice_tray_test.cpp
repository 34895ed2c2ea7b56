// Where Yahtzee's dice lie and what is said of a game, with no screen.
#include "app/yahtzee/dice_tray.hpp"

#include <doctest/doctest.h>

#include "app/play/outcome.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "support/fake_platform.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using app::DiceTray;
using yahtzee::Box;
using yahtzee::DiceMask;
using yahtzee::Yahtzee;

struct Sitting {
  explicit Sitting(Record record)
      : session(*Match::open(rules_of<Yahtzee>, std::move(record)), platform) {}

  app::DiceTrayEditor tray() { return app::DiceTrayEditor(session); }
  std::string dice() { return format_faces(tray().dice()); }
  void enter(std::string_view faces) {
    for (const char face : faces) CHECK(tray().enter(static_cast<Face>(face - '0')));
  }

  FakePlatform fake;
  app::Platform platform = fake.platform();
  app::GameSession session;
};

TEST_CASE("of two equal dice, the one that was marked stays") {
  Sitting game(yahtzee_record("", {"dice 61616"}));
  game.tray().toggle(4);
  CHECK(game.tray().roll());
  CHECK(game.session.record().moves.back() == "keep 6");
  CHECK(game.dice() == "00006");
  game.enter("2345");
  CHECK(game.dice() == "23456");
  CHECK(game.tray().kept() == DiceMask{false, false, false, false, true});
}

TEST_CASE("through any play, kept dice stay put and undo finds the dice as they lay") {
  for (const char* seed : {"a", "b", "c"}) {
    Sitting game(yahtzee_record(seed, {}, 2));
    SeedStream source(*Seed::parse(seed), "source");
    const yahtzee::State& state = game.session.state<Yahtzee>();
    std::vector<std::pair<Dice, DiceMask>> decisions;
    while (!state.finished()) {
      if (state.roll_due) CHECK(game.tray().roll());
      for (int taps = source.below(5); taps > 0; --taps)
        game.tray().toggle(source.below(dice_count));
      const DiceTray before(game.session);
      CHECK(frequencies(before.dice()) == frequencies(state.dice));
      decisions.emplace_back(before.dice(), before.kept());
      if (!game.tray().roll()) {
        CHECK(game.tray().score(Yahtzee::legal_moves(state).front().box));
        continue;
      }
      CHECK(game.tray().kept() == before.kept());
      for (std::size_t place = 0; place < dice_count; ++place) {
        if (before.kept()[place]) CHECK(game.tray().dice()[place] == before.dice()[place]);
      }
    }
    for (; !decisions.empty(); decisions.pop_back()) {
      game.session.undo();
      CHECK(std::pair(game.tray().dice(), game.tray().kept()) == decisions.back());
    }
  }
}

TEST_CASE("marks from a line of play that was undone do not come back") {
  Sitting game(yahtzee_record("demo", {}, 1));
  CHECK(game.tray().roll());
  CHECK(game.tray().score(Box::Ones));
  CHECK(game.tray().roll());
  game.tray().toggle(0);
  game.session.undo();
  CHECK(game.tray().score(Box::Twos));
  CHECK(game.tray().roll());
  CHECK(game.tray().kept() == DiceMask{});
}

TEST_CASE("a damaged draft never changes which dice there are") {
  const std::vector<std::string> moves = {"dice 61616", "keep 66", "dice 234", "keep 66"};
  for (const std::string_view draft :
       {"", "x", "4", "4 11111 OOOOO", "4 99999 ~~~~~", "-1 00000 \xff\xff\xff\xff",
        "99999999999999999999 1 1", "4 1111111 ....", "3 12300 .3.3"}) {
    CAPTURE(draft);
    Sitting game(yahtzee_record("", moves));
    game.session.set_draft(std::string(draft));
    CHECK(game.dice() == "60600");
    game.enter("555");
    CHECK(game.dice() == "65655");
  }
}

TEST_CASE("real dice can be corrected one at a time, at no cost") {
  Record record = yahtzee_record("");
  record.options.push_back({"rolls", "final"});
  Sitting game(record);
  game.enter("123");
  game.tray().take_back(1);
  CHECK(game.dice() == "10300");
  game.enter("645");
  CHECK(game.session.record().moves == std::vector<std::string>{"dice 16345"});
  CHECK_FALSE(game.tray().enter(1));

  game.session.undo();
  CHECK(game.dice() == "16340");
  game.enter("5");
  game.tray().take_back(1);
  game.enter("2");
  CHECK(game.tray().score(Box::LargeStraight));
  CHECK(game.dice() == "00000");
  CHECK(game.session.match().position().scores() == std::vector{40});
  CHECK_FALSE(game.session.record().assisted);
}

TEST_CASE("equal scores share a place, and the next one is left out") {
  const Sitting game(yahtzee_record("",
                                    {"dice 11112", "score chance", "dice 66665", "score chance",
                                     "dice 11123", "score chance", "dice 56666", "score chance"},
                                    4));
  std::string places;
  for (const app::Placed& placed : app::ranking(game.session.match())) {
    places += concat(placed.seat, placed.tied ? '=' : ':', placed.place, ' ');
  }
  CHECK(places == "1=1 3=1 2:3 0:4 ");
  CHECK(app::outcome_in_points(game.session.match()) ==
        "Player 2 and Player 4 tie with 29 points!");
}

}  // namespace
}  // namespace chance::test
