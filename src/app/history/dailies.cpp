// Gathering the days, and counting streaks.
#include "app/history/dailies.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"

namespace chance::app {
namespace {

constexpr std::chrono::days one_day{1};

}  // namespace

std::optional<int> DailyLog::score_on(Date date) const {
  const auto found = std::ranges::find(days, date, &Day::date);
  return found == days.end() ? std::nullopt : std::optional(found->score);
}

int DailyLog::streak() const {
  Date wanted = score_on(today) ? today : today - one_day;
  int length = 0;
  for (const Day& day : days) {
    if (day.date != wanted) continue;
    ++length;
    wanted -= one_day;
  }
  return length;
}

int DailyLog::longest_streak() const {
  int longest = 0;
  int length = 0;
  Date later;
  for (const Day& day : days) {
    length = std::exchange(later, day.date) == day.date + one_day ? length + 1 : 1;
    longest = std::max(longest, length);
  }
  return longest;
}

Date Dailies::today() const {
  return parse_date(clock_.local_date(clock_.unix_time())).value_or(Date{});
}

const DailyLog& Dailies::log() const {
  return log_.of(history_.listing(), today(), [this] { return gather(); });
}

DailyLog Dailies::gather() const {
  std::vector<DailyLog::Day> days;
  for (const Summary* summary : history_.games()) {
    if (summary->kind().name != GameKind::Daily || !summary->counts()) continue;
    const auto date =
        parse_date(summary->day.empty() ? clock_.local_date(summary->ended) : summary->day);
    if (!date) continue;
    const auto place = std::ranges::lower_bound(days, *date, std::greater(), &DailyLog::Day::date);
    if (place != days.end() && place->date == *date) {
      // Two devices' histories, joined: the earlier game was the first attempt.
      place->score = summary->player()->score;
    } else {
      days.insert(place, {*date, summary->player()->score});
    }
  }
  return {today(), std::move(days)};
}

DailyStatus Dailies::status() const {
  const auto is_recent = [this](const DailyAttempt& attempt) {
    return parse_date(attempt.date) >= today() - one_day;
  };
  if (std::ranges::none_of(settings_.get().dailies, is_recent)) return {};
  const int streak = log().streak();
  if (const auto score = log().score_on(today())) {
    return {true, streak < 2 ? tr("Done today: {score}", *score)
                             : tr_n("Done · {count} in a row", "Done · {count} in a row", streak)};
  }
  if (streak == 0) return {};
  return {false, streak == 1 ? tr("Make it 2 in a row")
                             : tr_n("{count} day in a row", "{count} days in a row", streak)};
}

}  // namespace chance::app
