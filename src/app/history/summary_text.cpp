// The sentences of History.
#include "app/history/summary_text.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// Goes before the score in a sentence, so that it can be found wherever a language puts it. No name
// holds one, as names are printable.
constexpr char score_mark = '\t';

ResultText parted_at_score(std::string sentence) {
  const std::size_t space = sentence.rfind(' ', sentence.find(score_mark));
  std::erase(sentence, score_mark);
  if (space == std::string::npos) return {sentence};
  return {sentence.substr(0, space), sentence.substr(space + 1)};
}

ResultText describe_score(const Summary::Seat& seat) {
  return parted_at_score(tr("{name} scored {score}", shown_name(seat.name),
                            concat(score_mark, signed_grouped(seat.score))));
}

ResultText describe_win(const Summary& summary, const Summary::Seat& winner, bool points) {
  const std::string name = shown_name(winner.name);
  const std::string score = concat(score_mark, signed_grouped(winner.score));
  if (const std::size_t others = summary.seats.size() - 1; others > 1) {
    if (!points)
      return {tr_n("{name} beat {count} other", "{name} beat {count} others", others, name)};
    return parted_at_score(tr_n("{name} beat {count} other with {score}",
                                "{name} beat {count} others with {score}", others, name, score));
  }
  const Summary::Seat& loser = summary.seats[&winner == summary.seats.data() ? 1 : 0];
  if (!points) return {tr("{winner} beat {loser}", name, shown_name(loser.name))};
  return parted_at_score(tr("{winner} beat {loser} {scores}", name, shown_name(loser.name),
                            concat(score, "–", signed_grouped(loser.score))));
}

}  // namespace

std::string title_of(const Summary& summary) {
  if (summary.has(Summary::Mark::Named)) return summary.title;
  const auto rules = find_game(summary.game);
  if (!rules) return summary.title.empty() ? in_quotes(summary.game) : summary.title;
  for (const OptionInfo& option : (*rules)->info.options) {
    const auto title = std::ranges::find(option.titles, summary.title, &Message::english);
    if (title != option.titles.end()) return title->text();
  }
  return summary.title.empty() ? (*rules)->info.title.text() : summary.title;
}

ResultText describe_result(const Summary& summary) {
  const bool points = has_totals(summary.game) && !summary.has(Summary::Mark::Conceded);
  const Summary::Seat& first = summary.seats.front();
  const Summary::Seat* const winner = summary.winner();
  // An earlier release's challenge may seat bots, but it is not against them.
  if (const Summary::Seat* const player = summary.player();
      player != nullptr && points && summary.has(Summary::Mark::Challenge)) {
    return describe_score(*player);
  }
  if (summary.seats.size() == 1) {
    if (points) return describe_score(first);
    const std::string name = shown_name(first.name);
    return {winner != nullptr ? tr("{name} won", name) : tr("{name} lost", name)};
  }
  if (winner != nullptr) return describe_win(summary, *winner, points);
  if (!points) return {tr("A draw")};
  const int top = summary.leader() != nullptr ? summary.leader()->score : first.score;
  return parted_at_score(tr("A tie at {score}", concat(score_mark, signed_grouped(top))));
}

ResultText describe_scores(const Summary& summary) {
  std::vector<std::string> names;
  std::vector<std::string> scores;
  for (const Summary::Seat& seat : summary.seats) {
    names.push_back(shown_name(seat.name));
    if (has_totals(summary.game)) scores.push_back(signed_grouped(seat.score));
  }
  const std::string who = names.size() > 2
                              ? tr_n("{name} and {count} other", "{name} and {count} others",
                                     names.size() - 1, names.front())
                              : join(names, ", ");
  return {scores.empty() ? who : who + ':', join(scores, "–")};
}

std::vector<std::string> describe_marks(const Summary& summary) {
  using Mark = Summary::Mark;
  std::vector<std::string> marks;
  if (summary.has(Mark::Unverified)) marks.emplace_back(tr_in("mark on a game", "Altered"));
  if (summary.has(Mark::Imported)) marks.emplace_back(tr_in("mark on a game", "Imported"));
  if (summary.has(Mark::Practice)) {
    // It counts for nothing, so what else would keep it from counting is beside the point.
    marks.emplace_back(tr_in("mark on a game", "Practice"));
    return marks;
  }
  const GameKind::Name kind = summary.kind().name;
  if (kind == GameKind::Friends) marks.emplace_back(tr("With friends"));
  if (summary.has(Mark::Conceded)) marks.emplace_back(tr_in("mark on a game", "Resigned"));
  if (summary.has(Mark::Assisted)) marks.emplace_back(tr_in("mark on a game", "Assisted"));
  if (kind == GameKind::RealDice)
    marks.emplace_back(summary.has(Mark::ScorePad) ? tr("Score pad") : tr("Real dice"));
  if (summary.has(Mark::LowestWins)) marks.emplace_back(tr("Lowest wins"));
  if (kind == GameKind::Daily) marks.emplace_back(tr_in("mark on a game", "Daily"));
  if (kind == GameKind::Challenge) marks.emplace_back(tr_in("mark on a game", "Challenge"));
  if (kind == GameKind::SuppliedSeed) marks.emplace_back(tr("Supplied seed"));
  return marks;
}

}  // namespace chance::app
