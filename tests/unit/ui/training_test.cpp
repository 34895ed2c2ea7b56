// Training. The coach has a strategy of zeros, so it plays for the present turn alone.
// tests/records/v2/training may never change: every later release must open it.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/training/box_totals.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/mentions.hpp"
#include "support/playing.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {
namespace {

using yahtzee::Box;
using yahtzee::RuleSet;

struct Trainee {
  Trainee() { driver.emplace(platform, "#/", phone); }

  Driver* operator->() { return &*driver; }

  void finish(const Record& record) {
    CHECK(driver->app().games().play_shared(*open_record(record)));
    driver->wait(0);
    driver->settle();
  }

  void answer_jobs() {
    for (int round = 0; round < 32; ++round) {
      for (const RuleSet rules : {RuleSet::Forced, yahtzee::rule_set("yatzy")}) {
        platform.jobs.report_to(
            concat("solve ", rule_set_id(rules)),
            {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(rules).to_bytes()});
      }
      answer_win_jobs(platform.jobs);
      driver->wait(0);
      driver->settle();
      const auto is_awaited = [](const std::string& request) {
        return request.starts_with("win ") || request.starts_with("solve ");
      };
      if (std::ranges::none_of(platform.jobs.requests(), is_awaited)) return;
    }
  }

  void train(std::string_view tab = "Puzzles") {
    driver->go("#/training");
    driver->settle();
    answer_jobs();
    driver->click(tab);
    answer_jobs();
  }

  void reload() {
    for (const std::string& request : platform.jobs.requests()) {
      platform.jobs.report_to(request, {jobs::Report::Kind::Failed, 0, "The page was closed."});
    }
    driver.emplace(platform, "#/", phone);
    train();
  }

  std::string dice() const {
    std::string faces;
    for (int die = 1; die <= dice_count; ++die)
      faces += driver->find(concat("Die ", die, ": *"))->name[7];
    return faces;
  }

  // The figure that comes just before some words, in the first name that has them.
  int number_before(std::string_view words) const {
    for (const ui::Node& node : driver->frame().nodes) {
      if (const auto at = node.name.find(words); at != std::string::npos) {
        return std::stoi(node.name.substr(node.name.find_last_not_of("0123456789", at - 1) + 1));
      }
    }
    return -1;
  }

  void give_up() {
    driver->click("Show answer");
    driver->click("Next");
    answer_jobs();
  }

