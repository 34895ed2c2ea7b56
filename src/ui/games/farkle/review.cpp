// One seat's game of Farkle, for the review, and its decisions to try again.
#include "games/farkle/coach/review.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/locale.hpp"
#include "base/sentences.hpp"
#include "games/farkle/solver/solve_job.hpp"
#include "ui/coach/review.hpp"
#include "ui/games/farkle/coaching.hpp"
#include "ui/games/farkle/wording.hpp"

namespace chance::ui {
namespace {

using farkle::Measure;

// What a close move, a small mistake and a mistake each stay under.
Grade grade_of(const farkle::Decision& decision) {
  constexpr std::array in_points = {10.0, 40.0, 120.0};
  constexpr std::array in_chance = {0.0025, 0.01, 0.03};
  const auto& bounds = decision.advice.measure == Measure::Points ? in_points : in_chance;
  if (decision.played.loss == 0) return Grade::Best;
  return static_cast<Grade>(1 + std::ranges::upper_bound(bounds, decision.played.loss) -
                            bounds.begin());
}

std::string cost_in(Measure measure, double loss) {
  return measure == Measure::Points ? change_text(-loss) : lost_chance(loss);
}

std::vector<bool> places_kept(const farkle::Situation& at, const farkle::Move& move) {
  return farkle::Roll{at.dice, move.dice}.kept_places();
}

// A keep is named alone, since what followed it was a decision of its own.
std::string name_alone(const farkle::Choice& choice) {
  return choice.then ? describe_keep(choice.move) : describe(choice);
}

GradedDecision graded(const farkle::Decision& decision) {
  const farkle::Situation& at = decision.advice.situation;
  const Grade grade = grade_of(decision);
  const std::string cost = cost_in(decision.advice.measure, decision.played.loss);
  std::vector<bool> rerolled = places_kept(at, decision.played.move);
  rerolled.flip();
  return {.round = decision.round,
          .moment = tr("Round {round}", decision.round),
          .dice = at.dice,
          .rerolled = std::move(rerolled),
          .aside = tr("turn total {points}", grouped(at.turn_total)),
          .played = name_alone(decision.played),
          .grade = grade,
          .is_mistake = grade >= Grade::SmallMistake,
          .cost = cost,
          .verdict = grade_name(grade).text(),
          .full_verdict = sentences({grade_name(grade), grade == Grade::Best ? "" : cost})};
}

class FarkleRetry final : public Retry {
 public:
  explicit FarkleRetry(farkle::Decision decision) : decision_(std::move(decision)) {}

  Question question(const Ui& /*ui*/) const override {
    const bool keeping = !at().dice.empty();
    return {sentences({at().is_last_turn() ? tr("This is your last turn.") : "",
                       keeping ? tr("Press the dice that you would keep.") : tr("Roll or bank?")}),
            at().dice, keeping, 76};
  }

  std::vector<Offer> offers(const std::vector<bool>& kept) const override {
    if (at().dice.empty()) {
      // Neither is gold, and their order says nothing.
      const std::size_t bank = choices().front().banks() ? 0 : 1;
      return {{{"retry-bank", describe(choices()[bank])}, bank},
              {{"retry-roll", describe(choices()[1 - bank])}, 1 - bank}};
    }
    const std::vector<Face> faces = farkle::Roll{at().dice, {}}.dice_at(kept);
    const std::size_t keep = place_of(farkle::Move::keep(faces));
    if (keep == choices().size()) {
      return {{primary_button("retry-keep", tr("Keep what scores")).disabled_if(true)}};
    }
    return {{primary_button("retry-keep", name_alone(choices()[keep])), keep}};
  }

  std::optional<std::size_t> draw_board(Ui& ui, Rect area) const override {
    std::vector<Term> figures = {{tr("Your score"), grouped(at().own)}};
    if (!at().rivals.empty()) {
      figures.push_back(
          {at().rivals.size() == 1 ? tr("Rival") : tr("Best rival"), grouped(at().best_rival())});
    }
    figures.push_back({tr("Turn total"), grouped(at().turn_total), Term::Tone::Total});
    term_tiles(ui, area.centred(area.width, 76), figures, static_cast<int>(figures.size()),
               tr("Scores"));
    return std::nullopt;
  }

  Ranking ranking() const override {
    Ranking ranking = ranking_of(decision_.advice);
    ranking.moves[place_of(decision_.played.move)].played = true;
    return ranking;
  }

  std::vector<bool> kept_by_best() const override {
    return places_kept(at(), decision_.best().move);
  }

  std::string reason(std::size_t other) const override {
    return explain(decision_.advice, choices()[other].move);
  }

 private:
  const farkle::Situation& at() const { return decision_.advice.situation; }
  const std::vector<farkle::Choice>& choices() const { return decision_.advice.choices; }

