// Finding what separates two moves, and saying it.
//
// "This" is always the best move. The other one is named by its label, in quotes, where no grammar
// bends it.
#include "games/yahtzee/coach/reason.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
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

std::string share_text(double chance) { return chance_text(is_certain(chance) ? 1 : chance); }

std::string tenths(double points) { return decimal(points, 1); }

std::string goal_sentence(const Variant& variant, const Goal::Aim& aim, double chance) {
  const std::string odds = share_text(chance);
  switch (aim.kind) {
    case Goal::Kind::LowerBox:
      // Translators: "This" is the best move, in all of the coach's reasons. {box} is a title.
      return tr("This goes for {box} ({odds} chance).", variant.box_name(aim.box), odds);
    case Goal::Kind::AnyStraight: return tr("This goes for a straight ({odds} chance).", odds);
    case Goal::Kind::ExtraFiveAlike:
      return tr("This goes for five alike again ({odds} chance).", odds);
    case Goal::Kind::UpperBonus:
      return tr("This goes for the upper bonus now ({odds} chance).", odds);
    case Goal::Kind::Several: break;
  }
  if (aim.count == dice_count) {
    Dice five;
    five.fill(face_of(aim.box));
    return tr("This goes for {dice} ({odds} chance).", format_faces(five, " "), odds);
  }
  static constexpr std::array several = {
      // Translators: {number} is 3 or 4.
      msg("This goes for {number} or more ones ({odds} chance)."),
      msg("This goes for {number} or more twos ({odds} chance)."),
      msg("This goes for {number} or more threes ({odds} chance)."),
      msg("This goes for {number} or more fours ({odds} chance)."),
      msg("This goes for {number} or more fives ({odds} chance)."),
      msg("This goes for {number} or more sixes ({odds} chance).")};
  return several[index_of(aim.box)](aim.count, odds);
}

// One move, followed to the end of the turn.
struct Side : Forecast {
  Side(const Strategy& strategy, const Situation& at, const Move& made)
      : Forecast(forecast(strategy, at, made)),
        variant(variant_of(at.rules)),
        award(award_of(at, made)),
        goal(goal_of(at, *this)) {
    if (goal) goal_chance = chance_of(goal->met_by, at, made);
  }

  Message box_title() const { return variant.box_name(move.box); }

  // "Keep 5 5", "17 in Chance".
  std::string label() const {
    if (!is_score(move)) return describe(variant, move);
    // Translators: Names a move, as in "17 in Chance".
    if (award.upper_bonus == 0) return tr("{points} in {box}", award.points, box_title());
    return tr("{points} in {box} with the bonus", award.points, box_title());
  }

  // Empty if it has no goal.
  std::string goes_for() const {
    return goal ? goal_sentence(variant, goal->aim, goal_chance) : "";
  }

  // The upper box that it fills, or whose face is all that it keeps.
  std::optional<Box> upper() const {
    if (is_score(move)) return is_upper(move.box) ? std::optional(move.box) : std::nullopt;
    if (move.count == 0 || move.faces().front() != move.faces().back()) return std::nullopt;
    return upper_box(move.dice[0]);
  }

  // Three of each face make the upper bonus exactly. How far a score in an upper box is below that.
  int under_par() const { return 3 * face_of(move.box) - award.points; }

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

  const Variant& variant;
  Award award;
  std::optional<Goal> goal;
  double goal_chance = 0;
};

class Comparison {
 public:
  Comparison(const Strategy& strategy, const Situation& at, const Move& best, const Move& other)
      : at_(at), best_(strategy, at, best), other_(strategy, at, other) {}

