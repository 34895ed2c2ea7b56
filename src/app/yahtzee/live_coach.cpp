// Hints and live comments.
#include "app/yahtzee/live_coach.hpp"

#include "base/text.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/coach/review.hpp"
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
  comment_.clear();
  comment_reason_.clear();
}

std::string LiveCoach::update(GameSession& session, Resources& resources) {
  const Question now = question(session);
  if (asked_ != now) {
    asked_.reset();
    hint_.clear();
  }
  const yahtzee::Strategy* const strategy = load_strategy(resources, now.situation.rules);
  if (strategy == nullptr) return {};
  // Asked at every turn, wanted or not, so that a hint, the Champion and the review find it ready.
  const bool ready = !awaits_plan(resources, now.contest);

  std::vector<std::string> news;
  if (watched_ && !awaits_plan(resources, watched_->question.contest)) {
    // Silence is help too: it says that the move was good.
    session.mark_assisted();
    const Question& then = watched_->question;
    const auto ranking = advise(*strategy, then.situation, then.contest, resources);
    comment_ = comment_on(judge(ranking, then.situation, watched_->played));
    comment_reason_ =
        comment_.empty() ? "" : explain(*strategy, then.situation, ranking, watched_->played);
    watched_.reset();
    news = {comment_, comment_reason_};
  }
  if (asked_ && hint_.empty() && ready) {
    session.mark_assisted();
    hint_ = advise(*strategy, now.situation, now.contest, resources);
    news.push_back(hint_sentence(hint_, session.state<Yahtzee>().card().total()));
    hint_reason_ = explain(*strategy, now.situation, hint_);
    news.push_back(hint_reason_);
  }
  std::erase(news, "");
  return join(news, " ");
}

std::string hint_sentence(std::span<const yahtzee::RankedMove> ranking, int banked) {
  const yahtzee::RankedMove& best = ranking.front();
  const std::string move = concat(describe(best), ", expect ", fixed(banked + best.value, 1));
  if (!best.win) return concat("Best: ", move, '.');
  const std::string chance =
      concat(best.win->exact ? "Win chance " : "Estimated win chance ", best.win->figure(), '.');
  const yahtzee::RankedMove* const for_points = dissent_for_points(ranking);
  if (for_points == nullptr) return concat("Best: ", move, ". ", chance);
  return concat("Best to win: ", move, ". ", chance, " For points: ", describe(*for_points), '.');
}

}  // namespace chance::app
