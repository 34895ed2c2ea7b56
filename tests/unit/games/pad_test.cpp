// The score pad's five-dice cards: what a cell can hold, who is next, and sums that are never
// wrong.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/pad/boxes.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"

namespace chance::pad {
namespace {

using test::Mentions;
using yahtzee::Box;
using yahtzee::RuleSet;
using yahtzee::Variant;
using yahtzee::Yahtzee;

State empty_card(int players, std::string card = "yahtzee", std::string rules = "forced") {
  return Pad::start({players, {{"card", std::move(card)}, {"rules", std::move(rules)}}});
}

// A pencil and paper that share nothing with the pad but its moves.
struct PaperColumn {
  int total(const Variant& variant) const {
    int upper = 0;
    int lower = 0;
    for (const auto& [row, points] : cells) {
      const bool is_face =
          std::string_view(" ones twos threes fours fives sixes ").find(concat(' ', row, ' ')) !=
          std::string_view::npos;
      if (is_face) upper += points;
      if (!is_face && (row != "extra-yahtzees" || holds_fifty())) lower += points;
    }
    return upper + lower + (upper < 63 ? 0 : variant.game == "yatzy" ? 50 : 35);
  }

  bool holds_fifty() const { return cells.contains("yahtzee") && cells.at("yahtzee") == 50; }
  int boxes_filled() const {
    return static_cast<int>(cells.size() - cells.count("extra-yahtzees"));
  }

