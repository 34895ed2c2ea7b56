// Weighing what two moves lead to, and picking the difference that matters most.
#include "games/yahtzee/coach/reason.hpp"

#include <algorithm>
#include <cmath>

namespace chance::yahtzee {
namespace {

// Under this many points, no explanation is worth a player's attention.
constexpr double close_points = 0.25;

// The rest of a game as if the upper bonus were out of the question.
double without_bonus(const Table& table, Standing standing) {
  standing.upper = upper_target;
  return table.to_come(standing);
}

// One move, followed to the end of the turn.
class Prospect {
 public:
  Prospect(const Table& table, const TurnPlan& plan, const Situation& situation, const Move& move)
      : table_(table), standing_(situation.standing), ends_(forecast(plan, situation, move)) {
    for (const TurnEnd& end : ends_) {
      const Standing next = after(end);
      value += end.chance * worth(end);
      to_come += end.chance * table.to_come(next);
      points += end.chance * (end.award.points + end.award.yahtzee_bonus);
      bonus +=
          end.chance * (end.award.upper_bonus + table.to_come(next) - without_bonus(table, next));
    }
  }

  struct Share {
    double chance = 0;
    double value = 0;  // the part of the move's value that comes from these ends
  };

  Share share(const Goal& goal) const {
    Share sum;
    for (const TurnEnd& end : ends_) {
      if (goal.met_by(end)) sum = {sum.chance + end.chance, sum.value + end.chance * worth(end)};
    }
    return sum;
  }

  double chance_below(double sure) const {
    double chance = 0;
    for (const TurnEnd& end : ends_) chance += worth(end) < sure - tie_points ? end.chance : 0;
    return chance;
  }

  // Each is a mean over the ends of the turn.
  double value = 0;
  double to_come = 0;  // after this turn
  double points = 0;   // of this turn, less the upper bonus
  double bonus = 0;    // the upper bonus, earned or in prospect

 private:
  Standing after(const TurnEnd& end) const { return standing_.after(end.box, end.award.points); }
  double worth(const TurnEnd& end) const { return end.award.total() + table_.to_come(after(end)); }

  const Table& table_;
  Standing standing_;
  std::vector<TurnEnd> ends_;
};

// The outcomes that a player thinks in.
std::vector<Goal> goals_of(const Standing& standing, const Move& best) {
  std::vector<Goal> goals = {{Goal::Kind::FiveAlike}, {Goal::Kind::UpperBonus}};
  for (const Box box : standing.open) {
    if (!is_upper(box)) {
      goals.push_back({.boxes = BoxSet::of(box)});
      continue;
    }
    for (const int dice : {3, 4, 2}) {
      goals.push_back({.boxes = BoxSet::of(box), .least = dice * face_of(box)});
    }
  }
  const BoxSet straights = BoxSet::of(Box::SmallStraight).with(Box::LargeStraight);
  if ((standing.open & straights) == straights) goals.push_back({.boxes = straights});
  const Face collected = collected_face(best);
  for (const int alike : {3, 4}) {
    if (collected != 0 && alike > best.count)
      goals.push_back({Goal::Kind::Alike, {}, alike, collected});
  }
  goals.push_back({Goal::Kind::Zero});
  return goals;
}

// Keeping two fives makes three fives more often than keeping two sixes does, and the other way
// round. That says nothing about which is better.
bool is_mirrored(const Reason& reason, const Goal& goal) {
  const Face ours = collected_face(reason.best);
  const Face theirs = collected_face(reason.other);
  if (ours == 0 || theirs == 0 || ours == theirs || reason.best.count > reason.other.count) {
    return false;
  }
  return goal.kind == Goal::Kind::Alike ||
         (reason.situation.standing.open.contains(upper_box(theirs)) &&
          goal.boxes == BoxSet::of(upper_box(ours)));
}

class ReasonFinder {
 public:
  ReasonFinder(const Table& table, const TurnPlan& plan, const Reason& moves)
      : reason_(moves),
        best_(table, plan, moves.situation, moves.best),
        other_(table, plan, moves.situation, moves.other) {
    const double gap = best_.value - other_.value;
    reason_.loss = std::abs(gap) < tie_points ? 0 : gap;
    reason_.for_bonus = best_.bonus - other_.bonus > reason_.loss / 2;
  }

