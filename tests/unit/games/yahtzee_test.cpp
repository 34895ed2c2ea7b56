// The rules of Yahtzee, and what needs no solved table.
#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::yahtzee {
namespace {

using test::played_yahtzee;
using test::yahtzee_record;

Frequencies dice(std::string_view text) { return frequencies(*parse_dice(text)); }

int box_score(Box box, const Frequencies& roll) {
  return variant_of(RuleSet::Forced).score(box, roll);
}

// A game with real dice, from moves separated by commas.
Match game(std::string_view moves, RuleSet rules = RuleSet::Forced, int players = 1) {
  Match match = *Match::open(rules_of<Yahtzee>, yahtzee_record("", {}, players, rules));
  for (const std::string_view move : split(moves, ",")) {
    const Status played = match.play(move);
    CHECK_MESSAGE(played, played.error().message);
  }
  return match;
}

const Scorecard& card(const Match& match) { return match.state<Yahtzee>().cards.front(); }

// Also checks that the refusal changes nothing.
std::string refusal(Match match, std::string_view move) {
  const State before = match.state<Yahtzee>();
  const Status played = match.play(move);
  CHECK(match.state<Yahtzee>() == before);
  return played.error().message;
}

TEST_CASE("boxes score what other games have got wrong") {
  CHECK(box_score(Box::SmallStraight, dice("34466")) == 0);
  CHECK(box_score(Box::SmallStraight, dice("12334")) == 30);
  CHECK(box_score(Box::SmallStraight, dice("65432")) == 30);
  CHECK(box_score(Box::LargeStraight, dice("12346")) == 0);
  CHECK(box_score(Box::ThreeOfAKind, dice("33345")) == 18);
  CHECK(box_score(Box::FourOfAKind, dice("33333")) == 15);
  CHECK(box_score(Box::FullHouse, dice("33333")) == 0);
  CHECK(box_score(Box::Fours, dice("44142")) == 12);
}

TEST_CASE("each box takes the known number of the 7,776 rolls") {
  std::array<int, box_count> scoring{};
  for (int number = 0; number < 7776; ++number) {
    Frequencies counts{};
    for (int die = 0, rest = number; die < dice_count; ++die, rest /= 6) ++counts[rest % 6];
    for (const Box box : all_boxes) scoring[index_of(box)] += box_score(box, counts) > 0 ? 1 : 0;
  }
  CHECK(scoring ==
        std::array{4651, 4651, 4651, 4651, 4651, 4651, 1656, 156, 300, 1200, 240, 6, 7776});
}

TEST_CASE("a keep holds the leftmost matching dice, and the reroll fills the other places") {
  const Match match = game("dice 61616,keep 166,dice 23");
  CHECK(match.state<Yahtzee>().dice == Dice{6, 1, 6, 2, 3});
  CHECK(match.state<Yahtzee>().kept == DiceMask{true, true, true, false, false});
  CHECK(game("dice 61616,keep 66,dice 123,keep 3,dice 4444").state<Yahtzee>().dice ==
        Dice{4, 4, 4, 4, 3});
}

TEST_CASE("only a turn's first roll waits to be asked for") {
  CHECK(game("", RuleSet::Forced, 2).turn() == Turn::chance_on_request(0));
  CHECK(game("dice 12345,keep none", RuleSet::Forced, 2).turn() == Turn::chance(0));
  const Match second = game("dice 12345,score chance", RuleSet::Forced, 2);
  CHECK(second.turn() == Turn::chance_on_request(1));
  CHECK(second.position().chance_label() == "yahtzee:2:1:1");
}

TEST_CASE("an illegal move is refused with its reason") {
  CHECK(refusal(game(""), "score ones") == "The dice must be rolled first.");
  CHECK(refusal(game(""), "dice 1234") == "This roll is of 5 dice, not 4.");
  CHECK(refusal(game("dice 12345,keep 1234"), "dice 12") == "This roll is of 1 die, not 2.");
  CHECK(refusal(game("dice 12345"), "dice 12345").starts_with("No roll is due"));
  CHECK(refusal(game("dice 12345"), "keep 11") == "The dice are 1 2 3 4 5, so 1 1 cannot be kept.");
  CHECK(refusal(game("dice 12345"), "keep 12345").starts_with("Keeping all five"));
  CHECK(refusal(game("dice 12345"), "keep 123456") == "There are 5 dice, not 6.");
  CHECK(refusal(game("dice 12345"), "score sevens").starts_with("\"sevens\" is not a box."));
  CHECK(refusal(game("dice 12345"), "keep").starts_with("\"keep\" is not a move."));
  CHECK(refusal(game("dice 12345,keep 1234,dice 6,keep 1234,dice 6"), "keep 1") ==
        "No rolls are left: choose a box.");
  for (const Box box : all_boxes) {
    const std::string score = Yahtzee::format(Move::score(box));
    CHECK(refusal(game(concat("dice 12345,", score, ",dice 22333")), score) ==
          concat(box_name(box), " is already filled."));
  }
}

TEST_CASE("moves may be typed loosely") {
  CHECK(game("Dice 6 1 6 1 6, KEEP 6 1 6 ,dice [2 3],score Full House").record().moves ==
        std::vector<std::string>{"dice 61616", "keep 166", "dice 23", "score full-house"});
}

TEST_CASE("the upper bonus comes once, at 63") {
  const std::string start = "dice 66666,score sixes,dice 55551,score fives,dice 44412,score fours,";
  CHECK(card(game(start)).upper_total() == 62);
  CHECK(card(game(start)).total() == 62);
  CHECK(card(game(start + "dice 12345,score ones")).total() == 63 + 35);
  CHECK(card(game(start + "dice 12345,score ones,dice 12345,score twos")).total() == 65 + 35);
}

TEST_CASE("a forced extra Yahtzee goes in its own box, else a lower one, else an upper one") {
  const std::string start = "dice 11111,score yahtzee,dice 44444";
  CHECK(refusal(game(start), "score chance") ==
        "Extra Yahtzee: +100. It must go in Fours, which is still open.");

  const std::string joker = start + ",score fours,dice 44444";
  CHECK(refusal(game(joker), "score ones") ==
        "Extra Yahtzee: +100. Fours is filled, so it is a joker and must go in a lower box.");
  CHECK(card(game(joker + ",score large-straight")).total() == 50 + 120 + 140);

  const Standing upper_only{upper_boxes.without(Box::Fours), 12, false};
  CHECK(preview(RuleSet::Forced, upper_only, dice("44444"), Box::Ones) == Award{});
  CHECK(explain_extra_yahtzee(RuleSet::Forced, upper_only, dice("44444")).ends_with("as 0."));
}

TEST_CASE("the rule sets differ in the joker and the 100") {
  const BoxSet open = all_boxes.without(Box::Yahtzee);
  const Standing own_open{open, 0, true};
  const Standing own_filled{open.without(Box::Fours), 0, true};
  const auto house = [](RuleSet rules, const Standing& standing) {
    return preview(rules, standing, dice("44444"), Box::FullHouse);
  };
  CHECK(house(RuleSet::Forced, own_open) == std::nullopt);
  CHECK(house(rule_set("free"), own_open) == Award{0, 0, 100});
  CHECK(house(rule_set("free"), own_filled) == Award{25, 0, 100});
  CHECK(house(rule_set("bonus"), own_filled) == Award{0, 0, 100});
  CHECK(house(rule_set("none"), own_filled) == Award{});
  CHECK(house(RuleSet::Forced, {own_filled.open, 0, false}) == Award{25, 0, 0});
}

TEST_CASE("a Yahtzee that was undone earns no 100 later") {
  Match match = game("dice 66666,score yahtzee");
  match.undo();
  for (const auto* move : {"score chance", "dice 66666", "score sixes"}) CHECK(match.play(move));
  CHECK(card(match).yahtzee_bonus() == 0);
  CHECK(card(match).total() == 60);
}

TEST_CASE("a seat's dice do not depend on who sits there or on what the others do") {
  const auto first_rolls = [](std::string_view level) {
    const Match match = played_yahtzee(yahtzee_record("seats", {}, 2), level);
    std::vector<std::string> rolls;
    for (std::size_t i = 0; i < match.turns().size(); ++i) {
      if (match.turns()[i].on_request) rolls.push_back(match.record().moves[i]);
    }
    return rolls;
  };
  CHECK(first_rolls("random").size() == 26);
  CHECK(first_rolls("random") == first_rolls("beginner"));
  CHECK(first_rolls("random") == first_rolls("skilled"));
}

TEST_CASE("a finished card adds up") {
  for (int game_number = 0; game_number < 8; ++game_number) {
    const auto rules = static_cast<RuleSet>(game_number % 4);
    const Record start = yahtzee_record(concat("sum", game_number), {}, 3, rules);
    const Match match = played_yahtzee(start, "beginner");
    for (const Scorecard& scorecard : match.state<Yahtzee>().cards) {
      int sum = scorecard.upper_bonus() + scorecard.yahtzee_bonus();
      for (const Box box : all_boxes) sum += scorecard.points(box).value_or(-1000);
      CHECK(sum == scorecard.total());
      CHECK(check_standing(rules, scorecard.standing()));
    }
  }
}

TEST_CASE("only the expert waits for the table") {
  const State state = game("dice 23456").state<Yahtzee>();
  CHECK(bot_move(state, "beginner", nullptr) == Move::score(Box::LargeStraight));
  CHECK(bot_move(state, "skilled", nullptr) == Move::score(Box::LargeStraight));
  CHECK(bot_move(state, "expert", nullptr) == std::nullopt);
}

TEST_CASE("a game of final dice takes no keeps, and is refused a review") {
  Record record = yahtzee_record("", {"dice 16616"});
  record.options.push_back({"rolls", "final"});
  Match match = *Match::open(rules_of<Yahtzee>, record);
  CHECK(match.position().legal_moves().size() == box_count);
  CHECK_FALSE(match.play("keep 666"));
  CHECK(check_reviewable(match).error().message.starts_with("This game recorded only"));
  CHECK(check_reviewable(game("dice 16616")));
}

TEST_CASE("an impossible position is refused with its reason") {
  const auto reason = [](Standing standing, int rolls_left = 0) {
    return check_situation({RuleSet::Forced, standing, {1, 2, 3, 4, 5}, rolls_left})
        .error()
        .message;
  };
  const BoxSet twos_filled = all_boxes.without(Box::Twos);
  CHECK(reason({twos_filled, 8}).empty());
  CHECK(reason({twos_filled, 7}) ==
        "The upper total cannot be 7: no scores in Twos add up to that.");
  CHECK(reason({twos_filled, 12}) == "The upper total cannot be 12: Twos can hold at most 10.");
  CHECK(reason({twos_filled, -2}) == "The upper total cannot be -2: it is never below 0.");
  CHECK(reason({all_boxes, 1}) == "The upper total cannot be 1: no upper box is filled.");
  CHECK(reason({all_boxes, 0, true}) == "The Yahtzee box cannot hold 50 while it is open.");
  CHECK(reason({BoxSet()}) == "Every box is filled, so the game is over.");
  CHECK(reason({}, 3) == "After a roll there are 0, 1 or 2 rolls left, not 3.");
}

TEST_CASE("the possible upper totals are those that the filled boxes can make") {
  for (unsigned open = 0; open <= upper_boxes.bits(); ++open) {
    std::set<int> totals = {0};
    for (const Box box : upper_boxes - BoxSet(open)) {
      for (const int total : std::set(totals)) {
        for (int alike = 1; alike <= dice_count; ++alike)
          totals.insert(total + alike * face_of(box));
      }
    }
    std::set<int> possible;
    for (int total = -1; total <= 110; ++total) {
      if (is_possible_upper(BoxSet(open), total)) possible.insert(total);
    }
    CHECK(possible == totals);
  }
}

}  // namespace
}  // namespace chance::yahtzee
