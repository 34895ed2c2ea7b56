// The daily games that the player has finished, read from the history.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "app/ports/platform.hpp"
#include "app/settings/settings_file.hpp"
#include "base/date.hpp"
#include "base/memo.hpp"

namespace chance::app {

struct DailyLog {
  struct Day {
    Date date;  // of its dice, even if it was finished later
    int score = 0;
  };

  Date today;
  std::vector<Day> days;  // the latest first, each once

  std::optional<int> score_on(Date date) const;
  // The days in a row up to today; up to yesterday, while today's can still be played.
  int streak() const;
  int longest_streak() const;
};

// What a way to the daily game says of it.
struct DailyStatus {
  bool done = false;
  std::string text = {};  // "Done · 4 in a row"; empty if there is nothing to tell
};

class Dailies {
 public:
  Dailies(const History& history, const SettingsFile& settings, const Clock& clock)
      : history_(history), settings_(settings), clock_(clock) {}

  // Empty until the history has been read.
  const DailyLog& log() const;

  // Leaves the history unread unless a daily game was begun today or yesterday.
  DailyStatus status() const;

 private:
  Date today() const;
  DailyLog gather() const;

  const History& history_;
  const SettingsFile& settings_;
  const Clock& clock_;
  Memo<DailyLog, Listing, Date> log_;
};

}  // namespace chance::app
