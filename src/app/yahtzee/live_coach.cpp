// Hints and live comments.
#include "app/yahtzee/live_coach.hpp"

#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"

namespace chance::app {

using yahtzee::Yahtzee;

LiveCoach::Question LiveCoach::question(const GameSession& session) {
  const yahtzee::State& state = session.state<Yahtzee>();
  return {session.record().moves.size(), state.situation()};
}

void LiveCoach::ask(const GameSession& session) { asked_ = question(session); }

void LiveCoach::watch(const yahtzee::Situation& situation, const yahtzee::Move& played) {
  watched_ = {situation, played};
}

void LiveCoach::drop_comment() {
  watched_.reset();
  comment_.clear();
}

std::string LiveCoach::update(GameSession& session, const yahtzee::Table* table) {
  if (asked_ != question(session)) {
    asked_.reset();
    hint_.clear();
  }
  if (table == nullptr) return {};

  std::vector<std::string> news;
  if (watched_) {
    // Silence is help too: it says that the move was good.
    session.mark_assisted();
    comment_ = comment_on(
        judge(advise(*table, watched_->situation), watched_->situation, watched_->played));
    watched_.reset();
    if (!comment_.empty()) news.push_back(comment_);
  }
  if (asked_ && hint_.empty()) {
    session.mark_assisted();
    hint_ = advise(*table, asked_->situation);
    news.push_back(hint_sentence(hint_.front(), session.state<Yahtzee>().card().total()));
  }
  return join(news, " ");
}

std::string hint_sentence(const yahtzee::RankedMove& best, int banked) {
  return concat("Best: ", describe(best.move), ", expect ", fixed(banked + best.value, 1), '.');
}

}  // namespace chance::app