  FakePlatform platform;
  std::optional<Driver> driver;
};

// The dice are real, so they can be chosen. Only its first two moves lose much: 40 and 50 points.
Record two_blunders() {
  Record record = yahtzee_record("", {"dice 23456", "score ones", "dice 66666", "score twos"});
  for (const auto& [dice, box] : {std::pair("12345", Box::LargeStraight),
                                  {"12346", Box::SmallStraight},
                                  {"55566", Box::FullHouse},
                                  {"66655", Box::ThreeOfAKind},
                                  {"66665", Box::FourOfAKind},
                                  {"66554", Box::Chance},
                                  {"66661", Box::Sixes},
                                  {"55551", Box::Fives},
                                  {"44441", Box::Fours},
                                  {"33331", Box::Threes},
                                  {"12346", Box::Yahtzee}}) {
    const std::string roll = concat("dice ", dice);
    record.moves.insert(record.moves.end(), {roll, "keep none", roll, "keep none", roll});
    record.moves.push_back(concat("score ", box_id(box)));
  }
  return record;
}

// Without those two, but four twos are thrown away twice.
Record poor_keeps() {
  Record record = two_blunders();
  record.moves[0] = "dice 11146";
  record.moves[3] = "score yahtzee";
  for (const std::size_t back : {2U, 4U, 6U})
    record.moves[record.moves.size() - back] = "dice 22221";
  record.moves.back() = "score twos";
  return record;
}

TEST_CASE("with no history Training offers positions from seeded play, for both games") {
  Trainee trainee;
  trainee->go("#/training");
  trainee->settle();
  CHECK(trainee->shows("Solving"));
  trainee->try_viewports();
  trainee.answer_jobs();
  for (const char* game : {"Yahtzee", "Yatzy"}) {
    trainee->click(game);
    trainee.answer_jobs();
    CHECK(trainee->shows("One Pair*") == (game == std::string_view("Yatzy")));
    for (int puzzle = 0; puzzle < 3; ++puzzle) {
      CHECK(trainee->shows("A practice position.*"));
      trainee->try_viewports();
      trainee->click("Show answer");
      CHECK(trainee->shows("Best: *"));
      trainee->try_viewports();
      trainee->click("Next");
    }
  }
  trainee->click("Habits");
  CHECK(trainee->shows("Finish a game, and the kinds*"));
  trainee->try_viewports();
}

TEST_CASE("mistakes come costliest first, and a missed one comes back on a later day") {
  Trainee trainee;
  trainee.finish(two_blunders());
  trainee.train();
  CHECK(trainee.dice() == "66666");
  CHECK(trainee->shows("From your game of 1 Mar. 2 rolls left*"));
  trainee->click("Yahtzee: open, scores 50");
  CHECK(trainee->heard() == Mentions("Right! Best: Score Yahtzee. This scores 50, and five"));
  trainee->try_viewports();
  trainee->click("Next");

  CHECK(trainee.dice() == "23456");
  trainee->click("Chance*");
  CHECK(trainee->shows("That loses 20.0 points."));
  CHECK(trainee->shows("Best: Score Large Straight."));
  CHECK(trainee->shows("“20 in Chance” scores 20 points less."));
  CHECK(trainee->shows("Back tomorrow"));
  trainee->click("Next");
  for (int other = 0; other < 6; ++other) {
    CHECK_FALSE(trainee->shows("Round 1, roll 1"));
    trainee.give_up();
  }
  trainee->wait(11 * 3600);  // from noon, to the last hour of the same day
  trainee.reload();
  CHECK_FALSE(trainee->shows("You missed this one last time.*"));

  trainee->wait(3600);
  trainee.reload();
  CHECK(trainee.dice() == "23456");
  CHECK(trainee->shows("You missed this one last time.*"));

  // Making a solved mistake again brings it back.
  trainee->click("Large Straight*");
  trainee->wait(60);
  trainee.finish(two_blunders());
  trainee.reload();
  CHECK(trainee.dice() == "66666");
}

TEST_CASE("the answer to any try fits a phone, either way up") {
  Trainee trainee;
  trainee.finish(played_yahtzee(yahtzee_record("wild"), "random").record());
  trainee.train();
  while (trainee->shows("From your game*")) {
    for (const char* key : {"1", "3", "r"}) trainee->press(key);
    if (trainee->shows("Skip")) trainee->click("Show answer");
    for (const ScreenSize size : {phone_on_its_side, phone}) trainee->resize(size);
    trainee->click("Next");
  }
  CHECK(trainee->app().settings().get().puzzles.size() > 10);
}

TEST_CASE("Skip puts a puzzle off until another day, unanswered and not as a miss") {
  Trainee trainee;
  trainee.finish(two_blunders());
  trainee.train();
  const int own = trainee.number_before(" mistakes to go");
  std::set<std::string> seen;
  for (int puzzle = 0; puzzle < own + 6; ++puzzle) {
    CHECK(trainee->shows(puzzle < own ? "From your game*" : "A practice position.*"));
    trainee->click("Skip");
    trainee.answer_jobs();
    CHECK(seen.insert(trainee->app().settings().get().puzzles.back().position).second);
  }
  CHECK(trainee->heard().find("Best:") == std::string::npos);
  trainee->wait(24 * 3600);
  trainee.reload();
  CHECK(trainee.dice() == "66666");
  CHECK(trainee->shows("From your game*"));
  CHECK(trainee.number_before(" mistakes to go") == own);
}

TEST_CASE("a game has as many mistakes in its review, Training and Habits") {
  for (const int players : {1, 2}) {
    Trainee trainee;
    trainee.finish(played_yahtzee(yahtzee_record("count", {}, players), "beginner").record());
    trainee.answer_jobs();
    trainee->click("Review");
    trainee.answer_jobs();
    const int mistakes = trainee.number_before(" mistakes in ");
    CHECK(mistakes > 7);
    trainee->click("Costliest");
    int listed = 0;
    for (bool more = true; more;) {
      for (const ui::Node& node : trainee->frame().nodes)
        listed += node.name.starts_with("Retry: ");
      more = !trainee->find("Next page")->disabled;
      if (more) trainee->click("Next page");
    }
    CHECK(listed == mistakes);

    trainee.train();
    CHECK(trainee.number_before(" mistakes to go") == mistakes);
    trainee->click("Habits");
    trainee->click("All habits");
    int times = 0;
    for (const ui::Node& node : trainee->frame().nodes) {
      if (!node.id.starts_with("habit-")) continue;
      times +=
          node.name.ends_with("once") ? 1 : std::stoi(node.name.substr(node.name.rfind(',') + 1));
    }
    CHECK(times == mistakes);
  }
}

TEST_CASE("stored progress opens, and a backup's is added to it") {
  Trainee trainee;
  trainee.finish(two_blunders());
  trainee.train();
  trainee->click("Yahtzee: open, scores 50");
  trainee.platform.files.open(file_text("tests/records/v2/training/settings.json"));
  trainee->settle();
  CHECK(trainee->app().settings().get().puzzles.size() == 2);
  trainee.reload();
  CHECK_FALSE(trainee->shows("Round 1, roll 1"));
  CHECK_FALSE(trainee->shows("Round 2, roll 1"));
  CHECK(trainee->shows("From your game*"));
}

// With 60 points and 2 3 4 4 4, only a Yahtzee can reach 105, though the straight is worth more.
// Returns whether Training sets that position, and leaves it on screen.
bool sets_the_long_shot(Trainee& trainee, bool gambled, bool challenged) {
  Record record = yahtzee_record("");
  for (const Box box : yahtzee::all_boxes.without(Box::LargeStraight).without(Box::Yahtzee)) {
    record.moves.insert(record.moves.end(), {"dice 12345", concat("score ", box_id(box))});
  }
  record.moves.insert(
      record.moves.end(),
      {"dice 23444", gambled ? "keep 444" : "keep 234", gambled ? "dice 44" : "dice 56",
       gambled ? "score yahtzee" : "score large-straight", "dice 12345",
       gambled ? "score large-straight" : "score yahtzee"});
  if (challenged) record.challenge = Challenge{"Bo", 105};
  trainee.finish(record);
  trainee.train();
  while (trainee->shows("From your game*") && trainee.dice() != "23444") trainee->click("Skip");
  return trainee.dice() == "23444";
}

TEST_CASE("a gamble that was right for winning is no puzzle, and one that was passed up is") {
  for (const bool gambled : {false, true}) {
    for (const bool challenged : {false, true}) {
      Trainee trainee;
      CHECK(sets_the_long_shot(trainee, gambled, challenged) == (gambled != challenged));
      if (gambled || !challenged) continue;
      CHECK(trainee->shows("From your game of 1 Mar. You are 45 behind. 2 rolls left*"));
      for (const char* key : {"3", "4", "5", "r"}) trainee->press(key);
      CHECK(trainee->heard() == Mentions("Right! Best: Keep 4 4 4. This goes for Yahtzee (9.3% "
                                         "chance). “Keep 2 3 4” averages"));
      trainee->try_viewports();
    }
  }
}

TEST_CASE("Training opens on the costliest habit, with its rule, its fall and its puzzles") {
  Trainee trainee;
  trainee.finish(two_blunders());
  trainee->wait(60);
  trainee.finish(poor_keeps());
  trainee->go("#/training");
  trainee->settle();
  trainee.answer_jobs();
  for (int answer = 0; answer < 6; ++answer) trainee->settle();
  CHECK(trainee->find("Your costliest habit")[1].name == "Keeping too few dice");
  CHECK(trainee->shows("Your number needs at least 1 more game without hints."));
  trainee->click("All habits");
  trainee->click("Taking the wrong zero*");
  CHECK_FALSE(trainee->shows("Your costliest habit"));
  CHECK(trainee->shows("If you take a zero, take it in Ones*"));
  CHECK(trainee->shows("Perfect play follows this rule 96% of the time."));
  CHECK(trainee->find("1 earlier game")[1].name == "90.0");
  CHECK(trainee->find("Last game")[1].name == "0.0");
  trainee->try_viewports();

  trainee->click("All habits");
  trainee->click("Keeping too few dice*");
  trainee->click("Practise this");
  const int own = trainee.number_before(" mistakes to go");
  for (int puzzle = 0; puzzle < own; ++puzzle) trainee->click("Skip");
  for (int puzzle = 0; puzzle < 3; ++puzzle) {
    CHECK(trainee->shows("A practice position.*"));
    CHECK(most_alike(frequencies(*parse_dice(trainee.dice()))) >= 3);
    trainee->click("Skip");
  }
  trainee->click("Puzzles");
  CHECK(trainee.dice() == "66666");
}

TEST_CASE("a habit that has been cured makes way for the next") {
  Trainee trainee;
  for (int game = 0; game < 20; ++game) trainee.finish(two_blunders());
  trainee->wait(60);
  for (int game = 0; game < 10; ++game) trainee.finish(poor_keeps());
  trainee.train("Habits");
  for (int answer = 0; answer < 100; ++answer) trainee->settle();
  REQUIRE(trainee->shows("Your costliest habit"));
  CHECK(trainee->find("Your costliest habit")[1].name == "Keeping too few dice");
  trainee->click("All habits");
  trainee->click("Taking the wrong zero: 0.0 points a game, 0 times");
  CHECK(trainee->find("20 earlier games")[1].name == "90.0");
}

TEST_CASE("no habit is named while a game that could change it is being weighed") {
  Trainee trainee;
  Record challenged = two_blunders();
  challenged.challenge = Challenge{"Bo", 105};
  trainee.finish(challenged);
  trainee->wait(60);
  trainee.finish(poor_keeps());
  trainee->go("#/training");
  trainee->settle();
  trainee.platform.jobs.report_to("solve forced", {jobs::Report::Kind::Finished, 1,
                                                   yahtzee::Strategy(RuleSet::Forced).to_bytes()});
  trainee->wait(0);
  for (int answer = 0; answer < 6; ++answer) trainee->settle();
  REQUIRE(trainee->shows("Finished games"));
  CHECK(trainee->find("Finished games")->range.value == 50);
  CHECK_FALSE(trainee->shows("Your costliest habit"));
  trainee->try_viewports();
  trainee.answer_jobs();
  CHECK(trainee->shows("Your costliest habit"));
}

TEST_CASE("habits are named with their cost, and boxes stand beside perfect play's") {
  Trainee trainee;
  trainee.finish(two_blunders());
  trainee.finish(two_blunders());
  trainee.train("Habits");
  trainee->click("All habits");
  trainee->try_viewports();
  trainee->click("Taking the wrong zero: 90.0 points a game, 4 times");
  trainee->click("Practise this");
  CHECK(trainee.dice() == "66666");

  trainee->click("Boxes");
  CHECK(trainee->shows("Solving"));
  yahtzee::BoxTotals perfect;
  perfect.add(
      played_yahtzee(yahtzee_record("demo"), "beginner").state<yahtzee::Yahtzee>().cards[0]);
  trainee.platform.jobs.report_to("perfect boxes forced",
                                  {jobs::Report::Kind::Finished, 1, perfect.to_text()});
  trainee->wait(0);
  const ui::Node* const sixes = trainee->find("Sixes");
  REQUIRE(sixes != nullptr);
  CHECK(sixes[1].name == "24.0");
  CHECK(sixes[2].name == fixed(perfect.mean(Box::Sixes), 1));
  CHECK(trainee->find("Bonus rate")[1].name == "100%");
  trainee->try_viewports();

  trainee.reload();
  trainee->click("Boxes");
  CHECK(trainee->shows("Bonus rate"));

  trainee->click("Yatzy");
  trainee.platform.jobs.report_to("perfect boxes yatzy",
                                  {jobs::Report::Kind::Finished, 1, perfect.to_text()});
  trainee->wait(0);
  CHECK(trainee->find("Two Pairs")[1].name == "–");
  trainee->try_viewports();
}

}  // namespace
}  // namespace chance::test
