// Finding what separates two moves, and saying it.
#include "games/yahtzee/coach/reason.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/goal.hpp"
#include "games/yahtzee/coach/temptation.hpp"

namespace chance::yahtzee {
namespace {

// Under this many points, no explanation is worth a player's attention.
constexpr double close_points = 0.25;
// Under this many, a figure would be shown as 0.0.
constexpr double least_shown = 0.05;
// Two chances that differ by this much feel different in play.
constexpr double telling_chance = 0.1;

bool is_score(const Move& move) { return move.kind == Move::Kind::Score; }

std::string share_text(double chance) {
  return chance >= 0.995 && !is_certain(chance) ? "over 99%" : percent(chance);
}

std::string capitalised(const std::string& text) {
  return ascii_upper(text.substr(0, 1)) + text.substr(1);
}

// One move, followed to the end of the turn.
struct Side : Forecast {
  Side(const Strategy& strategy, const Situation& at, const Move& made)
      : Forecast(forecast(strategy, at, made)),
        award(award_of(at, made)),
        goal(goal_of(at, *this)) {
    if (goal) goal_chance = chance_of(goal->met_by, at, made);
  }

  // "keeping 5 5", "17 in Chance".
  std::string name() const {
    if (is_score(move)) return concat(award.points, " in ", box_name(move.box), with_bonus());
    return move.count == 0 ? "rerolling all" : "keeping " + format_faces(move.faces(), " ");
  }

  const char* with_bonus() const { return award.upper_bonus > 0 ? " plus the upper bonus" : ""; }

  // For one that has a goal.
  std::string goes_for() const {
    return concat("goes for ", goal->name, " (", share_text(goal_chance), " chance)");
  }

  // The upper box that it fills, or whose face is all that it keeps.
  std::optional<Box> upper() const {
    if (is_score(move)) return is_upper(move.box) ? std::optional(move.box) : std::nullopt;
    if (move.count == 0 || move.faces().front() != move.faces().back()) return std::nullopt;
    return upper_box(move.dice[0]);
  }

  // Three of each face make the upper bonus exactly. How far a score in an upper box is above that.
  int over_par() const { return award.points - 3 * face_of(move.box); }

  double chance_to_fill(Box box) const {
    double chance = 0;
    for (const TurnEnd& end : ends) chance += end.box == box ? end.chance : 0;
    return chance;
  }

  double chance_of_zero() const {
    double chance = 0;
    for (const TurnEnd& end : ends) chance += end.award.total() == 0 ? end.chance : 0;
    return chance;
  }

  Award award;
  std::optional<Goal> goal;
  double goal_chance = 0;
};

// "4 points short", "on target".
std::string par_text(const Side& side) {
  const int over = side.over_par();
  if (over == 0) return "on target";
  return concat(counted(std::abs(over), "point"), over > 0 ? " over" : " short");
}

constexpr std::string_view par_rule = "The upper bonus needs about three of each face";

class Comparison {
 public:
  Comparison(const Strategy& strategy, const Situation& at, const Move& best, const Move& other)
      : at_(at), best_(strategy, at, best), other_(strategy, at, other) {}

  std::string reason(bool wins_more) const {
    if (wins_more && loss_ < close_points) return for_winning();
    if (loss_ < tie_points) return concat("It is a tie: ", other_.name(), " is just as good.");
    if (loss_ < close_points) return closeness();
    if (!is_score(other_.move)) return against_a_keep();
    if (!is_score(best_.move)) return opening() + against_stopping();
    const int more_in_box = best_.award.points - other_.award.points;
    const double more_bonus = best_.bonus - other_.bonus;
    const bool bonus_first =
        best_.award.upper_bonus > 0 ? more_bonus > 1 : bonus_decides() && more_bonus > more_in_box;
    const std::string bonus = bonus_first ? for_the_bonus() : "";
    return bonus.empty() ? between_boxes() : bonus;
  }

