// A reason in a player's words.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "games/yahtzee/coach/reason.hpp"

namespace chance::yahtzee {
namespace {

bool is_score(const Move& move) { return move.kind == Move::Kind::Score; }

Award award_of(const Reason& reason, const Move& move) {
  const Situation& at = reason.situation;
  return preview(at.rules, at.standing, frequencies(at.dice), move.box).value_or(Award{});
}

// "keeping 5 5", "17 in Chance".
std::string move_phrase(const Reason& reason, const Move& move) {
  if (is_score(move)) return concat(award_of(reason, move).points, " in ", box_name(move.box));
  return move.count == 0 ? "rerolling all" : "keeping " + format_faces(move.faces(), " ");
}

std::string other_phrase(const Reason& reason) { return move_phrase(reason, reason.other); }

bool is_certain(double chance) { return chance > 1 - 1e-9; }

// Only what is certain or impossible is rounded to 100% or 0%.
std::string share_text(double chance) {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance >= 0.995 && !is_certain(chance)) return "over 99%";
  return fixed(chance * 100, chance < 0.0995 ? 1 : 0) + '%';
}

// "always makes a straight", "makes a straight 56% of the time".
std::string how_often(std::string_view deed, double chance) {
  if (is_certain(chance)) return concat("always ", deed);
  if (chance == 0) return concat("never ", deed);
  return concat(deed, ' ', share_text(chance), " of the time");
}

std::string goal_deed(const Reason& reason) {
  const Goal& goal = reason.goal;
  if (goal.kind == Goal::Kind::Zero) return "ends in a zero";
  if (goal.kind == Goal::Kind::UpperBonus) return "earns the upper bonus this turn";
  if (goal.kind == Goal::Kind::FiveAlike) {
    return concat("wins ", variant_of(reason.situation.rules).extra_bonus, " for another Yahtzee");
  }
  if (goal.kind == Goal::Kind::Alike) {
    return concat("ends with ", goal.least == 3 ? "three" : "four", " or more ",
                  ascii_lower(box_name(upper_box(goal.face))));
  }
  if (goal.boxes.size() > 1) return "makes a straight";
  const Box box = *goal.boxes;
  if (box == Box::Chance) return "uses up Chance";
  if (is_upper(box)) return concat("scores ", goal.least, " or more in ", box_name(box));
  const bool takes_article = box == Box::FullHouse || box == Box::SmallStraight ||
                             box == Box::LargeStraight || box == Box::Yahtzee || box == Box::Yatzy;
  return concat(takes_article ? "makes a " : "scores ", box_name(box));
}

// Whether the other move keeps all that the best one does, and one die more.
bool frees_a_die(const Reason& reason) {
  return !is_score(reason.other) && reason.other.count == reason.best.count + 1 &&
         std::ranges::includes(reason.other.faces(), reason.best.faces());
}

std::string goal_subject(const Reason& reason) {
  if (reason.loss < 0) return concat("It gives up ", fixed(-reason.loss, 1), " points, but ");
  if (frees_a_die(reason)) return "With one more die to roll, it ";
  const bool upper_box_wanted = !(reason.goal.boxes & upper_boxes).empty();
  return upper_box_wanted && reason.for_bonus ? "Toward the upper bonus, it " : "It ";
}

std::string goal_sentence(const Reason& reason) {
  const std::string ours =
      concat(goal_subject(reason), how_often(goal_deed(reason), reason.best_figure));
  const std::string other = other_phrase(reason);
  if (is_score(reason.other) && award_of(reason, reason.other).total() == 0) {
    return concat(ours, ", so it is too soon to take ", other, '.');
  }
  if (reason.free_roll) return concat(ours, ", and can never do worse than ", other, '.');
  if (is_score(reason.other) && reason.kind == Reason::Kind::Draws) {
    return concat(ours, ", and on average beats ", other, " by ", fixed(reason.loss, 1), '.');
  }
  if (const Face rival = collected_face(reason.other);
      rival != 0 && !(reason.goal.boxes & upper_boxes).empty() &&
      !reason.situation.standing.open.contains(upper_box(rival))) {
    return concat(ours, ", while ", box_name(upper_box(rival)), " is already filled.");
  }
  if (is_score(reason.other)) return concat(ours, "; ", other, " does so at once.");
  if (reason.other_figure == 0) return concat(ours, "; ", other, " never does.");
  if (is_certain(reason.other_figure)) return concat(ours, "; ", other, " always does.");
  return concat(ours, ", against ", share_text(reason.other_figure), " for ", other, '.');
}

std::string risk_sentence(const Reason& reason) {
  const int sure = award_of(reason, reason.best).total();
  const std::string opening = concat("It takes a sure ", sure, "; ", other_phrase(reason));
  if (is_certain(reason.other_figure)) return opening + " can only end worse.";
  return concat(opening, " ends worse ", share_text(reason.other_figure), " of the time.");
}

std::string points_sentence(const Reason& reason) {
  const std::string ours =
      concat("It averages ", fixed(reason.best_figure, 1), " points this turn");
  if (is_score(reason.other)) return concat(ours, ", against ", other_phrase(reason), " now.");
  return concat(ours, ", against ", fixed(reason.other_figure, 1), " for ", other_phrase(reason),
                '.');
}

std::string saved_box_sentence(const Reason& reason) {
  const int ours = award_of(reason, reason.best).total();
  const int theirs = award_of(reason, reason.other).total();
  const double later = reason.best_figure - reason.other_figure;
  const std::string_view spent = box_name(reason.best.box);
  const Award award = award_of(reason, reason.best);
  const std::string scores =
      concat("It scores ", ours, ours > award.points ? " with the bonus," : "", " against ", theirs,
             " in ", box_name(reason.other.box), ", and ");
  const int extra_bonus = variant_of(reason.situation.rules).extra_bonus;
  if (later < 0.05) {
    return concat(scores, "saving ", spent, " instead would win back ",
                  later > -0.05 ? "nothing" : "only " + fixed(-later, 1), '.');
  }
  if (reason.best.box == Box::Yahtzee && award.points > 0 && extra_bonus > 0) {
    return concat(scores, "makes each later Yahtzee worth ", extra_bonus, " more.");
  }
  const Standing& standing = reason.situation.standing;
  const bool bonus_at_stake = standing.upper < upper_target &&
                              standing.upper + most_upper_to_come(standing.open) >= upper_target &&
                              (is_upper(reason.best.box) || is_upper(reason.other.box));
  const std::string saving =
      concat("saving ", box_name(reason.other.box), " is worth ", fixed(later, 1),
             " more than saving ", spent, bonus_at_stake ? ", counting the bonus." : ".");
  if (ours == 0 && theirs == 0) return "It is the cheaper box to lose: " + saving;
  if (ours == theirs) return "It scores the same, and " + saving;
  if (ours < theirs) return concat("It scores ", theirs - ours, " less now, but ", saving);
  return concat("It scores ", ours - theirs, " more now, and ", saving);
}

// How far the upper total is above three of each face so far, which is just enough for the bonus.
int lead_on_pace(const Standing& standing) {
  return standing.upper + most_upper_to_come(standing.open) * 3 / dice_count - upper_target;
}

std::string pace_text(int lead, bool again) {
  if (lead == 0) return again ? "just on it" : "on pace";
  return concat(std::abs(lead), lead > 0 ? " ahead" : " behind",
                again      ? ""
                : lead > 0 ? " of the pace"
                           : " the pace");
}

std::string bonus_sentence(const Reason& reason) {
  const std::string other = other_phrase(reason);
  const std::string more = fixed(reason.best_figure - reason.other_figure, 1);
  if (!is_score(reason.best)) {
    return concat("It does more for the upper bonus than ", other, ", by ", more,
                  " points on average.");
  }
  const Award award = award_of(reason, reason.best);
  const Standing& now = reason.situation.standing;
  const Standing ours = now.after(reason.best.box, award.points);
  const Standing theirs = now.after(reason.other.box, award_of(reason, reason.other).points);
  if (award.upper_bonus > 0) {
    return concat("It earns the upper bonus of ", award.upper_bonus, " now, which ", other,
                  " does not.");
  }
  if (theirs.upper + most_upper_to_come(theirs.open) < upper_target) {
    return concat("It keeps the upper bonus alive; ", other, " would put it out of reach.");
  }
  if (lead_on_pace(ours) > lead_on_pace(theirs)) {
    return concat("It leaves you ", pace_text(lead_on_pace(ours), false), " for the upper bonus; ",
                  other, " would leave you ", pace_text(lead_on_pace(theirs), true), '.');
  }
  if (ours.upper > theirs.upper) {
    return concat("It takes the upper total to ", ours.upper, " of the ", upper_target,
                  " for the bonus; ", other, " leaves it at ", theirs.upper, '.');
  }
  return concat("It saves ", box_name(reason.other.box), " for the upper bonus, which adds ", more,
                " points to your prospects.");
}

std::string close_sentence(const Reason& reason) {
  const std::string other = other_phrase(reason);
  if (reason.loss <= -0.05) {
    return concat("It gives up ", fixed(-reason.loss, 1), " points to win more often than ", other,
                  '.');
  }
  if (reason.wins_more && reason.loss < 0.05) {
    return concat("It is close for points, but ", other, " wins less often.");
  }
  if (reason.loss == 0) return concat("It is a tie: ", other, " is just as good.");
  if (reason.loss < 0.05) return concat("It is very close: ", other, " is all but as good.");
  const std::string behind = concat(fixed(reason.loss, 1), " points behind.");
  if (reason.loss < 2) return concat("It is close: ", other, " is only ", behind);
  return concat("No one thing decides it, but small differences leave ", other, ' ', behind);
}

}  // namespace

std::string reason_sentence(const Reason& reason) {
  switch (reason.kind) {
    case Reason::Kind::Draws:
    case Reason::Kind::Avoids: return goal_sentence(reason);
    case Reason::Kind::Risks: return risk_sentence(reason);
    case Reason::Kind::TurnPoints: return points_sentence(reason);
    case Reason::Kind::SavedBox: return saved_box_sentence(reason);
    case Reason::Kind::Bonus: return bonus_sentence(reason);
    case Reason::Kind::Close: break;
  }
  return close_sentence(reason);
}

}  // namespace chance::yahtzee
