// Works backwards from the last turn. A position is a pair of standings and a lead. Only those are
// solved that can arise and are not yet decided, and sixteen that share the mover's standing go
// through a turn together.
#include "games/yahtzee/winning/endgame.hpp"

#include <algorithm>
#include <utility>

#include "games/yahtzee/winning/endings.hpp"

namespace chance::yahtzee {
namespace {

constexpr std::size_t most_positions = 400'000;  // to solve: about a quarter of a second in wasm
constexpr std::size_t most_cells = 4'000'000;    // to hold at once: 16 MB

// A standing that one player can reach.
struct Reachable {
  Standing standing;
  std::vector<int> gains = {};  // what can have been scored on the way to it, ascending
  int most_to_come = 0;
  std::vector<Ending> endings = {};
  std::vector<std::size_t> next = {};  // for each ending, its place among the next turn's
};

// Those after some number of turns.
using Reachables = std::vector<Reachable>;

Reachables reachable_after(RuleSet rules, Reachables& before) {
  Reachables after;
  for (Reachable& from : before) {
    from.endings = endings_of(rules, from.standing);
    for (const Ending& ending : from.endings) {
      const Standing standing = simplified(from.standing.after(ending.box, ending.points));
      auto to = std::find_if(after.begin(), after.end(),
                             [&](const Reachable& known) { return known.standing == standing; });
      if (to == after.end()) to = after.insert(to, {standing});
      from.next.push_back(static_cast<std::size_t>(to - after.begin()));
      for (const int gain : from.gains) {
        const auto place = std::lower_bound(to->gains.begin(), to->gains.end(), gain + ending.gain);
        if (place == to->gains.end() || *place != gain + ending.gain) {
          to->gains.insert(place, gain + ending.gain);
        }
      }
    }
  }
  return after;
}

// What one player can reach, by the number of turns taken.
std::vector<Reachables> all_reachable(RuleSet rules, const Standing& start) {
  std::vector<Reachables> turns = {{{simplified(start), {0}}}};
  for (int turn = 0; turn < start.open.size(); ++turn) {
    turns.push_back(reachable_after(rules, turns.back()));
  }
  for (std::size_t turn = turns.size() - 1; turn-- > 0;) {
    for (Reachable& from : turns[turn]) {
      for (std::size_t number = 0; const Ending& ending : from.endings) {
        const Reachable& to = turns[turn + 1][from.next[number++]];
        from.most_to_come = std::max(from.most_to_come, ending.gain + to.most_to_come);
      }
    }
  }
  return turns;
}

// The positions at the start of one turn, and the chance in each of the player who is to move.
class Stage {
 public:
  // What each player can reach from this turn on. `lead` is the mover's at the start of the
  // endgame.
  Stage(std::span<const Reachables> mover_turns, std::span<const Reachables> waiter_turns, int lead)
      : mover_turns_(mover_turns), waiter_turns_(waiter_turns), lead_(lead) {
    rows_.reserve(movers().size() * waiters().size());
    for (const Reachable& mover : movers()) {
      for (const Reachable& waiter : waiters()) {
        const int least = lead + mover.gains.front() - waiter.gains.back();
        const int most = lead + mover.gains.back() - waiter.gains.front();
        const int first = std::max(least, -mover.most_to_come);
        const int size = std::max(0, std::min(most, waiter.most_to_come) - first + 1);
        rows_.push_back({cell_count_ + 1, first, size});
        cell_count_ += static_cast<std::size_t>(size) + 2;
        position_count_ += std::min<std::size_t>(size, mover.gains.size() * waiter.gains.size());
      }
    }
  }

  std::size_t cell_count() const { return cell_count_; }
  std::size_t position_count() const { return position_count_; }
  bool game_over() const { return mover_turns_.size() == 1; }

  // A waiter with a full card is passed over.
  bool passes_the_dice() const { return waiter_turns_.size() > 1; }

  Stage next_stage() const {
    const auto moved = mover_turns_.subspan(1);
    return passes_the_dice() ? Stage(waiter_turns_, moved, -lead_)
                             : Stage(moved, waiter_turns_, lead_);
  }

  // `next` is the solved next stage, or null at the end of the game.
  void solve(const Lattice& dice, const Stage* next) {
    cells_.assign(cell_count_, next != nullptr ? 0.0F : 0.5F);  // only a tie is left undecided
    for (const Row& row : rows_) {
      cells_[row.cell(row.first - 1)] = 0;
      cells_[row.cell(row.first + row.size)] = 1;
    }
    if (next == nullptr) return;
    for (std::size_t mover = 0; mover < movers().size(); ++mover) solve_mover(dice, *next, mover);
  }