 private:
  bool bonus_decides() const { return best_.bonus - other_.bonus > loss_ / 2; }

  bool is_open(Box box) const { return at_.standing.open.contains(box); }

  // Three of each face is the measure only of a card that has about kept to it so far.
  bool is_near_par() const {
    const int at_par = at_.standing.upper + most_upper_to_come(at_.standing.open) * 3 / dice_count;
    return std::abs(at_par - upper_target) <= 3;
  }

  bool keeps_more() const {
    return other_.move.count > 0 && std::ranges::includes(best_.move.faces(), other_.move.faces());
  }

  bool shares_goal() const {
    return best_.goal && other_.goal && best_.goal->name == other_.goal->name;
  }

  // For a reason whose point lies with the other move. It ends in a space, unless it is empty.
  std::string opening() const {
    const Move& best = best_.move;
    if (is_score(best))
      return concat("It takes a sure ", best_.award.points, best_.with_bonus(), ". ");
    if (!best_.goal) return {};
    // Beside a box that pays now, a keep must not look like a bare gamble.
    const std::optional<Box> own = best_.upper();
    if (is_score(other_.move) && best.count >= 3 && own && is_open(*own) &&
        other_.move.box != own) {
      return concat("It holds ", best.count * best.dice[0], " for ", box_name(*own), " and ",
                    best_.goes_for(), ". ");
    }
    return concat("It ", best_.goes_for(), ". ");
  }

  // Whether the best move collects a face whose box is open, and the other one whose box is filled.
  bool other_face_is_filled() const {
    return best_.upper() && is_open(*best_.upper()) && other_.upper() && !is_open(*other_.upper());
  }

  std::string closeness() const {
    const std::string filled =
        other_face_is_filled() ? concat(box_name(*other_.upper()), " is filled. ") : "";
    if (loss_ < least_shown)
      return concat(filled, "It is very close: ", other_.name(), " is all but as good.");
    return concat(filled, "It is close: ", other_.name(), " is only ", fixed(loss_, 1),
                  " points behind.");
  }

  std::string for_winning() const {
    if (loss_ > -least_shown) {
      return concat("It is close for points, but ", other_.name(), " wins less often.");
    }
    const std::string price =
        concat("gives up ", fixed(-loss_, 1), " points on average to win more often than ",
               other_.name(), '.');
    return concat(opening(), "It ", price);
  }

  // Where the other keep is after the same thing or a part of it, and the best is likelier to get
  // it.
  std::string better_odds() const {
    if (!best_.goal) return {};
    if (other_.goal && !shares_goal() && !keeps_more() &&
        !is_certain(chance_of(other_.goal->met_by, at_, best_.move))) {
      return {};
    }
    const double theirs = chance_of(best_.goal->met_by, at_, other_.move);
    if (best_.goal_chance < 1.05 * theirs + 0.01) return {};
    const bool frees_a_die = other_.move.count == best_.move.count + 1 &&
                             std::ranges::includes(other_.move.faces(), best_.move.faces());
    return concat(frees_a_die ? "With one more die to roll, its" : "Its", " chance of ",
                  best_.goal->name, " is ", share_text(best_.goal_chance), ", against ",
                  share_text(theirs), " for ", other_.name(), '.');
  }

  std::string against_a_keep() const {
    if (std::string odds = better_odds(); !odds.empty()) return odds;
    if (const double more = best_.points - other_.points;
        keeps_more() && best_.move.count == other_.move.count + 1 && more > loss_ / 2) {
      const auto extra = std::ranges::mismatch(best_.move.faces(), other_.move.faces()).in1;
      return concat(opening(), "Keeping the ", *extra, " as well adds ", fixed(more, 1),
                    " points to this turn on average.");
    }
    std::string aim = other_.goal ? other_.goes_for() + ", but " : "";
    if (shares_goal() && other_.goal_chance <= best_.goal_chance) aim = "goes for that too, but ";
    // Nobody breaks up a full house to go for one.
    if (other_.goal && is_score(best_.move) && other_.goal->met_by(frequencies(at_.dice))) aim = "";
    return concat(opening(), capitalised(other_.name()), ' ', aim, drawback(), '.');
  }

