// The score pad's cards of rounds: Farkle's and the blank one.
#include <doctest/doctest.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/link.hpp"
#include "formats/record_json.hpp"
#include "games/pad/rounds.hpp"
#include "games/pad/undo.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"

namespace chance::pad {
namespace {

Result<Match> try_card(int players, std::string_view options) {
  Record record{.game = "pad"};
  for (std::string_view option : split(options)) {
    const std::string name(take_until(option, '='));
    record.options.push_back({name, std::string(option)});
  }
  for (int seat = 1; seat <= players; ++seat) record.players.push_back({concat("Player ", seat)});
  return open_record(record);
}

// Points alone are for whoever is next.
void enter(Match& match, std::string_view moves) {
  for (const std::string_view move : split(moves, ",")) {
    const Status played =
        match.play(entry_of(match.rules()).complete_move(match.position(), trim(move)));
    REQUIRE_MESSAGE(played, played.error().message);
  }
}

Match card_after(int players, std::string_view options, std::string_view moves = "") {
  Match match = *try_card(players, options);
  enter(match, moves);
  return match;
}

TEST_CASE("the Farkle pad keeps a game as Farkle's own rules score and end it") {
  int last_turns_won = 0;
  for (int trial = 0; trial < 30; ++trial) {
    CAPTURE(trial);
    SeedStream source = test::fixed_stream(concat("farkle pad:", trial));
    const std::vector<Option> rules = {{"rules", trial % 3 == 0 ? "simple" : "standard"},
                                       {"target", "600"},
                                       {"five", trial % 5 == 0 ? "0" : "50"}};
    Record record{.game = "farkle", .options = rules, .seed = *Seed::parse(concat(trial))};
    record.players.assign(static_cast<std::size_t>(1 + trial % 6), {"Ann"});
    Match game = *open_record(record);
    record.game = "pad";
    record.options.push_back({"card", "farkle"});
    Match kept = *open_record(record);

    while (!game.finished()) {
      REQUIRE(kept.turn() == Turn::player(game.turn().seat));
      const auto seat = static_cast<std::size_t>(game.turn().seat);
      const int before = game.position().scores()[seat];
      do {
        const auto moves = game.position().legal_moves();
        REQUIRE((moves.empty() ? game.play_chance()
                               : game.play(moves[source.below(static_cast<int>(moves.size()))])));
      } while (!game.finished() && !game.turn().on_request);
      enter(kept, concat(game.position().scores()[seat] - before));
    }
    REQUIRE(kept.finished());
    const std::vector<int> scores = game.position().scores();
    CHECK(kept.position().scores() == scores);
    CHECK(kept.leaders() == game.leaders());
    last_turns_won +=
        std::ranges::count_if(scores, [](int score) { return score >= 600; }) > 1 ? 1 : 0;
  }
  CHECK(last_turns_won > 3);
}

TEST_CASE("in Farkle's last round the leader must be exceeded") {
  Match match = card_after(3, "card=farkle target=1000", "0, 1000, 1000");
  CHECK(match.turn().seat == 0);
  CHECK(match.play("write 2 2 50").error().message == "The game ends before that turn.");
  enter(match, "1000");
  CHECK(match.finished());
  CHECK(match.leaders() == std::vector{1});
  enter(match, "write 1 2 1050");
  CHECK(match.leaders() == std::vector{0});
}

TEST_CASE("a correction that moves the end, or takes away a first bank, loses no cell") {
  Match match =
      card_after(2, "card=farkle rules=simple target=1000 first-bank=300", "300, 0, 100, 400, 200");
  enter(match, "write 1 1 farkle");
  CHECK(match.position().scores() == std::vector{0, 400});
  enter(match, "write 1 1 1000");
  CHECK(match.finished());
  CHECK(match.position().scores() == std::vector{1000, 0});
  enter(match, "write 1 1 350");
  CHECK(match.position().scores() == std::vector{650, 400});
  CHECK(match.turn().seat == 1);
}

TEST_CASE("a card of rounds says why it refuses a move") {
  const auto why = [](std::string_view options, std::string_view before, std::string_view move) {
    return card_after(2, options, before).play(move).error().message;
  };
  using test::Mentions;
  CHECK(why("card=farkle", "", "write 1 1 450") == Mentions("at least 500"));
  CHECK(why("card=farkle", "500, 0", "write 1 2 325") == Mentions("multiple of 50"));
  CHECK(why("card=farkle", "500, 0", "write 1 2 -50") == Mentions("multiple of 50"));
  CHECK(why("card=farkle five=0", "500, 0", "write 1 2 150") ==
        "No dice add up to 150 under these house rules.");
  CHECK(why("card=farkle five=0 three-twos=250", "500, 0", "write 1 2 350").empty());
  CHECK(why("card=blank", "", "write 1 1 1000000") == "A score must be from −999,999 to 999,999.");
  CHECK(why("card=blank", "1", "write 1 3 1") == "The game has not come to round 3.");
  CHECK(why("card=blank", "", "write 1 301 1") == Mentions("from 1 to 300"));
  CHECK(why("card=blank", "", "write 1 fours 4") == "This card has rounds, not boxes.");
  CHECK(why("card=blank", "1", "finish") == Mentions("Finish round 1 first"));
  CHECK(why("card=blank", "leave 1", "leave 2") == "The last player cannot leave.");
  CHECK(why("card=blank", "", "join 1") == Mentions("already"));
  CHECK(why("card=yatzy", "", "finish") == Mentions("boxes are filled"));
  CHECK(try_card(2, "card=yatzy target=500").error().message ==
        Mentions("has no option \"target\""));
  CHECK(try_card(2, "card=farkle rules=kniffel").error().message == Mentions("no rules called"));
  CHECK(try_card(2, "card=farkle one=0 five=0").error().message == Mentions("must score"));
  CHECK(try_card(2, "card=blank target=-5").error().message == "A target must be above 0.");
  CHECK(try_card(2, "card=blank starters=3").error().message == Mentions("from 1 to 2"));
  CHECK(try_card(10, "card=blank")->add_player("Kim").error().message ==
        Mentions("1 to 10 players"));
}

TEST_CASE("a blank card ends with the round in which its target is reached, or when it is told") {
  Match hearts = card_after(3, "card=blank wins=lowest target=30", "26, 0, -5, 4, 20");
  CHECK_FALSE(hearts.finished());
  enter(hearts, "2");
  CHECK(hearts.finished());
  CHECK(hearts.position().scores() == std::vector{30, 20, -3});
  CHECK(hearts.leaders() == std::vector{2});

  Match open = card_after(2, "card=blank", "-7, -9, finish");
  CHECK(open.finished());
  CHECK(open.leaders() == std::vector{0});
  enter(open, "resume");
  CHECK(open.turn() == Turn::player(0));
}

TEST_CASE("missing rounds is never an advantage") {
  const auto newcomer = [](std::string_view options, std::string_view moves) {
    Match match = card_after(2, options, moves);
    REQUIRE(match.add_player("Cy"));
    enter(match, "join 3");
    CHECK(match.position().attendance().back() == Attendance::Late);
    return match.position().scores().back();
  };
  CHECK(newcomer("card=blank", "10, 20, 5, 5") == 0);
  CHECK(newcomer("card=blank", "-10, 20, -5, 5") == -15);
  CHECK(newcomer("card=blank wins=lowest", "10, 20, 20, 5, 99") == 30);
  CHECK(newcomer("card=farkle", "500, 600") == 0);

  Match match = card_after(3, "card=blank wins=lowest", "1, 2, 3, leave 1, 10, 20, 30, 1, finish");
  CHECK(match.leaders() == std::vector{2});
  enter(match, "resume, join 1");
  CHECK(match.position().scores() == std::vector{41, 42, 24});
}

TEST_CASE("a handicap is for the rounds that were missed, and follows their scores") {
  Match match = card_after(5, "card=blank wins=lowest starters=3",
                           "10, 10, 10, 10, 10, 10, leave 3, 10, 10, join 4, join 3");
  const auto scores = [&](std::string_view moves) {
    enter(match, moves);
    return match.position().scores();
  };
  CHECK(scores("") == std::vector{30, 30, 30, 30, 0});
  CHECK(scores("write 1 1 250") == std::vector{270, 30, 30, 270, 0});
  CHECK(scores("write 1 1 25") == std::vector{45, 30, 30, 45, 0});
  CHECK(scores("write 4 3 7, write 1 1 26") == std::vector{46, 30, 30, 7, 0});
  CHECK(scores("clear 4 3") == std::vector{46, 30, 30, 46, 0});
  CHECK(scores("0, 0, 0, 50, join 5") == std::vector{46, 30, 30, 96, 96});

  Match cut_short = card_after(3, "card=blank wins=lowest target=100 starters=2",
                               "10, 20, 10, 20, join 3, write 1 1 100");
  CHECK(cut_short.position().scores() == std::vector{100, 20, 100});
  CHECK(cut_short.leaders() == std::vector{1});
}

TEST_CASE("whoever has left a game that is then finished does not win it") {
  CHECK(card_after(3, "card=blank", "30, 20, 10, leave 1, finish").leaders() == std::vector{1});
  CHECK(card_after(3, "card=blank", "30, 20, 10, finish, leave 1").leaders() == std::vector{0});
}

TEST_CASE("a newcomer has a turn in Farkle's last round") {
  Match match = card_after(4, "card=farkle target=1000 starters=3", "0, 0, 0, 0, 1000, 0, join 4");
  REQUIRE(match.turn() == Turn::player(3));
  enter(match, "1050, 0");
  CHECK(match.finished());
  CHECK(match.leaders() == std::vector{3});
}

TEST_CASE("Undo puts back a score that would be refused as a new one, and never sticks") {
  const auto undoes = [](std::string_view options, std::string_view before, std::string_view last) {
    Match match = card_after(3, options, before);
    const State start = Pad::start(match.setup());
    const State wanted = match.state<Pad>();
    enter(match, last);
    enter(match, Pad::format(*undoing_move(match)));
    CHECK(match.state<Pad>() == wanted);
    while (const auto move = undoing_move(match)) enter(match, Pad::format(*move));
    CHECK(match.state<Pad>() == start);
  };
  undoes("card=blank", "1, 2, 3, leave 3", "clear 3 1");
  undoes("card=farkle", "500, 0, 0, 100, write 1 1 0", "write 1 2 600");
  undoes("card=blank target=50", "1, 2, 3, 4, write 1 1 50", "clear 1 2");
  undoes("card=blank wins=lowest", "1, 2, 3, leave 3, 4, 5, join 3, write 3 2 9", "leave 3");
  undoes("card=yahtzee", "write 1 yahtzee 50, write 1 extra-yahtzees 100, write 1 yahtzee 0",
         "clear 1 extra-yahtzees");

  Match reopened = card_after(2, "card=blank", "1, 2, finish, clear 2 1, resume");
  CHECK(Pad::format(*undoing_move(reopened)) == "write 2 1 2");
  CHECK_FALSE(card_after(2, "card=farkle").play("restore 1 1 125"));
}

TEST_CASE("any evening on a card of rounds adds up, travels, and can be undone") {
  int undone = 0;
  for (int trial = 0; trial < 8; ++trial) {
    CAPTURE(trial);
    SeedStream source = test::fixed_stream(concat("rounds:", trial));
    Match match = card_after(1 + trial % 8,
                             trial % 2 == 0 ? "card=blank" : "card=blank wins=lowest name=Golf");
    std::vector<State> states = {match.state<Pad>()};
    for (int step = 0; step < 80; ++step) {
      const State& before = match.state<Pad>();
      const Reckoning now = reckon(before);
      const int seat = source.below(before.seats());
      const int kind = source.below(12);
      Move move =
          Move::write({now.next.value_or(seat), Line::round(now.round)}, source.below(41) - 20);
      if (kind == 0) move = {before.column(seat).here ? Move::Kind::Leave : Move::Kind::Join, seat};
      const Place earlier{seat, Line::round(source.below(now.round + 1))};
      if (kind == 1 && before.at(earlier).is_played()) move = Move::write(earlier, 100 + step);
      if (move == undoing_move(match) || !match.play(Pad::format(move))) continue;
      states.push_back(match.state<Pad>());

      const Reckoning reckoned = reckon(states.back());
      std::vector<int> sums;
      for (const Column& column : reckoned.columns) {
        sums.push_back(0);
        for (const Cell& cell : column.cells) sums.back() += cell.points.value_or(0);
      }
      REQUIRE(match.position().scores() == sums);
    }
    CHECK(
        read_link_code(write_link_code(match), open_record)->position().same_as(match.position()));
    CHECK(open_record(*read_record(write_record(match.record())))->record() == match.record());
    // The latest few, since each replays the game.
    for (int back = 0; back < 15 && states.size() > 1; ++back, ++undone) {
      states.pop_back();
      REQUIRE(match.play(Pad::format(*undoing_move(match))));
      REQUIRE(match.state<Pad>() == states.back());
    }
  }
  CHECK(undone > 100);
}

}  // namespace
}  // namespace chance::pad
