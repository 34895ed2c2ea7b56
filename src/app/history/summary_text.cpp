// The sentences of History.
#include "app/history/summary_text.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance::app {

std::string title_of(const Summary& summary) {
  if (!summary.title.empty()) return summary.title;
  const auto rules = find_game(summary.game);
  return rules ? std::string((*rules)->info.title) : in_quotes(summary.game);
}

ResultText describe_result(const Summary& summary) {
  const bool points = scores_points(summary.game) && !summary.has(Summary::Mark::Conceded);
  const Summary::Seat& first = summary.seats.front();
  const Summary::Seat* const winner = summary.winner();
  // An earlier release's challenge may seat bots, but it is not against them.
  if (const Summary::Seat* const player = summary.player();
      player != nullptr && points && summary.has(Summary::Mark::Challenge)) {
    return {concat(player->name, " scored"), concat(player->score)};
  }
  if (summary.seats.size() == 1) {
    if (points) return {concat(first.name, " scored"), concat(first.score)};
    return {concat(first.name, winner != nullptr ? " won" : " lost")};
  }
  if (winner == nullptr) {
    if (!points) return {"A draw"};
    int top = 0;
    for (const Summary::Seat& seat : summary.seats) top = std::max(top, seat.score);
    return {"A tie at", concat(top)};
  }
  if (summary.seats.size() > 2) {
    if (!points) return {concat(winner->name, " beat ", summary.seats.size() - 1, " others")};
    return {concat(winner->name, " beat ", summary.seats.size() - 1, " others with"),
            concat(winner->score)};
  }
  const Summary::Seat& loser = winner == &first ? summary.seats.back() : first;
  return {concat(winner->name, " beat ", loser.name),
          points ? concat(winner->score, "–", loser.score) : ""};
}

ResultText describe_scores(const Summary& summary) {
  std::vector<std::string> names;
  std::vector<std::string> scores;
  for (const Summary::Seat& seat : summary.seats) {
    names.push_back(seat.name);
    if (scores_points(summary.game)) scores.push_back(concat(seat.score));
  }
  const std::string who = names.size() > 2
                              ? concat(names.front(), " and ", names.size() - 1, " others")
                              : join(names, ", ");
  return {scores.empty() ? who : who + ':', join(scores, "–")};
}

std::vector<std::string> describe_marks(const Summary& summary) {
  using Mark = Summary::Mark;
  std::vector<std::string> marks;
  if (summary.has(Mark::Unverified)) marks.emplace_back("Altered");
  if (summary.has(Mark::Imported)) marks.emplace_back("Imported");
  if (summary.has(Mark::Practice)) {
    // It counts for nothing, so what else would keep it from counting is beside the point.
    marks.emplace_back("Practice");
    return marks;
  }
  const GameKind::Name kind = summary.kind().name;
  if (kind == GameKind::Friends) marks.emplace_back("With friends");
  if (summary.has(Mark::Conceded)) marks.emplace_back("Resigned");
  if (summary.has(Mark::Assisted)) marks.emplace_back("Assisted");
  if (kind == GameKind::RealDice)
    marks.emplace_back(summary.has(Mark::ScorePad) ? "Score pad" : "Real dice");
  if (kind == GameKind::Daily) marks.emplace_back("Daily");
  if (kind == GameKind::Challenge) marks.emplace_back("Challenge");
  if (kind == GameKind::SuppliedSeed) marks.emplace_back("Supplied seed");
  return marks;
}

}  // namespace chance::app