  std::map<std::string, int> cells;
};

// Mostly entries, with corrections, clearings and now and then a value that no dice give.
Move any_pad_move(const Variant& variant, int players, ByteSource& source) {
  Move move = Move::write({source.below(players), Line::extras()}, std::nullopt);
  const auto row = static_cast<std::size_t>(source.below(variant.rounds() + 1));
  if (row < variant.card.size()) move.line = Line::of(variant.card[row].box);
  const std::vector<int> values = possible_points(variant, *move.line);
  const int kind = source.below(20);
  if (kind == 0) return move;
  const auto pick = static_cast<std::size_t>(source.below(static_cast<int>(values.size())));
  move.points = kind == 1 ? source.below(60) : kind < 8 ? values.back() : values[pick];
  return move;
}

TEST_CASE("no sequence of entries and corrections gives a wrong sum on the pad") {
  int corrections_after_the_end = 0;
  int bonuses_lost = 0;
  for (const Variant& variant : yahtzee::variants) {
    for (const int players : {1, 2, 3, 4, most_players}) {
      const std::string label = concat("pad:", variant.id, ':', players);
      CAPTURE(label);
      SeedStream source = test::fixed_stream(label);
      Record record{.game = "pad", .options = {{"card", std::string(variant.game)}}};
      if (variant.game == "yahtzee") record.options.push_back({"rules", std::string(variant.id)});
      record.players.assign(static_cast<std::size_t>(players), {"Ann"});
      Match match = *open_record(record);
      std::vector<PaperColumn> paper(record.players.size());

      for (int step = 0; step < 400; ++step) {
        const Move move = any_pad_move(variant, players, source);
        const State before = match.state<Pad>();
        const bool was_over = match.finished();
        if (!match.play(Pad::format(move))) {
          REQUIRE(match.state<Pad>() == before);
          continue;
        }
        auto& cells = paper[static_cast<std::size_t>(move.seat)].cells;
        const std::string row(move.line->box() ? box_id(*move.line->box()) : "extra-yahtzees");
        cells.erase(row);
        if (move.points) cells[row] = *move.points;

        std::vector<int> totals;
        totals.reserve(paper.size());
        for (const PaperColumn& column : paper) totals.push_back(column.total(variant));
        REQUIRE(match.position().scores() == totals);
        REQUIRE(match.finished() == std::ranges::all_of(paper, [&](const PaperColumn& column) {
                  return column.boxes_filled() == variant.rounds();
                }));
        corrections_after_the_end += was_over ? 1 : 0;
        const auto bonus = [&](const State& pad) {
          return as_game(pad, {&move.seat, 1}).cards.front().upper_bonus();
        };
        bonuses_lost += bonus(before) > bonus(match.state<Pad>()) ? 1 : 0;
      }
      CHECK(open_record(match.record())->position().same_as(match.position()));
    }
  }
  CHECK(corrections_after_the_end > 100);
  CHECK(bonuses_lost > 100);
}

TEST_CASE("the pad can take down any game that the rules allow, jokers included") {
  int extra_bonuses = 0;
  for (std::size_t index = 0; index < 20 * yahtzee::variant_count; ++index) {
    const auto rules = static_cast<RuleSet>(index % yahtzee::variant_count);
    SeedStream source = test::fixed_stream(concat("kept:", index));
    yahtzee::State game = new_game(rules, 2);
    State pad{BoxCard{rules}, std::vector<Column>(2)};
    while (!game.finished()) {
      REQUIRE(reckon(pad).next == game.seat);
      Dice dice = roll_dice(source);
      if (source.below(2) == 0) dice.fill(dice[0]);
      REQUIRE(Yahtzee::apply(game, yahtzee::Move::roll(dice)));
      const std::vector<yahtzee::Move> boxes =
          yahtzee::choices({rules, game.card().standing(), dice, 0});
      const yahtzee::Move chosen =
          boxes[static_cast<std::size_t>(source.below(static_cast<int>(boxes.size())))];
      const int seat = game.seat;
      REQUIRE(Yahtzee::apply(game, chosen));
      const yahtzee::Scorecard& card = game.cards[static_cast<std::size_t>(seat)];
      REQUIRE(Pad::apply(pad, Move::write({seat, Line::of(chosen.box)}, card.points(chosen.box))));
      if (card.yahtzee_bonus() == pad.at({seat, Line::extras()}).points.value_or(0)) continue;
      REQUIRE(Pad::apply(pad, Move::write({seat, Line::extras()}, card.yahtzee_bonus())));
      ++extra_bonuses;
    }
    CHECK(as_game(pad, std::array{0, 1}).cards == game.cards);
    CHECK(Pad::turn(pad) == Turn::over());
  }
  CHECK(extra_bonuses > 20);
}

TEST_CASE("a cell of the pad offers what its box can hold, and 0") {
  const Variant& usual = variant_of(RuleSet::Forced);
  const Variant& yatzy = variant_of(yahtzee::rule_set("yatzy"));
  CHECK(possible_points(usual, Line::of(Box::Fours)) == std::vector{0, 4, 8, 12, 16, 20});
  CHECK(possible_points(usual, Line::of(Box::FullHouse)) == std::vector{0, 25});
  CHECK(possible_points(usual, Line::of(Box::Chance)).size() == 27);
  CHECK(possible_points(yatzy, Line::of(Box::TwoPairs)) ==
        std::vector{0, 6, 8, 10, 12, 14, 16, 18, 20, 22});
  CHECK(std::ranges::count(possible_points(yatzy, Line::of(Box::FullHouse)), 10) == 0);
  CHECK(possible_points(usual, Line::extras()).back() == 1200);
  for (const Variant& variant : yahtzee::variants)
    CHECK(std::ranges::count(card_ids, variant.game) == 1);
}

TEST_CASE("the pad says why it refuses a move") {
  const auto why = [](std::string_view move, const State& pad = empty_card(2)) {
    return test::refusal<Pad>(pad, move);
  };
  CHECK(why("write 1 fours 13") == "Fours cannot hold 13, only 0, 4, 8, 12, 16, 20.");
  CHECK(why("write 1 chance 4") == "Chance cannot hold 4, only 0, 5 to 30.");
  CHECK(why("write 3 fours 12") == "There is no player 3: this pad has 2 players.");
  CHECK(why("write 0 fours 12") == Mentions("from 1 to 10"));
  CHECK(why("write 1 fours -4") == Mentions("not a number of points"));
  CHECK(why("write 1 one-pair 12") == Mentions("is not a box"));
  CHECK(why("write 1 sevens 7") == Mentions("is not a box"));
  CHECK(why("write 1 fours") == Mentions("is not a move"));
  CHECK(why("clear 1 fours") == "Fours is empty already.");
  CHECK(why("write 1 extra-yahtzees 100") == Mentions("holds 50"));
  CHECK(why("clear 1 extra-yahtzees", empty_card(1, "yahtzee", "none")) == Mentions("no bonus"));
  CHECK(why("write 1 yahtzee 50", empty_card(1, "yatzy")) == Mentions("is not a box"));
}

TEST_CASE("on the pad the turn goes round from whoever began, and back to whoever was missed") {
  State pad = test::after<Pad>({"write 3 ones 3"}, empty_card(4));
  CHECK(reckon(pad).next == 3);
  pad = test::after<Pad>({"write 4 ones 1", "write 2 ones 2"}, pad);
  CHECK(reckon(pad).next == 0);
  pad = test::after<Pad>({"write 1 ones 2", "write 4 ones 4"}, pad);
  CHECK(reckon(pad).next == 2);
  CHECK(reckon(test::after<Pad>({"clear 2 ones"}, pad)).next == 1);
  CHECK(test::after<Pad>({"write 3 ones 3", "clear 3 ones"}, empty_card(4)) == empty_card(4));
}

TEST_CASE("on a five-dice card a latecomer catches up, and the game ends without a leaver") {
  Match match = *open_record({.game = "pad", .players = {{"Ann"}, {"Bo"}}});
  for (const char* move :
       {"write 1 chance 5", "write 2 yahtzee 50", "write 1 ones 0", "write 2 ones 0"})
    REQUIRE(match.play(move));
  REQUIRE(match.add_player("Cy"));
  CHECK(match.turn().seat == 0);
  CHECK(match.play("write 3 ones 1").error().message == "Player 3 is not at the table.");
  REQUIRE(match.play("join 3"));
  for (const char* move : {"write 3 ones 1", "write 3 twos 2"}) {
    CHECK(match.turn().seat == 2);
    REQUIRE(match.play(move));
  }
  REQUIRE(match.play("leave 2"));
  while (!match.finished()) REQUIRE(match.play(match.position().legal_moves().front()));
  CHECK(match.position().scores() == std::vector{5, 50, 3});
  CHECK(match.leaders() == std::vector{0});
  CHECK(match.position().attendance() ==
        std::vector{Attendance::Whole, Attendance::Left, Attendance::Whole});
}

TEST_CASE("extra Yahtzees count only while the Yahtzee box holds 50, and are not forgotten") {
  State pad = test::after<Pad>(
      {"write 1 yahtzee 50", "write 1 extra-yahtzees 200", "write 1 yahtzee 0"}, empty_card(1));
  CHECK(Pad::scores(pad) == std::vector{0});
  CHECK(Pad::scores(test::after<Pad>({"write 1 yahtzee 50"}, pad)) == std::vector{250});
}

}  // namespace
}  // namespace chance::pad
