// The score pad: what a cell can hold, who is next, and sums that are never wrong.
#include "games/yahtzee/pad/pad.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"

namespace chance::yahtzee {
namespace {

using test::Mentions;

PadState blank_pad(int players, std::string card = "yahtzee", std::string rules = "forced") {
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
PadMove any_pad_move(const Variant& variant, int players, ByteSource& source) {
  PadMove move{source.below(players)};
  const auto row = static_cast<std::size_t>(source.below(variant.rounds() + 1));
  if (row < variant.card.size()) move.box = variant.card[row].box;
  const std::vector<int> values = possible_points(variant, move.box);
  const int kind = source.below(20);
  if (kind == 0) return move;
  const auto pick = static_cast<std::size_t>(source.below(static_cast<int>(values.size())));
  move.points = kind == 1 ? source.below(60) : kind < 8 ? values.back() : values[pick];
  return move;
}

TEST_CASE("no sequence of entries and corrections gives a wrong sum on the pad") {
  int corrections_after_the_end = 0;
  int bonuses_lost = 0;
  for (const Variant& variant : variants) {
    for (int players = 1; players <= most_players; ++players) {
      const std::string label = concat("pad:", variant.id, ':', players);
      CAPTURE(label);
      SeedStream source = test::fixed_stream(label);
      Record record{.game = "pad", .options = {{"card", std::string(variant.game)}}};
      if (variant.game == "yahtzee") record.options.push_back({"rules", std::string(variant.id)});
      record.players.assign(static_cast<std::size_t>(players), {"Ann"});
      Match match = *open_record(record);
      std::vector<PaperColumn> paper(record.players.size());

      for (int step = 0; step < 400; ++step) {
        const PadMove move = any_pad_move(variant, players, source);
        const PadState before = match.state<Pad>();
        const bool was_over = match.finished();
        if (!match.play(Pad::format(move))) {
          REQUIRE(match.state<Pad>() == before);
          continue;
        }
        auto& cells = paper[static_cast<std::size_t>(move.seat)].cells;
        const std::string row(move.box ? box_id(*move.box) : "extra-yahtzees");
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
        const auto bonus = [&](const PadState& pad) {
          return pad.column(move.seat).card(pad.rules).upper_bonus();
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
  for (std::size_t index = 0; index < 20 * variant_count; ++index) {
    const auto rules = static_cast<RuleSet>(index % variant_count);
    SeedStream source = test::fixed_stream(concat("kept:", index));
    State game = new_game(rules, 2);
    PadState pad{rules, std::vector<PadColumn>(2)};
    while (!game.finished()) {
      REQUIRE(pad.next_seat() == game.seat);
      Dice dice = roll_dice(source);
      if (source.below(2) == 0) dice.fill(dice[0]);
      REQUIRE(Yahtzee::apply(game, Move::roll(dice)));
      const std::vector<Move> boxes = choices({rules, game.card().standing(), dice, 0});
      const Move chosen =
          boxes[static_cast<std::size_t>(source.below(static_cast<int>(boxes.size())))];
      const int seat = game.seat;
      REQUIRE(Yahtzee::apply(game, chosen));
      const Scorecard& card = game.cards[static_cast<std::size_t>(seat)];
      REQUIRE(Pad::apply(pad, {seat, chosen.box, card.points(chosen.box)}));
      if (card.yahtzee_bonus() == pad.column(seat).extra_bonus) continue;
      REQUIRE(Pad::apply(pad, {seat, std::nullopt, card.yahtzee_bonus()}));
      ++extra_bonuses;
    }
    CHECK(pad.as_game().cards == game.cards);
    CHECK(Pad::turn(pad) == Turn::over());
  }
  CHECK(extra_bonuses > 20);
}

TEST_CASE("a cell of the pad offers what its box can hold, and 0") {
  const Variant& yahtzee = variant_of(RuleSet::Forced);
  const Variant& yatzy = variant_of(rule_set("yatzy"));
  CHECK(possible_points(yahtzee, Box::Fours) == std::vector{0, 4, 8, 12, 16, 20});
  CHECK(possible_points(yahtzee, Box::FullHouse) == std::vector{0, 25});
  CHECK(possible_points(yahtzee, Box::Chance).size() == 27);
  CHECK(possible_points(yatzy, Box::TwoPairs) == std::vector{0, 6, 8, 10, 12, 14, 16, 18, 20, 22});
  CHECK(std::ranges::count(possible_points(yatzy, Box::FullHouse), 10) == 0);
  CHECK(possible_points(yahtzee, std::nullopt).back() == 1200);
  for (const Variant& variant : variants) CHECK(std::ranges::count(game_ids, variant.game) == 1);
}

TEST_CASE("the pad says why it refuses a move") {
  const auto why = [](std::string_view move, const PadState& pad = blank_pad(2)) {
    return test::refusal<Pad>(pad, move);
  };
  CHECK(why("write 1 fours 13") == "Fours cannot hold 13, only 0, 4, 8, 12, 16, 20.");
  CHECK(why("write 1 chance 4") == "Chance cannot hold 4, only 0, 5 to 30.");
  CHECK(why("write 3 fours 12") == "There is no player 3: this pad has 2 players.");
  CHECK(why("write 0 fours 12") == Mentions("from 1 to 6"));
  CHECK(why("write 1 fours -4") == Mentions("not a number of points"));
  CHECK(why("write 1 one-pair 12") == Mentions("is not a box"));
  CHECK(why("write 1 sevens 7") == Mentions("is not a box"));
  CHECK(why("write 1 fours") == Mentions("is not a move"));
  CHECK(why("clear 1 fours") == "Fours is empty already.");
  CHECK(why("write 1 extra-yahtzees 100") == Mentions("holds 50"));
  CHECK(why("clear 1 extra-yahtzees", blank_pad(1, "yahtzee", "none")) == Mentions("no bonus"));
  CHECK(why("write 1 yahtzee 50", blank_pad(1, "yatzy")) == Mentions("is not a box"));
}

TEST_CASE("on the pad the turn goes round from whoever began, and back to whoever was missed") {
  PadState pad = test::after<Pad>({"write 3 ones 3"}, blank_pad(4));
  CHECK(pad.next_seat() == 3);
  pad = test::after<Pad>({"write 4 ones 1", "write 2 ones 2"}, pad);
  CHECK(pad.next_seat() == 0);
  pad = test::after<Pad>({"write 1 ones 2", "write 4 ones 4"}, pad);
  CHECK(pad.next_seat() == 2);
  CHECK(test::after<Pad>({"clear 2 ones"}, pad).next_seat() == 1);
  CHECK(test::after<Pad>({"write 3 ones 3", "clear 3 ones"}, blank_pad(4)) == blank_pad(4));
}

TEST_CASE("extra Yahtzees count only while the Yahtzee box holds 50, and are not forgotten") {
  PadState pad = test::after<Pad>(
      {"write 1 yahtzee 50", "write 1 extra-yahtzees 200", "write 1 yahtzee 0"}, blank_pad(1));
  CHECK(Pad::scores(pad) == std::vector{0});
  CHECK(Pad::scores(test::after<Pad>({"write 1 yahtzee 50"}, pad)) == std::vector{250});
}

}  // namespace
}  // namespace chance::yahtzee
