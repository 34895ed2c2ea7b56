// Sums over ordered rolls, and nothing cleverer.
#include "support/turn_on_paper.hpp"

#include <algorithm>
#include <map>

namespace chance::test {
namespace {

struct Rerolls {
  std::vector<Frequencies> rolls;
  std::map<Frequencies, std::size_t> roll_numbers;
  std::map<Frequencies, std::size_t> keep_numbers;
  std::vector<std::vector<std::pair<std::size_t, double>>> outcomes;  // by keep: a roll, its chance
  std::vector<std::vector<std::size_t>> keeps;                        // by roll

  Rerolls() { add_keeps({}, 0, 0); }

  void add_keeps(Frequencies kept, int count, std::size_t first_face) {
    if (count == dice_count) return;
    std::map<Frequencies, double> chances;
    throw_dice(kept, dice_count - count, 1, chances);
    keep_numbers[kept] = outcomes.size();
    outcomes.emplace_back();
    for (const auto& [dice, chance] : chances) {
      if (roll_numbers.emplace(dice, rolls.size()).second) rolls.push_back(dice);
      keeps.resize(rolls.size());
      keeps[roll_numbers[dice]].push_back(keep_numbers[kept]);
      outcomes.back().emplace_back(roll_numbers[dice], chance);
    }
    for (std::size_t face = first_face; face < face_count; ++face) {
      Frequencies more = kept;
      ++more[face];
      add_keeps(more, count + 1, face);
    }
  }

  static void throw_dice(Frequencies dice, int left, double chance,
                         std::map<Frequencies, double>& chances) {
    if (left == 0) chances[dice] += chance;
    for (std::size_t face = 0; left > 0 && face < face_count; ++face) {
      Frequencies more = dice;
      ++more[face];
      throw_dice(more, left - 1, chance / face_count, chances);
    }
  }
};

const Rerolls& rerolls() {
  static const Rerolls all;
  return all;
}

// What is played for, and the figure that comes of playing for it.
struct Worth {
  double value = -1;
  Range figure;

  void consider(const Worth& other) {
    constexpr double tie = 1e-7;
    if (other.value > value + tie) {
      *this = other;
    } else if (other.value > value - tie) {
      figure = {std::min(figure.least, other.figure.least),
                std::max(figure.most, other.figure.most)};
    }
  }
};

Worth worth_of_keep(std::vector<Worth> by_roll, const yahtzee::Move& keep, int rolls_left) {
  const auto mean_after = [&](std::size_t kept) {
    Worth sum{.value = 0, .figure = {}};
    for (const auto& [roll, chance] : rerolls().outcomes[kept]) {
      sum.value += chance * by_roll[roll].value;
      sum.figure.least += chance * by_roll[roll].figure.least;
      sum.figure.most += chance * by_roll[roll].figure.most;
    }
    return sum;
  };
  while (--rolls_left > 0) {
    std::vector<Worth> by_keep(rerolls().outcomes.size());
    for (std::size_t kept = 0; kept < by_keep.size(); ++kept) by_keep[kept] = mean_after(kept);
    for (std::size_t roll = 0; roll < by_roll.size(); ++roll) {
      for (const std::size_t kept : rerolls().keeps[roll]) by_roll[roll].consider(by_keep[kept]);
    }
  }
  return mean_after(rerolls().keep_numbers.at(frequencies(keep.faces())));
}

}  // namespace

std::vector<Frequencies> rolls_from(const yahtzee::Move& keep) {
  const auto& outcomes = rerolls().outcomes[rerolls().keep_numbers.at(frequencies(keep.faces()))];
  std::vector<Frequencies> rolls;
  rolls.reserve(outcomes.size());
  for (const auto& [roll, chance] : outcomes) rolls.push_back(rerolls().rolls[roll]);
  return rolls;
}

TurnOnPaper::TurnOnPaper(const yahtzee::Strategy& strategy, const yahtzee::Situation& situation)
    : situation_(situation) {
  for (const Frequencies& dice : rerolls().rolls) {
    std::vector<Choice>& choices = boxes_.emplace_back();
    for (const yahtzee::Box box : situation.standing.open) {
      const auto award = preview(situation.rules, situation.standing, dice, box);
      if (!award) continue;
      const double later = strategy.to_come(situation.standing.after(box, award->points));
      choices.push_back({box, *award, award->total() + later});
    }
  }
}

double TurnOnPaper::chance(const std::function<bool(const Frequencies&)>& wanted,
                           const yahtzee::Move& keep) const {
  std::vector<Worth> by_roll;
  for (const Frequencies& dice : rerolls().rolls) by_roll.push_back({wanted(dice) ? 1.0 : 0.0, {}});
  return worth_of_keep(by_roll, keep, situation_.rolls_left).value;
}

Range TurnOnPaper::mean(const Figure& figure, const yahtzee::Move& move) const {
  const bool scores = move.kind == yahtzee::Move::Kind::Score;
  std::vector<Worth> by_roll(boxes_.size());
  for (std::size_t roll = 0; roll < by_roll.size(); ++roll) {
    for (const auto& [box, award, value] : boxes_[roll]) {
      if (scores && box != move.box) continue;
      const double seen = figure(box, award);
      by_roll[roll].consider({value, {seen, seen}});
    }
  }
  if (scores) return by_roll[rerolls().roll_numbers.at(frequencies(situation_.dice))].figure;
  return worth_of_keep(by_roll, move, situation_.rolls_left).figure;
}

}  // namespace chance::test
