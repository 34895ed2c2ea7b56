// What is particular to each game.
#include "app/play/game_facts.hpp"

#include <algorithm>

#include "app/ports/platform.hpp"
#include "base/date.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

constexpr std::string_view daily_prefix = "daily-";

}  // namespace

std::string describe_stage(const Match& match) {
  return entry_of(match.rules()).describe_stage(match.position());
}

bool has_totals(std::string_view game) {
  const auto rules = find_game(game);
  return rules && ((*rules)->info.scores_points || (*rules)->info.races_to_target);
}

bool scores_points(std::string_view game) {
  const auto rules = find_game(game);
  return rules && (*rules)->info.scores_points;
}

std::string describe_progress(const Match& match) {
  if (match.finished()) return tr("{game}, finished", match.title());
  return concat(match.title(), ", ", describe_stage(match));
}

std::string describe_resignations(const Match& match) {
  std::vector<std::string> names;
  for (const int seat : match.record().resigned) names.push_back(match.display_name(seat));
  if (names.empty()) return {};
  return names.size() == 1 ? tr("{name} resigned.", names.front())
                           : tr("{names} resigned.", and_list(names));
}

bool is_decided_by_resigning(const Match& match) {
  if (match.record().resigned.empty() || !match.finished()) return false;
  const std::vector<int> scores = match.position().scores();
  const auto score_of = [&](int seat) { return scores[static_cast<std::size_t>(seat)]; };
  const int best = score_of(match.leaders().front());
  return match.conceded() || std::ranges::any_of(match.record().resigned,
                                                 [&](int seat) { return score_of(seat) >= best; });
}

std::optional<int> first_person(const Record& record) {
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    if (record.is_own(static_cast<int>(seat))) return static_cast<int>(seat);
  }
  return std::nullopt;
}

std::string describe_day(const Clock& clock, std::int64_t unix_time) {
  return numeric_date(parse_date(clock.local_date(unix_time)).value_or(Date{}));
}

Seed daily_seed(std::string_view date) { return *Seed::parse(concat(daily_prefix, date)); }

std::string daily_date(const Record& record) {
  if (!record.seed || record.game != daily_game().id) return {};
  const std::string& seed = record.seed->text();
  const bool dated = seed.size() == daily_prefix.size() + std::string_view("YYYY-MM-DD").size();
  return dated && seed.starts_with(daily_prefix) ? seed.substr(daily_prefix.size()) : "";
}

}  // namespace chance::app