  // What is wrong with the other move, to follow its name.
  std::string drawback() const {
    const auto more_often = [](std::string_view deed, double theirs, double ours) {
      return concat(deed, ' ', share_text(theirs), " of the time, against ", share_text(ours));
    };
    // While Chance is open, a zero is a choice and not a risk.
    const Box chance = variant_of(at_.rules).catch_all;
    if (!is_open(chance) && other_.chance_of_zero() > best_.chance_of_zero() + telling_chance) {
      return more_often("ends in a zero", other_.chance_of_zero(), best_.chance_of_zero());
    }
    if (other_face_is_filled())
      return concat("cannot use ", box_name(*other_.upper()), ", which is filled");
    if (best_.upper() && is_open(*best_.upper()) && bonus_decides()) {
      return concat("is ", fixed(best_.bonus - other_.bonus, 1),
                    " points worse for the upper bonus");
    }
    const double less_now = best_.points - other_.points;
    const double less_later = best_.later - other_.later;
    if (less_now > loss_ / 2) {
      const std::string back = less_later < -loss_ / 2
                                   ? concat(" and wins back only ", fixed(-less_later, 1), " later")
                                   : "";
      return concat("gets ", fixed(less_now, 1), " points less this turn",
                    back.empty() ? " on average" : back);
    }
    if (!is_score(other_.move) &&
        other_.chance_to_fill(chance) > best_.chance_to_fill(chance) + telling_chance) {
      return more_often(concat("uses up ", box_name(chance)), other_.chance_to_fill(chance),
                        best_.chance_to_fill(chance));
    }
    return concat(is_score(other_.move) ? "uses" : "tends to use", " up a better box, which costs ",
                  fixed(less_later, 1), " points later");
  }

  // The best move rolls on, and the other takes a box.
  std::string against_stopping() const {
    const Box box = other_.move.box;
    const int points = other_.award.points;
    if (other_.award.total() == 0)
      return concat("It is too soon to take a zero in ", box_name(box), '.');
    const auto still_scores = [&](const Frequencies& dice) {
      const auto award = preview(at_.rules, at_.standing, dice, box);
      return award && award->points >= points && award->total() >= other_.award.total();
    };
    if (is_certain(chance_of(still_scores, {.rules = at_.rules, .rolls_left = 1}, best_.move))) {
      return concat("Whatever it rolls, you can still take at least ", other_.name(), '.');
    }
    if (is_upper(box) && other_.over_par() < 0 && is_near_par() && bonus_decides()) {
      return concat(par_rule, ", and ", other_.name(), " is ", par_text(other_), '.');
    }
    const bool pays_more = other_.points > best_.points;
    return concat("Taking ", other_.name(), pays_more ? " pays more now, but " : " ", drawback(),
                  '.');
  }

  // For two boxes. Empty if neither does anything to the bonus that a player could point to.
  std::string for_the_bonus() const {
    const Standing ours = at_.standing.after(best_.move.box, best_.award.points);
    const Standing theirs = at_.standing.after(other_.move.box, other_.award.points);
    if (other_.award.upper_bonus > 0) return {};
    if (best_.award.upper_bonus > 0) {
      return concat("It earns the upper bonus of ", best_.award.upper_bonus, " now, which ",
                    other_.name(), " does not.");
    }
    if (bonus_at_stake(at_.rules, ours) && !bonus_at_stake(at_.rules, theirs)) {
      return concat("It keeps the upper bonus alive; ", other_.name(),
                    " would put it out of reach.");
    }
    if (is_near_par() && best_.upper() && other_.upper() && best_.over_par() > other_.over_par()) {
      return concat(par_rule, ": this is ", par_text(best_), ", and ", other_.name(), " is ",
                    par_text(other_), '.');
    }
    if (ours.upper > theirs.upper && !other_.upper()) {
      return concat("It takes the upper total to ", ours.upper, " of the ", upper_target,
                    " for the bonus; ", other_.name(), " leaves it at ", theirs.upper, '.');
    }
    if (!other_.upper()) return {};
    if (is_near_par() && other_.over_par() < 0) {
      return concat(par_rule, ", and ", other_.name(), " is ", par_text(other_), ". This saves ",
                    box_name(other_.move.box), " for a better roll.");
    }
    return concat("It saves ", box_name(other_.move.box), " for a better roll: after ",
                  other_.name(), ", the upper bonus would still need ", upper_target - theirs.upper,
                  '.');
  }

