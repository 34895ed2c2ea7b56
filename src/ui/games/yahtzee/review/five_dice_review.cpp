// Going over the game, and putting what is found into words.
#include "ui/games/yahtzee/review/five_dice_review.hpp"

#include <algorithm>
#include <cmath>

#include "app/yahtzee/perfect_play.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/locale.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/entry.hpp"
#include "ui/games/yahtzee/coach/wording.hpp"
#include "ui/games/yahtzee/review/retry.hpp"
#include "ui/games/yahtzee/views.hpp"

namespace chance::ui {
namespace {

using yahtzee::Decision;
using yahtzee::PlayerReview;

// They read as a sum.
std::vector<Term> terms_of(const PlayerReview& player) {
  using Tone = Term::Tone;
  const yahtzee::Split split = rounded_split(player, 1);
  return {{tr("Perfect play"), decimal(split.expected, 1)},
          {tr("Luck"), change_text(split.luck), split.luck < 0 ? Tone::Bad : Tone::Good},
          {tr("Moves"), change_text(-split.loss), split.loss > 0 ? Tone::Bad : Tone::Good},
          {tr("= Score"), grouped(player.score), Tone::Total}};
}

std::string split_in_words(const PlayerReview& player) {
  const yahtzee::Split split = rounded_split(player, 1);
  const std::string luck = decimal(std::abs(split.luck), 1);
  return sentences(
      {tr("Perfect play averages {points}.", decimal(split.expected, 1)),
       split.luck < 0 ? tr("Bad luck took {points} points.", luck)
                      : tr("Good luck added {points} points.", luck),
       split.loss > 0 ? tr("The moves gave away {points} points.", decimal(split.loss, 1)) : ""});
}

Chart expectation_chart(const PlayerReview& player) {
  Series played{.name = tr("As played"), .values = {player.expected}};
  Series luck_alone{
      tr("Without mistakes"), Series::Style::DashedLine, colour::mint_mark, {player.expected}};
  std::vector<std::string> names = {tr_in("noun", "Start")};
  for (const yahtzee::RoundTotals& round : player.rounds) {
    luck_alone.values.push_back(player.expected + round.luck);
    played.values.push_back(player.expected + round.luck - round.loss);
    names.push_back(tr("Round {round}", names.size()));
  }
  return {.id = "expected",
          .title = tr("Expected final score"),
          .x = {tr("Round")},
          .y = {tr("Points"), Axis::Unit::Decimal},
          .names = std::move(names),
          .series = {std::move(played), std::move(luck_alone)}};
}

// Where points and winning part ways, the verdict says which of them the move was good for.
GradedDecision graded(const Decision& decision) {
  const Dice& dice = decision.situation.dice;
  std::vector<bool> rerolled = kept_by(dice, decision.played);
  if (decision.played.kind == yahtzee::Move::Kind::Keep) rerolled.flip();
  const std::string points = decision.loss > 0 ? "−" + lost_points(decision.loss) : "";
  const std::string chance = lost_chance(decision.chance_lost());
  const std::string_view grade =
      decision.is_sacrifice() ? msg("Best to win") : grade_name(decision.grade());
  return {.round = decision.round,
          .moment = moment_of(decision),
          .dice = {dice.begin(), dice.end()},
          .rerolled = std::move(rerolled),
          .aside = tr("luck {points}", change_text(decision.luck)),
          .played = describe(decision.situation, decision.played),
          .grade = decision.grade(),
          .is_mistake = decision.is_mistake(),
          .cost = decision.win ? chance : points,
          .verdict = std::string(decision.misses_a_gamble() ? tr("For points") : grade),
          .full_verdict = sentences(
              {sentences({grade, points}), decision.misses_a_gamble() ? tr("but not to win") : "",
               decision.win && decision.is_mistake() ? tr("win chance {change}", chance) : ""},
              ", ")};
}

}  // namespace

FiveDiceReview::FiveDiceReview(const Match& match, int seat)
    : seat_(seat), contests_(yahtzee::contests_of(match)), winning_{match.setup().players} {}

std::optional<Resource> FiveDiceReview::update(Resources& resources, const Match& match) {
  const yahtzee::RuleSet rules = match.state<yahtzee::Yahtzee>().rules;
  strategy_ = load_strategy(resources, rules);
  if (strategy_ == nullptr) return solved_strategy(rules);
  if (!player_) player_ = review(match, *strategy_, seat_);
  if (!contests_.empty() && winning_.turns.empty()) weigh(resources, match);
  return std::nullopt;
}

std::optional<Resource> FiveDiceReview::follow(app::App& app, const Match& match) {
  if (auto awaited = update(app.resources(), match)) return awaited;
  if (!percentile_) {
    percentile_ = perfect_percentile(app.cache(), app.resources(), player_->rules, player_->score);
  }
  return std::nullopt;
}

void FiveDiceReview::weigh(Resources& resources, const Match& match) {
  const auto awaited = std::ranges::count_if(
      contests_, [&](const yahtzee::Contest& contest) { return awaits_plan(resources, contest); });
  winning_.progress = 1 - static_cast<float>(awaited) / static_cast<float>(contests_.size());
  winning_.failed.clear();
  if (awaited > 0) return;
  for (const yahtzee::Contest& contest : contests_) {
    Resource plan = ending_chances_of(contest);
    if (!resources.failure(plan).empty()) winning_.failed.push_back(std::move(plan));
  }
  // A moment is the start of a turn, and so the end of the one before.
  Winning::Turn ended;
  for (const yahtzee::Moment& next :
       review_winning(match, *strategy_, seat_, resources, *player_)) {
    ended.win = next.win;
    winning_.turns.push_back(ended);
    ended = {next.round, next.seat == seat_};
    ended.costly = ended.own && std::ranges::any_of(player_->decisions, [&](const Decision& made) {
                     return made.round == next.round && made.is_mistake();
                   });
  }
}

std::vector<std::string> FiveDiceReview::findings() const {
  const int score = player_->score;
  std::vector<std::string> lines;
  if (player_->perfect_score) {
    lines.push_back(app::beside_perfect_play(score, *player_->perfect_score));
  }
  if (!percentile_) return lines;
  const std::string share = percent(std::clamp(*percentile_, 0.01, 0.99), 0);
  lines.push_back(
      *percentile_ < 0.01   ? tr("{score} beats under {percent} of perfect games.", score, share)
      : *percentile_ > 0.99 ? tr("{score} beats over {percent} of perfect games.", score, share)
                            : tr("{score} beats about {percent} of perfect games.", score, share));
  return lines;
}

ReviewContent FiveDiceReview::content() const {
  ReviewContent content{.terms = terms_of(*player_),
                        .meaning = split_in_words(*player_),
                        .findings = findings(),
                        .chart = expectation_chart(*player_),
                        .winning = contests_.empty() ? std::nullopt : std::optional(winning_),
                        .decisions = {},
                        .mistakes = player_->mistakes(),
                        .by_chance = !winning_.turns.empty()};
  for (const Decision& decision : player_->decisions) content.decisions.push_back(graded(decision));
  return content;
}

std::unique_ptr<Retry> FiveDiceReview::retry(std::size_t decision) const {
  return retry_of(player_->decisions[decision], *strategy_);
}

Result<std::unique_ptr<GameReview>> make_five_dice_review(const Match& match, int seat) {
  if (const Status possible = yahtzee::check_reviewable(match); !possible) return possible.error();
  return std::make_unique<FiveDiceReview>(match, seat);
}

}  // namespace chance::ui