  std::string reason(bool wins_more) const {
    if (wins_more && loss_ < close_points) return for_winning();
    // Translators: {move} is a move's label, such as "Keep 3 3" or "17 in Chance".
    if (loss_ < tie_points) return tr("It is a tie: “{move}” is just as good.", label_);
    if (loss_ < close_points) return closeness();
    if (!is_score(other_.move)) return against_a_keep();
    if (!is_score(best_.move)) return against_stopping();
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
  bool falls_under_par() const {
    const int at_par = at_.standing.upper + most_upper_to_come(at_.standing.open) * 3 / dice_count;
    return other_.upper() && other_.under_par() > 0 && std::abs(at_par - upper_target) <= 3;
  }

  bool keeps_more() const {
    return other_.move.count > 0 && std::ranges::includes(best_.move.faces(), other_.move.faces());
  }

  // Whether the best move collects a face whose box is open, and the other one whose box is filled.
  bool other_face_is_filled() const {
    return best_.upper() && is_open(*best_.upper()) && other_.upper() && !is_open(*other_.upper());
  }

  // For a reason whose point lies with the other move.
  std::string opening() const {
    if (!is_score(best_.move)) return best_.goes_for();
    const int points = best_.award.total();
    if (points == 0) return {};
    return tr_n("This takes a sure {count} point.", "This takes a sure {count} points.", points);
  }

  std::string filled_box() const {
    return tr("“{move}” cannot use the {box} box, which is filled.", label_,
              variant_.box_name(*other_.upper()));
  }

  std::string closeness() const {
    if (loss_ < least_shown) return tr("It is very close: “{move}” is almost as good.", label_);
    return tr("It is close: “{move}” is only {points} points behind.", label_, tenths(loss_));
  }

  std::string for_winning() const {
    if (loss_ > -least_shown) {
      return tr("It is close for points, but “{move}” wins less often.", label_);
    }
    return sentences({opening(), tr("“{move}” averages {points} points more, but wins less often.",
                                    label_, tenths(-loss_))});
  }

  // Where the other keep is after the same thing or a part of it, and the best is likelier to get
  // it.
  std::string worse_odds() const {
    if (!best_.goal) return {};
    if (other_.goal && other_.goal->aim != best_.goal->aim && !keeps_more() &&
        !is_certain(chance_of(other_.goal->met_by, at_, best_.move))) {
      return {};
    }
    const double theirs = chance_of(best_.goal->met_by, at_, other_.move);
    if (best_.goal_chance < 1.05 * theirs + 0.01) return {};
    if (theirs == 0) return tr("“{move}” has no chance of that.", label_);
    if (other_.move.count == best_.move.count + 1 &&
        std::ranges::includes(other_.move.faces(), best_.move.faces())) {
      return tr("“{move}” rolls one die fewer: only {odds}.", label_, share_text(theirs));
    }
    return tr("With “{move}” the chance is only {odds}.", label_, share_text(theirs));
  }

  std::string against_a_keep() const {
    if (const std::string odds = worse_odds(); !odds.empty()) return sentences({opening(), odds});
    if (const double more = best_.points - other_.points;
        keeps_more() && best_.move.count == other_.move.count + 1 && more > loss_ / 2) {
      const auto extra = std::ranges::mismatch(best_.move.faces(), other_.move.faces()).in1;
      return sentences({opening(), tr("Keeping the {face} too adds {points} points on average.",
                                      *extra, tenths(loss_))});
    }
    return sentences({opening(), drawback()});
  }

  // What is wrong with the other move, where one of the two is a keep.
  std::string drawback() const {
    // While Chance is open, a zero is a choice and not a risk.
    const Box chance = variant_.catch_all;
    if (!is_open(chance) && other_.chance_of_zero() > best_.chance_of_zero() + telling_chance) {
      return tr("“{move}” ends in a zero more often: {theirs} against {ours}.", label_,
                share_text(other_.chance_of_zero()), share_text(best_.chance_of_zero()));
    }
    if (other_face_is_filled()) return filled_box();
    if (best_.upper() && is_open(*best_.upper()) && bonus_decides()) {
      return tr("“{move}” is {points} points worse for the upper bonus.", label_,
                tenths(best_.bonus - other_.bonus));
    }
    const double less_now = best_.points - other_.points;
    const double less_later = best_.later - other_.later;
    if (less_now > loss_ / 2) {
      if (less_later < -loss_ / 2) return poor_saving(tenths(less_now), -less_later);
      return tr("“{move}” averages {points} points less this turn.", label_, tenths(less_now));
    }
    if (is_score(other_.move)) {
      if (less_now < -least_shown) return dear_gain(tenths(-less_now), less_later);
      return tr("“{move}” costs {points} points in later turns.", label_, tenths(less_later));
    }
    if (other_.chance_to_fill(chance) > best_.chance_to_fill(chance) + telling_chance) {
      return tr("“{move}” uses up {box} more often: {theirs} against {ours}.", label_,
                variant_.box_name(chance), share_text(other_.chance_to_fill(chance)),
                share_text(best_.chance_to_fill(chance)));
    }
    return tr("“{move}” tends to use up a better box, which costs {points} points later.", label_,
              tenths(less_later));
  }

  std::string poor_saving(const TextPiece& lost_now, double won_later) const {
    return tr("“{move}” gives up {now} now, and wins back only {later} points later.", label_,
              lost_now, tenths(won_later));
  }

  std::string dear_gain(const TextPiece& won_now, double lost_later) const {
    return tr("“{move}” gains {now} now, but costs {later} points in later turns.", label_, won_now,
              tenths(lost_later));
  }

  std::string under_par() const {
    return tr_n("The upper bonus needs about three of each face. “{move}” is {count} point short.",
                "The upper bonus needs about three of each face. “{move}” is {count} points short.",
                other_.under_par(), label_);
  }

  // The best move rolls on, and the other takes a box.
  std::string against_stopping() const {
    const Box box = other_.move.box;
    const int points = other_.award.points;
    if (other_.award.total() == 0) {
      return sentences(
          {opening(), tr("It is too soon to take a zero in {box}.", other_.box_title())});
    }
    const auto still_scores = [&](const Frequencies& dice) {
      const auto award = preview(at_.rules, at_.standing, dice, box);
      return award && award->points >= points && award->total() >= other_.award.total();
    };
    if (is_certain(chance_of(still_scores, {.rules = at_.rules, .rolls_left = 1}, best_.move))) {
      return sentences({opening(), tr("You can still score at least {points} in {box}.", points,
                                      other_.box_title())});
    }
    if (falls_under_par() && bonus_decides()) return under_par();
    // Beside a box that pays now, a keep must not look like a bare gamble.
    const std::optional<Box> own = best_.upper();
    if (best_.move.count < 3 || !own || !is_open(*own)) return sentences({opening(), drawback()});
    return sentences({tr("This already holds {points} for {box}.",
                         best_.move.count * best_.move.dice[0], variant_.box_name(*own)),
                      drawback()});
  }

  // For two boxes. Empty if neither does anything to the bonus that a player could point to.
  std::string for_the_bonus() const {
    const Standing ours = at_.standing.after(best_.move.box, best_.award.points);
    const Standing theirs = at_.standing.after(other_.move.box, other_.award.points);
    if (other_.award.upper_bonus > 0) return {};
    if (best_.award.upper_bonus > 0) {
      return tr("This earns the upper bonus of {points} now, and “{move}” does not.",
                best_.award.upper_bonus, label_);
    }
    if (bonus_at_stake(at_.rules, ours) && !bonus_at_stake(at_.rules, theirs)) {
      return tr("“{move}” would put the upper bonus out of reach.", label_);
    }
    if (!other_.upper()) {
      if (ours.upper <= theirs.upper) return {};
      return tr(
          "This brings you to {total} of {target} for the upper bonus. “{move}” adds nothing.",
          ours.upper, upper_target, label_);
    }
    // The rule of three would speak against the best move too, if that fell shorter still.
    if (falls_under_par() && (!best_.upper() || best_.under_par() < other_.under_par())) {
      return under_par();
    }
    return tr_n(
        "Save {box} for a better roll. After “{move}” the bonus still needs {count} point.",
        "Save {box} for a better roll. After “{move}” the bonus still needs {count} points.",
        upper_target - theirs.upper, other_.box_title(), label_);
  }

  std::string between_boxes() const {
    const Standing after = at_.standing.after(best_.move.box, best_.award.points);
    if (const int extra = after.yahtzee_bonus(at_.rules);
        extra > at_.standing.yahtzee_bonus(at_.rules)) {
      return tr("This scores {points}, and five alike then earn {bonus} extra each time.",
                best_.award.points, extra);
    }
    const bool ends_bonus = bonus_at_stake(at_.rules, at_.standing) &&
                            other_.bonus > close_points && after.upper < upper_target &&
                            !bonus_at_stake(at_.rules, after);
    return sentences(
        {ends_bonus ? tr("The upper bonus is worth giving up.") : "", now_and_later()});
  }

  std::string now_and_later() const {
    const int less_now = best_.award.total() - other_.award.total();
    const double less_later = best_.later - other_.later;
    if (less_now < 0) return dear_gain(-less_now, less_later);
    if (less_now == 0) {
      return tr("“{move}” scores the same, but costs {points} points in later turns.", label_,
                tenths(less_later));
    }
    if (less_later < -least_shown) return poor_saving(less_now, -less_later);
    if (less_later < close_points) {
      return tr_n("“{move}” scores {count} point less.", "“{move}” scores {count} points less.",
                  less_now, label_);
    }
    return tr("“{move}” gives up {now} now, and another {later} points in later turns.", label_,
              less_now, tenths(less_later));
  }

  const Situation& at_;
  const Variant& variant_ = variant_of(at_.rules);
  Side best_;
  Side other_;
  std::string label_ = other_.label();
  double loss_ = best_.value() - other_.value();  // below 0 if the best gives up points to win
};

// For a move that nothing else tempts a player away from. Empty if it does not speak for itself.
std::string merit_of(const Situation& at, const Side& best) {
  if (!is_score(best.move)) {
    return sentences(
        {best.goes_for(), tr("The turn then averages {points} points.", tenths(best.points))});
  }
  if (at.rolls_left == 0)
    return best.points > 0 ? tr("These dice score nothing in any other box.") : "";
  const bool could_be_more =
      std::ranges::any_of(lattice(at.rules).box_scores, [&](const auto& box_score) {
        return box_score.box == best.move.box && box_score.points > best.award.points;
      });
  if (could_be_more) return {};
  return tr("No roll scores more than {points} in {box}.", best.award.points, best.box_title());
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
