#include "support/plain_farkle.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>

namespace chance::test {
namespace {

using farkle::Rule;

// For ascending dice: the score of the one combination that they make, or 0.
int as_one_combination(const farkle::HouseRules& rules, const std::vector<int>& dice) {
  std::string shape;  // 2 2 5 5 5 is "23"
  for (std::size_t i = 0; i < dice.size(); ++i) {
    if (i == 0 || dice[i] != dice[i - 1]) shape += '0';
    ++shape.back();
  }
  if (shape == "1") return dice[0] == 1 ? rules[Rule::One] : dice[0] == 5 ? rules[Rule::Five] : 0;
  if (shape == "3") return rules.points[static_cast<int>(Rule::ThreeOnes) + dice[0] - 1];
  static const std::map<std::string, Rule> shapes = {
      {"4", Rule::FourAlike},     {"5", Rule::FiveAlike},    {"6", Rule::SixAlike},
      {"111111", Rule::Straight}, {"222", Rule::ThreePairs}, {"33", Rule::TwoThrees},
      {"24", Rule::FourAndPair},  {"42", Rule::FourAndPair}};
  return shapes.contains(shape) ? rules[shapes.at(shape)] : 0;
}

std::vector<int> chosen_dice(const std::vector<int>& dice, unsigned mask) {
  std::vector<int> some;
  for (std::size_t i = 0; i < dice.size(); ++i) {
    if ((mask >> i & 1) != 0) some.push_back(dice[i]);
  }
  return some;
}

}  // namespace

PlainFarkle::PlainFarkle(const farkle::HouseRules& rules, int most_held)
    : rules_(rules), most_held_(most_held) {
  std::map<std::vector<int>, double> rolls = {{{}, 1.0}};
  std::map<std::vector<int>, int> scores;
  for (int count = 1; count <= 6; ++count) {
    std::map<std::vector<int>, double> longer;
    for (const auto& [dice, chance] : rolls) {
      for (int face = 1; face <= 6; ++face) {
        std::vector<int> more = dice;
        more.insert(std::ranges::upper_bound(more, face), face);
        longer[more] += chance / 6;
      }
    }
    rolls = std::move(longer);
    std::map<Keeps, double> alike;
    for (const auto& [dice, chance] : rolls) {
      scores[dice] = points(dice);
      std::set<std::pair<int, int>> keeps;
      for (unsigned mask = 1; mask < 1U << count; ++mask) {
        const std::vector<int> kept = chosen_dice(dice, mask);
        const int left = count - static_cast<int>(kept.size());
        if (scores[kept] > 0) keeps.emplace(scores[kept] / 50, left == 0 ? 6 : left);
      }
      alike[{keeps.begin(), keeps.end()}] += chance;
    }
    rolls_[count] = {alike.begin(), alike.end()};
  }
}

int PlainFarkle::points(const std::vector<int>& dice) const {
  int best = as_one_combination(rules_, dice);
  for (unsigned mask = 1; mask + 1 < 1U << dice.size(); mask += 2) {
    const int first = as_one_combination(rules_, chosen_dice(dice, mask));
    const int rest = first > 0 ? points(chosen_dice(dice, ~mask)) : 0;
    if (rest > 0) best = std::max(best, first + rest);
  }
  return best;
}

double PlainFarkle::farkle_chance(int dice) const { return rolls_[dice].front().second; }

PlainFarkle::Table PlainFarkle::turn(int top, double farkled,
                                     const std::function<double(int)>& bank) const {
  constexpr int most_in_one_keep = 400;
  const int rows = top / 50;
  Table rolled(rows);
  Table best(rows + most_in_one_keep);
  for (int total = 0; total < rows + most_in_one_keep; ++total) best[total].fill(bank(50 * total));
  for (int total = rows - 1; total >= 0; --total) {
    for (int dice = 1; dice <= 6; ++dice) {
      double sum = 0;
      for (const auto& [keeps, chance] : rolls_[dice]) {
        double most = keeps.empty() ? farkled : -1;
        for (const auto& [gain, left] : keeps) most = std::max(most, best[total + gain][left]);
        sum += chance * most;
      }
      rolled[total][dice] = sum;
      best[total][dice] = std::max(best[total][dice], sum);
    }
  }
  return rolled;
}

double PlainFarkle::after_bank(int own, int rival, int total) const {
  if (total == 0 || (own == 0 && total < rules_[Rule::FirstBank])) return -1;
  const int held = own + total;
  if (rival >= rules_.target()) return held > rival ? 1 : 0;
  if (held < rules_.target()) return 1 - at_start(rival, held);
  const std::size_t needed = (held - rival) / 50 + 1;
  return rules_.last_round && needed < reaches_.size() ? 1 - reaches_[needed] : 1;
}

PlainFarkle::Table PlainFarkle::after_roll(int own, int rival) const {
  return turn(most_held_ - own, rival >= rules_.target() ? 0 : 1 - at_start(rival, own),
              [&](int total) { return after_bank(own, rival, total); });
}

void PlainFarkle::solve(int lowest) {
  const int far = 4 * most_held_;
  const Table reaching = turn(far, 0, [far](int total) { return total >= far ? 1 : -1; });
  reaches_ = {1};
  for (std::size_t row = reaching.size(); row-- > 0;) reaches_.push_back(reaching[row][6]);

  const int scores = rules_.target() / 50;
  wins_.assign(scores, std::vector(scores, 0.5));
  for (int high = scores - 1; high >= lowest / 50; --high) {
    for (int low = high; low >= lowest / 50; --low) {
      // Each farkles to the other. Three rounds of that show where they are heading (Aitken).
      const auto round = [&] {
        wins_[low][high] = after_roll(50 * low, 50 * high)[0][6];
        return wins_[high][low] = after_roll(50 * high, 50 * low)[0][6];
      };
      if (low < high) wins_[high][low] = wins_[high][low + 1];
      for (int tries = 0;; ++tries) {
        const double start = wins_[high][low];
        const double first = round() - start;
        if (std::abs(first) < 1e-10) break;
        const double second = round() - start - first;
        const double ratio = second / first;
        if (tries < 8 && ratio > 0 && ratio < 1) wins_[high][low] += second * ratio / (1 - ratio);
      }
    }
  }
}

}  // namespace chance::test
