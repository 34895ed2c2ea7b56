// Counts the ways to each total, in doubles, and divides once at the end: 100 dice fall in at most
// 1e200 ways. Counts are only ever added and multiplied, so the rarest total keeps its digits, as
// it would not with a Fourier transform or a running sum that subtracts.
#include "games/dice/exact_odds.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace chance::dice {
namespace {

using Counts = std::vector<double>;

struct Ways {
  int lowest = 0;
  Counts counts = {1};  // for `lowest`, and each total after it
  double all = 1;

  void negate() {
    lowest = 1 - lowest - static_cast<int>(counts.size());
    std::ranges::reverse(counts);
  }

  // Drops from both ends the totals whose chance no double could hold.
  void trim() {
    const auto matters = [least = all * 1e-160 * 1e-160](double count) { return count > least; };
    counts.erase(std::find_if(counts.rbegin(), counts.rend(), matters).base(), counts.end());
    const auto first = std::ranges::find_if(counts, matters);
    lowest += static_cast<int>(first - counts.begin());
    counts.erase(counts.begin(), first);
  }
};

// The dice of one term.
struct TermDice {
  Term term;
  int thrown = 0;
  std::vector<int> held = {};
};

void add_times(Counts& sum, std::size_t offset, const Counts& counts, double factor) {
  double* const to = sum.data() + offset;
  for (std::size_t i = 0; i < counts.size(); ++i) to[i] += counts[i] * factor;
}

// Each count becomes the sum of the `width` counts that end at it, which is what one more die does.
// In blocks of that width, such a run is the end of one block and the start of the next, so it
// takes three additions however wide it is.
Counts spread(Counts counts, std::size_t width) {
  const std::size_t size = counts.size() + width - 1;
  counts.resize(size / width * width);
  Counts sums(counts.size() + width);
  for (std::size_t start = 0; start < counts.size(); start += width) {
    const double* const block = &counts[start];
    double* const out = &sums[start];
    double head = 0;
    double tail = 0;
    for (std::size_t i = 0; i < width; ++i) {
      head += block[i];
      out[i] += head;
      out[2 * width - 1 - i] = tail;
      tail += block[width - 1 - i];
    }
  }
  sums.resize(size);
  return sums;
}

void add_ways(Ways& total, const Ways& more) {
  Counts sums(total.counts.size() + more.counts.size() - 1);
  for (std::size_t i = 0; i < more.counts.size(); ++i)
    add_times(sums, i, total.counts, more.counts[i]);
  total = {total.lowest + more.lowest, std::move(sums), total.all * more.all};
  total.trim();
}

void add_plain_die(Ways& total, int sides) {
  total = {total.lowest + 1, spread(std::move(total.counts), sides), total.all * sides};
}

// After each explosion it ends on a face below the highest, or after the last on that one too.
void add_exploding_die(Ways& total, int sides) {
  const auto step = static_cast<std::size_t>(sides);
  const Counts ending = spread(total.counts, step - 1);
  Counts sums(ending.size() + most_explosions * step + 1);
  double weight = 1;
  for (std::size_t times = 0; times <= most_explosions; ++times) {
    if (times > 0) weight /= sides;
    add_times(sums, times * step, ending, weight);
  }
  add_times(sums, (most_explosions + 1) * step - 1, total.counts, weight);
  total = {total.lowest + 1, std::move(sums), total.all * sides};
  total.trim();
}

// Pascal's triangle, down to row `last`.
std::vector<Counts> binomials(int last) {
  std::vector<Counts> rows = {{1}};
  while (std::ssize(rows) <= last) rows.push_back(spread(rows.back(), 2));
  return rows;
}

// The ways for `dice` dice to show at most `face`, with at least `least` of them showing it.
double ways_to_reach(int dice, int face, int least, const std::vector<Counts>& choose) {
  double ways = 0;
  double lower_faces = 1;
  for (int showing = dice; showing >= std::max(least, 0); --showing) {
    ways += choose[dice][showing] * lower_faces;
    lower_faces *= face - 1;
  }
  return ways;
}

// Sorts the throws by `worst`, the lowest face that is kept, and by how many dice are above it. The
// total is then kept × worst plus their excess, and each of them is a plain die of sides − worst.
// Horner's rule adds those dice one at a time for all their numbers at once.
Ways highest_kept(const TermDice& group) {
  const int sides = group.term.sides;
  const int kept = group.term.kept();
  const std::vector<Counts> choose = binomials(group.thrown);
  Ways ways{kept, Counts(kept * (sides - 1) + 1)};
  for (int die = 0; die < group.thrown; ++die) ways.all *= sides;

  for (int worst = 1; worst <= sides; ++worst) {
    int places = kept;  // that the held dice above `worst` leave
    int held_excess = 0;
    for (const int face : group.held) {
      places -= face > worst ? 1 : 0;
      held_excess += std::max(face - worst, 0);
    }
    const auto held_at_worst = static_cast<int>(std::ranges::count(group.held, worst));

    Counts excess;
    for (int above = std::min(places - 1, worst < sides ? group.thrown : 0); above >= 0; --above) {
      if (!excess.empty()) excess = spread(std::move(excess), sides - worst);
      const double rest =
          ways_to_reach(group.thrown - above, worst, places - above - held_at_worst, choose);
      excess.insert(excess.begin(), choose[group.thrown][above] * rest);
    }
    if (!excess.empty()) add_times(ways.counts, kept * (worst - 1) + held_excess, excess, 1);
  }
  ways.trim();
  return ways;
}

// The lowest dice are the highest, seen from below.
Ways lowest_kept(TermDice group) {
  const int opposite = group.term.sides + 1;
  for (int& face : group.held) face = opposite - face;
  Ways ways = highest_kept(group);
  ways.negate();
  ways.lowest += group.term.kept() * opposite;
  return ways;
}

void add_successes(Ways& total, const TermDice& group) {
  const int target = group.term.number;
  const double sides = group.term.sides;
  const double failing = std::clamp(target - 1.0, 0.0, sides);
  for (int die = 0; die < group.thrown; ++die)
    add_ways(total, {0, {failing, sides - failing}, sides});
  for (const int face : group.held) total.lowest += face >= target ? 1 : 0;
}

void add_term(Ways& total, const TermDice& group) {
  const Term& term = group.term;
  if (term.rule == Term::Rule::Number) {
    total.lowest += term.number;
  } else if (term.rule == Term::Rule::Count) {
    add_successes(total, group);
  } else if (term.kept() < term.count) {
    add_ways(total, term.keeps_lowest() ? lowest_kept(group) : highest_kept(group));
  } else {
    const auto add_die = term.rule == Term::Rule::Explode ? add_exploding_die : add_plain_die;
    for (int die = 0; die < group.thrown; ++die) add_die(total, term.sides);
    total.lowest += std::accumulate(group.held.begin(), group.held.end(), 0);
  }
}

// Exploding dice go last, since they make the list of totals so much longer for all that follows.
std::vector<TermDice> dice_by_term(const Expression& expression, const Held& held) {
  std::vector<TermDice> groups;
  for (std::size_t place = 0; const Term& term : expression.terms) {
    TermDice group{term};
    for (int die = 0; die < term.count; ++die) {
      if (const int value = held_value(held, place++); value > 0) group.held.push_back(value);
    }
    group.thrown = term.count - static_cast<int>(group.held.size());
    groups.insert(term.rule == Term::Rule::Explode ? groups.end() : groups.begin(),
                  std::move(group));
  }
  return groups;
}

}  // namespace

Distribution exact_odds(const Expression& expression, const Held& held) {
  Ways total;
  for (const TermDice& group : dice_by_term(expression, held)) {
    // a − b is −(−a + b).
    if (group.term.subtracted) total.negate();
    add_term(total, group);
    if (group.term.subtracted) total.negate();
  }
  for (double& count : total.counts) count /= total.all;
  return {total.lowest, std::move(total.counts)};
}

}  // namespace chance::dice
