// The table's roll and deck, and through them the Match.
#include <doctest/doctest.h>

#include <algorithm>

#include "core/match.hpp"
#include "games/deck/deck.hpp"
#include "games/roll/roll.hpp"
#include "support/mentions.hpp"

namespace chance {
namespace {

using test::Mentions;

Record record_of(std::string game, std::vector<std::string> moves = {}) {
  return {.game = std::move(game),
          .players = {{"Ada"}},
          .seed = *Seed::parse("demo"),
          .moves = std::move(moves)};
}

Match demo_deck(const std::vector<std::string>& moves = {}) {
  Match match = *Match::open(rules_of<deck::Deck>, record_of("deck"));
  match.play_automatic_chance();
  for (const std::string& move : moves) CHECK(match.play(move));
  return match;
}

std::string hand(const Match& match, std::size_t index) {
  return format_cards(match.state<deck::Deck>().hands.at(index));
}

std::string_view result(std::string_view dice) {
  return roll::outcome_name(roll::classify(*parse_dice(dice)));
}

TEST_CASE("the frequency table counts ones first") {
  CHECK(frequencies(Dice{3, 4, 4, 3, 4}) == Frequencies{0, 0, 2, 3, 0, 0});
}

TEST_CASE("all 7,776 rolls fall into the seven results") {
  CHECK(roll::outcome_counts() == std::array{6, 150, 300, 1200, 240, 960, 4920});
  CHECK(result("55555") == "Yahtzee");
  CHECK(result("21222") == "Four of a Kind");
  CHECK(result("34434") == "Full House");
  CHECK(result("33345") == "Three of a Kind");
  CHECK(result("64253") == "Large Straight");
  CHECK(result("12334") == "Small Straight");
  CHECK(result("13456") == "Small Straight");
  CHECK(result("34466") == "Chance");
}

TEST_CASE("dice are read as people type them") {
  for (const char* text : {"34434", "3 4 4 3 4", "3,4,4,3,4", " [3, 4, 4, 3, 4]\r"}) {
    CHECK(*parse_dice(text) == Dice{3, 4, 4, 3, 4});
  }
  CHECK(parse_dice("3 4 4 3").error().message == Mentions("5 dice, not 4"));
  CHECK(parse_dice("").error().message == Mentions("not 0"));
  CHECK(parse_dice("34034").error().message == Mentions("\"0\" is not a die"));
  CHECK(parse_dice("3 4 x 3 4").error().message == Mentions("\"x\" is not a die"));
  CHECK(parse_dice("3 4 12 5").error().message == Mentions("\"12\" is not a die"));
}

TEST_CASE("the seed demo gives its published rolls and cards") {
  Match rolls = *Match::open(rules_of<roll::Roll>, record_of("roll"));
  CHECK(rolls.play_chance());
  CHECK(rolls.play_chance());
  CHECK(rolls.record().moves == std::vector<std::string>{"dice 24223", "dice 41536"});
  CHECK(hand(demo_deck({"each 3"}), 0) == "10D 4S QC");
}

TEST_CASE("luck that differs from the seed is found") {
  const auto match =
      Match::open(rules_of<roll::Roll>, record_of("roll", {"dice 24223", "dice 66666"}));
  CHECK(match->verified() == false);
  CHECK(match->first_unfair_move() == 1);
}

TEST_CASE("an illegal move in a record is named") {
  const auto match = Match::open(rules_of<roll::Roll>, record_of("roll", {"dice 24223", "dice 7"}));
  CHECK(match.error().message == Mentions("Move 2, \"dice 7\""));
}

TEST_CASE("a deck deals 52 different cards and then says that it is empty") {
  Match match = demo_deck({"each 52"});
  CHECK(same_cards(match.state<deck::Deck>().hands[0], new_deck()));
  CHECK(match.play("deal").error().message == Mentions("empty"));
  CHECK(card_name(new_deck().front()) == "Ace of Clubs");
  CHECK(card_name(new_deck().back()) == "King of Spades");
}

TEST_CASE("hands are dealt in turn, or as chosen") {
  Match match = demo_deck({"hands 2", "deal", "deal 1", "deal"});
  CHECK(hand(match, 0) == "10D 4S");
  CHECK(hand(match, 1) == "QC");
  CHECK(match.play("deal 3").error().message == Mentions("no hand 3"));
  CHECK(match.play("each 25").error().message == Mentions("too few"));
  CHECK(match.play("hands 7").error().message == Mentions("1 to 6"));

  CHECK(match.play("hands 1"));
  CHECK(match.play("sort"));
  CHECK(hand(match, 0) == "QC 10D 4S");
}

TEST_CASE("a shuffle must be a whole deck") {
  Match match = *Match::open(rules_of<deck::Deck>, record_of("deck"));
  Cards cards = new_deck();
  cards[1] = cards[0];
  CHECK(match.play("order " + format_cards(cards)).error().message == Mentions("each of the 52"));
}

TEST_CASE("cards go from a hand to the pile and back, and the pile makes an empty deck new") {
  Match match = demo_deck({"hands 2", "each 2", "play qc", "play 4S"});
  const auto pile = [&] { return format_cards(match.state<deck::Deck>().pile); };
  CHECK(hand(match, 0) == "10D");
  CHECK(pile() == "QC 4S");
  CHECK(match.play("play QC").error().message == "Queen of Clubs is in no hand.");
  CHECK(match.play("restock").error().message == Mentions("empty deck"));
  CHECK(match.play("take 1"));
  CHECK(hand(match, 0) == "10D 4S");

  for (const char* move : {"each 24", "play 10D", "play 4S", "restock"}) CHECK(match.play(move));
  match.play_automatic_chance();
  CHECK(pile() == "4S");
  CHECK(same_cards(match.state<deck::Deck>().stock, *parse_cards("QC 10D")));
  CHECK(match.verified() == true);
}

TEST_CASE("a deck can have 32 cards, and jokers") {
  Match match = demo_deck({"cards 32"});
  match.play_automatic_chance();
  CHECK(match.play("jokers 2"));
  match.play_automatic_chance();
  for (const char* move : {"each 34", "sort"}) CHECK(match.play(move));
  CHECK(hand(match, 0) ==
        "AC 7C 8C 9C 10C JC QC KC AD 7D 8D 9D 10D JD QD KD "
        "AH 7H 8H 9H 10H JH QH KH AS 7S 8S 9S 10S JS QS KS BJ RJ");
  CHECK(match.play("cards 36").error().message == Mentions("32 or 52"));
  CHECK(match.play("jokers 3").error().message == Mentions("at most 2"));
}

TEST_CASE("whatever is played, every card of the pack is in exactly one place") {
  SeedStream choices(*Seed::parse("cards"), "moves");
  Match match = demo_deck({});
  for (int step = 0; step < 300; ++step) {
    const std::vector<std::string> moves = match.position().legal_moves();
    REQUIRE(match.play(moves[choices.below(static_cast<int>(moves.size()))]));
    match.play_automatic_chance();
    const deck::State& state = match.state<deck::Deck>();
    Cards cards;
    for (const Cards& each : state.hands) cards.insert(cards.end(), each.begin(), each.end());
    REQUIRE(same_cards(cards, state.held));
    for (const Cards* each : {&state.stock, &state.pile})
      cards.insert(cards.end(), each->begin(), each->end());
    REQUIRE(same_cards(cards, new_deck(state.pack)));
  }
}

TEST_CASE("undo across a shuffle brings the hands back, and marks the record") {
  Match match = demo_deck({"each 2", "deal"});
  match.undo();
  CHECK_FALSE(match.record().assisted);

  CHECK(match.play("shuffle"));
  match.play_automatic_chance();
  CHECK(hand(match, 0).empty());
  match.undo();
  CHECK(hand(match, 0) == "10D 4S");
  CHECK(match.record().assisted);
}

}  // namespace
}  // namespace chance