  std::size_t place_of(const farkle::Move& move) const {
    const auto found = std::ranges::find(choices(), move, &farkle::Choice::move);
    return static_cast<std::size_t>(found - choices().begin());
  }

  farkle::Decision decision_;
};

class FarkleReview final : public GameReview {
 public:
  explicit FarkleReview(int seat) : seat_(seat) {}

  std::optional<Resource> follow(app::App& app, const Match& match) override {
    if (review_) return std::nullopt;
    review_ = farkle::review(match, app.resources());
    if (!review_) return farkle::solved_game(match.state<farkle::Farkle>().rules);
    std::erase_if(review_->decisions,
                  [&](const farkle::Decision& made) { return made.seat != seat_; });
    return std::nullopt;
  }

  ReviewContent content() const override {
    const bool to_win = review_->measure != Measure::Points;
    ReviewContent content{
        .terms = terms(),
        .meaning = to_win ? tr("“Moves” adds up the chance of winning that mistakes cost.")
                          : tr("“Moves” adds up the points that mistakes cost."),
        .findings = {},
        .chart = scores_chart(),
        .winning = to_win ? std::optional(winning()) : std::nullopt,
        .decisions = {},
        .mistakes = {},
        .by_chance = to_win};
    if (review_->measure != Measure::ExactWin) content.findings = {caveat(review_->measure)};
    for (const farkle::Decision& decision : review_->decisions) {
      content.decisions.push_back(graded(decision));
      if (content.decisions.back().is_mistake)
        content.mistakes.push_back(content.decisions.size() - 1);
    }
    std::ranges::stable_sort(content.mistakes, std::greater(), [this](std::size_t index) {
      return review_->decisions[index].played.loss;
    });
    return content;
  }

  std::unique_ptr<Retry> retry(std::size_t decision) const override {
    return std::make_unique<FarkleRetry>(review_->decisions[decision]);
  }

 private:
  std::size_t seat() const { return static_cast<std::size_t>(seat_); }

  // A turn that added nothing ended in a farkle.
  std::vector<Term> terms() const {
    int turns = 0;
    int farkles = 0;
    int score = 0;
    for (const farkle::Checkpoint& after : review_->checkpoints) {
      if (after.round == 0 || after.seat != seat_) continue;
      ++turns;
      if (std::exchange(score, after.scores[seat()]) == after.scores[seat()]) ++farkles;
    }
    const double loss = review_->loss_of(seat_);
    return {{tr("Turns"), grouped(turns)},
            {tr("Farkles"), grouped(farkles)},
            {tr("Moves"), cost_in(review_->measure, loss),
             loss > 0 ? Term::Tone::Bad : Term::Tone::Good},
            {tr_in("noun", "Score"), grouped(score), Term::Tone::Total}};
  }

  // Each point is the end of a round, or of the game.
  Chart scores_chart() const {
    const std::size_t players = review_->checkpoints.front().scores.size();
    Series own{tr_in("noun", "Score")};
    Series rival{players == 2 ? tr("Rival") : tr("Best rival"), Series::Style::DashedLine,
                 colour::mint_mark};
    Chart chart{.id = "scores", .title = tr("The race"), .x = {tr("Round")}, .y = {tr("Points")}};
    for (std::size_t turns = 0; turns < review_->checkpoints.size(); ++turns) {
      if (turns % players != 0 && turns + 1 < review_->checkpoints.size()) continue;
      std::vector<int> scores = review_->checkpoints[turns].scores;
      own.values.push_back(std::exchange(scores[seat()], 0));
      rival.values.push_back(std::ranges::max(scores));
    }
    chart.series = {std::move(own)};
    if (players > 1) chart.series.push_back(std::move(rival));
    return chart;
  }

  Winning winning() const {
    Winning winning{static_cast<int>(review_->checkpoints.front().scores.size())};
    for (const farkle::Checkpoint& after : review_->checkpoints) {
      const bool own = after.seat == seat_;
      const bool costly =
          own && std::ranges::any_of(review_->decisions, [&](const auto& made) {
            return made.round == after.round && grade_of(made) >= Grade::SmallMistake;
          });
      winning.turns.push_back(
          {after.round, own, costly, {after.wins[seat()], review_->measure == Measure::ExactWin}});
    }
    return winning;
  }

  int seat_;
  std::optional<farkle::Review> review_;  // with this seat's decisions alone
};

}  // namespace

Result<std::unique_ptr<GameReview>> make_farkle_review(const Match& match, int seat) {
  if (match.conceded()) return refuse("This game was resigned, so it has no review.");
  return std::make_unique<FarkleReview>(seat);
}

}  // namespace chance::ui
