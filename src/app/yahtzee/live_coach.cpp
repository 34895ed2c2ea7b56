// Hints and live comments.
#include "app/yahtzee/live_coach.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/winning/win_coach.hpp"

namespace chance::app {

using yahtzee::Yahtzee;

LiveCoach::Question LiveCoach::question(const GameSession& session) {
  const yahtzee::State& state = session.state<Yahtzee>();
  return {session.record().moves.size(), state.situation(),
          contest_of(state, session.record().challenge)};
}

void LiveCoach::ask(const GameSession& session) { asked_ = question(session); }

void LiveCoach::watch(const GameSession& session, const yahtzee::Move& played) {
  watched_ = {question(session), played};
}

void LiveCoach::drop_comment() {
  watched_.reset();
  mistake_.reset();
}

const std::string& LiveCoach::hint_reason() const {
  return hint_reason_.of([this] { return explain(*strategy_, asked_->situation, hint_); });
}

const std::string& LiveCoach::mistake_reason() const {
  return mistake_reason_.of([this] {
    const yahtzee::Situation& at = mistake_->situation;
    return explain(*strategy_, at, mistake_->win ? mistake_->win->ranking : advise(*strategy_, at),
                   mistake_->played);
  });
}

std::string LiveCoach::comment() const {
  return mistake_ ? sentences({comment_on(*mistake_), mistake_reason()}) : "";
}

std::string LiveCoach::update(GameSession& session, Resources& resources) {
  const Question now = question(session);
  if (asked_ != now) {
    asked_.reset();
    hint_.clear();
  }
  strategy_ = load_strategy(resources, now.situation.rules);
  // A game that is only looked at sets nothing more to work.
  if (strategy_ == nullptr || now.moves_made == 0) return {};
  // Asked at every turn, wanted or not, so that a hint, the Champion and the review find it ready.
  const bool ready = !awaits_plan(resources, now.contest);

  std::string news;
  if (watched_ && !awaits_plan(resources, watched_->question.contest)) {
    // Silence is help too: it says that the move was good.
    session.mark_assisted();
    const Question& then = watched_->question;
    const auto ranking = advise(*strategy_, then.situation, then.contest, resources);
    mistake_ = judge(ranking, then.situation, watched_->played);
    if (!mistake_->is_mistake()) mistake_.reset();
    mistake_reason_ = {};
    watched_.reset();
    news = comment();
  }
  if (asked_ && hint_.empty() && ready) {
    session.mark_assisted();
    hint_ = advise(*strategy_, now.situation, now.contest, resources);
    hint_reason_ = {};
    const int banked = session.state<Yahtzee>().card().total();
    news = sentences({news, hint_sentence(now.situation, hint_, banked), hint_reason()});
  }
  return news;
}

std::string hint_sentence(const yahtzee::Situation& situation,
                          std::span<const yahtzee::RankedMove> ranking, int banked) {
  const yahtzee::RankedMove& best = ranking.front();
  const std::string move = describe(situation, best.move);
  const std::string score = decimal(banked + best.value, 1);
  // Translators: {score} is the final score that is to be expected after the move.
  std::string advice = tr("Best: {move}, expect {score}.", move, score);
  if (!best.win) return advice;
  const std::string chance = best.win->exact
                                 ? tr("Win chance {percent}.", best.win->figure())
                                 : tr("Estimated win chance {percent}.", best.win->figure());
  const yahtzee::RankedMove* const for_points = dissent_for_points(ranking);
  if (for_points == nullptr) return sentences({advice, chance});
  return sentences({tr("Best to win: {move}, expect {score}.", move, score), chance,
                    tr("Best for points: {move}.", describe(situation, for_points->move))});
}

}  // namespace chance::app