  // The mover's chance once its turn has taken it to the standing `moved`, and to `lead`.
  float chance_after(const Stage& next, std::size_t moved, std::size_t waiter, int lead) const {
    return passes_the_dice() ? 1 - next.chance(waiter, moved, -lead)
                             : next.chance(moved, waiter, lead);
  }

 private:
  // The undecided leads of a pair of standings. A cell on either side holds the 0 and the 1 of all
  // that are decided.
  struct Row {
    std::size_t start = 0;
    int first = 0;
    int size = 0;

    std::size_t cell(int lead) const { return start + std::clamp(lead - first, -1, size); }
  };

  struct Lane {
    std::size_t waiter = 0;
    int lead = 0;
  };

  const Reachables& movers() const { return mover_turns_.front(); }
  const Reachables& waiters() const { return waiter_turns_.front(); }

  const Row& row(std::size_t mover, std::size_t waiter) const {
    return rows_[mover * waiters().size() + waiter];
  }

  float chance(std::size_t mover, std::size_t waiter, int lead) const {
    return cells_[row(mover, waiter).cell(lead)];
  }

  // The leads that can arise, or the whole row where that is no more. Nothing that can arise reads
  // the others.
  std::vector<Lane> lanes_for(std::size_t mover) const {
    std::vector<Lane> lanes;
    const std::vector<int>& own_gains = movers()[mover].gains;
    for (std::size_t waiter = 0; waiter < waiters().size(); ++waiter) {
      const auto [start, first, size] = row(mover, waiter);
      const std::vector<int>& other_gains = waiters()[waiter].gains;
      if (std::cmp_less_equal(size, own_gains.size() * other_gains.size())) {
        for (int lead = first; lead < first + size; ++lead) lanes.push_back({waiter, lead});
        continue;
      }
      for (const int own : own_gains) {
        for (const int other : other_gains) {
          const int lead = lead_ + own - other;
          if (lead >= first && lead < first + size) lanes.push_back({waiter, lead});
        }
      }
    }
    return lanes;
  }

  void solve_mover(const Lattice& dice, const Stage& next, std::size_t mover) {
    const Reachable& from = movers()[mover];
    const std::vector<Lane> lanes = lanes_for(mover);
    std::vector<LaneValues> chances(from.endings.size());
    for (std::size_t done = 0; done < lanes.size(); done += lane_count) {
      const auto block = std::span(lanes).subspan(done, std::min(lane_count, lanes.size() - done));
      for (std::size_t ending = 0; ending < chances.size(); ++ending) {
        const std::size_t moved = from.next[ending];
        const int gain = from.endings[ending].gain;
        for (std::size_t place = 0; const auto [waiter, lead] : block) {
          chances[ending][place++] = chance_after(next, moved, waiter, lead + gain);
        }
      }
      const LaneValues solved = chances_before_rolling(dice, from.endings, chances);
      for (std::size_t place = 0; const auto [waiter, lead] : block) {
        cells_[row(mover, waiter).cell(lead)] = solved[place++];
      }
    }
  }

  std::span<const Reachables> mover_turns_;
  std::span<const Reachables> waiter_turns_;
  int lead_;
  std::vector<Row> rows_;
  std::vector<float> cells_;
  std::size_t cell_count_ = 0;
  std::size_t position_count_ = 0;
};

bool is_too_much_work(std::span<const Stage> stages) {
  std::size_t positions = 0;
  std::size_t cells_before = 0;
  for (const Stage& stage : stages) {
    positions += stage.position_count();
    if (std::exchange(cells_before, stage.cell_count()) + stage.cell_count() > most_cells) {
      return true;
    }
  }
  return positions > most_positions;
}

}  // namespace

std::optional<std::vector<float>> solve_endgame(const Contest& contest) {
  const int boxes = std::max(contest.mover.open.size(), contest.rival.open.size());
  if (boxes > most_exact_boxes) return std::nullopt;
  const std::vector<Reachables> own = all_reachable(contest.rules, contest.mover);
  const std::vector<Reachables> other = all_reachable(contest.rules, contest.rival);
  std::vector<Stage> stages = {Stage(own, other, contest.lead)};
  while (!stages.back().game_over()) stages.push_back(stages.back().next_stage());
  if (boxes > always_exact_boxes && is_too_much_work(stages)) return std::nullopt;

  const Lattice& dice = lattice(contest.rules);
  stages.back().solve(dice, nullptr);
  for (; stages.size() > 2; stages.pop_back()) {
    stages[stages.size() - 2].solve(dice, &stages.back());
  }

  const Reachable& now = own.front().front();
  std::vector<float> chances;
  chances.reserve(now.endings.size());
  for (std::size_t number = 0; const Ending& ending : now.endings) {
    chances.push_back(
        stages[0].chance_after(stages[1], now.next[number++], 0, contest.lead + ending.gain));
  }
  return chances;
}

}  // namespace chance::yahtzee