  std::string between_boxes() const {
    const Box spent = best_.move.box;
    const Box saved = other_.move.box;
    const double more_now = best_.points - other_.points;
    const double more_later = best_.later - other_.later;
    const bool at_stake = bonus_at_stake(at_.rules, at_.standing);
    const Standing after = at_.standing.after(spent, best_.award.points);
    const bool ends_bonus = at_stake && other_.bonus > close_points && after.upper < upper_target &&
                            !bonus_at_stake(at_.rules, after);
    const std::string scores =
        concat(ends_bonus ? "It gives up the upper bonus. " : "",
               best_.award == other_.award ? concat("Both score ", best_.award.points)
                                           : concat("It scores ", best_.award.points,
                                                    best_.with_bonus(), " against ", other_.name()),
               more_now > 0 ? ", and " : ", but ");
    if (const int extra = after.yahtzee_bonus(at_.rules);
        extra > at_.standing.yahtzee_bonus(at_.rules)) {
      return concat(scores, "earns ", extra, " extra for each later ", box_name(spent), '.');
    }
    const char* const counting =
        at_stake && (best_.upper() || other_.upper()) ? ", counting the bonus." : ".";
    const bool saves_more = more_later > 0;
    return concat(scores, box_name(saves_more ? saved : spent), " is worth ",
                  saves_more ? "" : "only ", fixed(std::abs(more_later), 1), " more than ",
                  box_name(saves_more ? spent : saved), " to keep open", counting);
  }

  const Situation& at_;
  Side best_;
  Side other_;
  double loss_ = best_.value() - other_.value();  // below 0 if the best gives up points to win
};

// For a move that nothing else tempts a player away from. Empty if it does not speak for itself.
std::string merit_of(const Situation& at, const Side& best) {
  if (!is_score(best.move)) {
    return concat("It ", best.goal ? best.goes_for() + ", and " : "", "averages ",
                  fixed(best.points, 1), " points this turn.");
  }
  if (at.rolls_left == 0)
    return best.points > 0 ? "These dice score nothing in any other box." : "";
  const bool could_be_more =
      std::ranges::any_of(lattice(at.rules).box_scores, [&](const auto& box_score) {
        return box_score.box == best.move.box && box_score.points > best.award.points;
      });
  if (could_be_more) return {};
  return concat("It takes ", best.award.points, ", the most that ", box_name(best.move.box),
                " can hold.");
}

}  // namespace

std::string explain(const Strategy& strategy, const Situation& situation,
                    std::span<const RankedMove> ranking, const std::optional<Move>& played) {
  if (ranking.size() < 2) return {};
  const RankedMove& best = ranking.front();
  const RankedMove* other = dissent_for_points(ranking);
  if (played && *played != best.move) other = &find_ranked(ranking, *played);
  if (other == nullptr) other = tempting_move(situation, ranking);
  if (other == nullptr) {
    std::string merit = merit_of(situation, Side(strategy, situation, best.move));
    if (!merit.empty()) return merit;
    other = &ranking[1];
  }
  const bool wins_more = best.win && best.win->chance > other->win->chance;
  return Comparison(strategy, situation, best.move, other->move).reason(wins_more);
}

}  // namespace chance::yahtzee
