// Playing Yahtzee on its screen. A solve is too slow for these builds, so the coach is given a
// strategy of zeros and advises for the present turn alone; tests/browser/yahtzee.spec.mjs has the
// true figures.
#pragma once

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "support/driver.hpp"
#include "support/fake_chances.hpp"
#include "support/yahtzee_games.hpp"

namespace chance::test {

inline constexpr std::string_view demo = "#/yahtzee?seed=demo";  // its first roll is 6 4 3 5 2

inline const Record& record_of(Driver& driver) { return *driver.app().current_record(); }

inline void open(Driver& driver, Record record) {
  const auto match = Match::open(rules_of<yahtzee::Yahtzee>, std::move(record));
  REQUIRE(match);
  CHECK(driver.app().games().play_shared(*match));
  driver.wait(0);
}

inline void answer_with_zeros(FakePlatform& platform, Driver& driver) {
  platform.jobs.report(
      {jobs::Report::Kind::Finished, 1, yahtzee::Strategy(yahtzee::RuleSet::Forced).to_bytes()});
  driver.wait(0);
  answer_win_jobs(platform.jobs);
  driver.wait(0);
}

inline void type_keys(Driver& driver, std::string_view keys) {
  for (const char key : keys) driver.press(concat(key));
}

// "6[4][3]52": the dice from left to right, with the kept ones in brackets.
inline std::string dice_of(const Driver& driver) {
  std::string text;
  for (int die = 1; die <= dice_count; ++die) {
    const ui::Node* const node = driver.find(concat("Die ", die, ": *"));
    const std::string face = node->name.ends_with("rolled") ? "-" : node->name.substr(7);
    text += node->pressed == true ? concat('[', face, ']') : face;
  }
  return text;
}

// Everyone makes the same throws, and fills the first `rounds` boxes in order.
inline Record even_game(int players, int rounds) {
  Record record = yahtzee_record("demo", {}, players);
  for (int turn = 0; turn < players * rounds; ++turn) {
    record.moves.emplace_back("dice 33366");
    record.moves.push_back(concat("score ", box_id(static_cast<yahtzee::Box>(turn / players))));
  }
  return record;
}

}  // namespace chance::test