  Reason find() {
    if (std::abs(reason_.loss) < close_points) return reason_;
    const bool best_scores = reason_.best.kind == Move::Kind::Score;
    const bool other_scores = reason_.other.kind == Move::Kind::Score;
    if (reason_.loss < 0) {
      if (!best_scores && !other_scores) weigh_goals(0);
    } else if (best_scores && other_scores) {
      compare_boxes();
    } else if (best_scores) {
      take(Reason::Kind::Risks, 0, other_.chance_below(best_.value));
    } else {
      reason_.free_roll = other_scores && best_.chance_below(other_.value) == 0;
      compare_rolls();
    }
    return reason_;
  }

 private:
  void take(Reason::Kind kind, double best_figure, double other_figure) {
    reason_.kind = kind;
    reason_.best_figure = best_figure;
    reason_.other_figure = other_figure;
  }

  void compare_boxes() {
    if (reason_.for_bonus) return take(Reason::Kind::Bonus, best_.bonus, other_.bonus);
    take(Reason::Kind::SavedBox, best_.to_come, other_.to_come);
  }

  void weigh_goals(double least_points) {
    for (const Goal& goal : goals_of(reason_.situation.standing, reason_.best)) {
      if (!is_mirrored(reason_, goal)) weigh(goal, least_points);
    }
  }

  void compare_rolls() {
    // A reason has to account for a fair part of the difference.
    weigh_goals(reason_.loss / 3);
    if (reason_.kind != Reason::Kind::Close) return;
    const double more_points = best_.points - other_.points;
    const double more_bonus = best_.bonus - other_.bonus;
    if (std::max(more_points, more_bonus) < reason_.loss / 2) return;
    if (more_points > more_bonus) {
      take(Reason::Kind::TurnPoints, best_.points, other_.points);
    } else {
      take(Reason::Kind::Bonus, best_.bonus, other_.bonus);
    }
  }

  // Takes a goal as the reason if it accounts for more than `most` points.
  void weigh(const Goal& goal, double& most) {
    const Prospect::Share ours = best_.share(goal);
    const Prospect::Share theirs = other_.share(goal);
    // Nobody draws to a zero or to Chance; they are where a turn ends when it has failed.
    const bool unwanted = goal.kind == Goal::Kind::Zero || goal.boxes == BoxSet::of(Box::Chance);
    const Prospect::Share& likelier = unwanted ? theirs : ours;
    const double rarer = (unwanted ? ours : theirs).chance;
    if (likelier.chance < 1.15 * rarer + 0.01) return;
    // The extra chance, times how far such an end lies from what the other move can expect.
    const double edge = likelier.value / likelier.chance - (unwanted ? best_ : other_).value;
    double points = (likelier.chance - rarer) * (unwanted ? -edge : edge);
    // Of two goals that overlap, the earlier is the plainer.
    if (reason_.kind != Reason::Kind::Close) points /= 1.1;
    if (points <= most) return;
    most = points;
    reason_.goal = goal;
    take(unwanted ? Reason::Kind::Avoids : Reason::Kind::Draws, ours.chance, theirs.chance);
  }

  Reason reason_;
  Prospect best_;
  Prospect other_;
};

}  // namespace

bool Goal::met_by(const TurnEnd& end) const {
  switch (kind) {
    case Kind::Scores: return boxes.contains(end.box) && end.award.points >= least;
    case Kind::Alike: return end.dice[face - 1U] >= least;
    case Kind::Zero: return end.award.total() == 0;
    case Kind::FiveAlike: return end.award.yahtzee_bonus > 0;
    case Kind::UpperBonus: break;
  }
  return end.award.upper_bonus > 0;
}

Face collected_face(const Move& move) {
  const bool alike = move.kind == Move::Kind::Keep && move.count > 0 &&
                     move.faces().front() == move.faces().back();
  return alike ? move.dice[0] : 0;
}

Reason find_reason(const Table& table, const Situation& situation, const Move& best,
                   const Move& other) {
  const TurnPlan plan(situation.rules, situation.standing, table);
  return ReasonFinder(table, plan, {situation, best, other}).find();
}

std::string explain(const Table& table, const Situation& situation,
                    std::span<const RankedMove> ranking, const std::optional<Move>& played) {
  if (ranking.size() < 2) return {};
  const RankedMove& best = ranking.front();
  const RankedMove* other = dissent_for_points(ranking);
  if (played && *played != best.move) other = &find_ranked(ranking, *played);
  if (other == nullptr) other = &ranking[1];
  Reason reason = find_reason(table, situation, best.move, other->move);
  reason.wins_more = best.win && other->win && best.win->chance > other->win->chance;
  return reason_sentence(reason);
}

}  // namespace chance::yahtzee
