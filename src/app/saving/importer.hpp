// Takes in a record or a backup. A file is checked whole before anything changes, a little on each
// frame so that the page stays alive, and a game that is here already is merged with its copy.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/friends/friends.hpp"
#include "app/history/history.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings_file.hpp"

namespace chance::app {

inline constexpr std::string_view backup_format = "game-of-chance-backup";

// A file of tiny games could be within the limit on bytes and still exhaust a phone.
inline constexpr std::size_t most_games_in_backup = 100'000;
inline constexpr std::size_t most_unfinished_in_backup = 1000;

class Importer {
 public:
  Importer(const Platform& platform, SavedGames& saves, Friends& friends, History& history,
           SettingsFile& settings, Notices& notices)
      : platform_(platform),
        saves_(saves),
        friends_(friends),
        history_(history),
        settings_(settings),
        notices_(notices) {}

  // The outcome is told as a notice. Files wait their turn.
  void add_file(std::string bytes) { files_.push_back(std::move(bytes)); }

  // Does a few milliseconds of the work. Returns whether it should be called again at once.
  bool step();

  bool busy() const { return phase_ != Phase::Idle || !files_.empty(); }
  // The share of the present file's games that have been checked.
  double progress() const;

  // What a file's settings would change, while that waits for an answer; otherwise empty.
  std::string settings_question() const;
  void answer_settings(bool take);

 private:
  enum class Phase : std::uint8_t { Idle, Checking, Waiting };

  // What has been learnt of the present file.
  struct Work {
    std::string text;
    std::vector<std::string_view> games;  // as parts of that text
    std::size_t checked = 0;
    bool is_backup = false;
    std::optional<Settings> settings;
    std::vector<Membership> parties;
    std::int64_t parties_in_play = 0;  // each counts as a game
    std::vector<Save> unsorted;        // checked, but not yet compared with the history
    std::vector<HistoryChange> finished;
    std::vector<Save> saves;  // the unfinished, and the finished that are also saved here
    std::size_t unfinished_count = 0;
    // Once storing has begun: where to look for each game, and how many were new.
    std::vector<std::string> saved_ids;
    std::vector<Summary> summaries;
    std::int64_t added = 0;
  };

  Status open_file(std::string bytes);
  Status open_backup(const Json& json);
  Status check_some();
  Status check_game(std::string_view text);
  void compare_with_history();
  void sort_games(std::span<const Record> finished_here);
  void meet_history(Save save, const Record& ours);
  void add_new(Save save);
  void store();
  // What a reload would not find; empty if there is nothing.
  std::string failure_text(Written history_outcome) const;
  std::string success_text() const;

  const Platform& platform_;
  SavedGames& saves_;
  Friends& friends_;
  History& history_;
  SettingsFile& settings_;
  Notices& notices_;
  std::vector<std::string> files_;
  Phase phase_ = Phase::Idle;
  Work work_;
  std::optional<Settings> offered_;
};

}  // namespace chance::app
