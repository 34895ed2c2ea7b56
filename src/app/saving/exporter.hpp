// Writes the settings and every game into a backup, or into several if one would pass the limit.
#pragma once

#include <string>
#include <vector>

#include "app/friends/friends.hpp"
#include "app/history/history.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings.hpp"
#include "core/limits.hpp"

namespace chance::app {

class Exporter {
 public:
  Exporter(const Platform& platform, SavedGames& saves, const Friends& friends, History& history,
           Notices& notices)
      : platform_(platform),
        saves_(saves),
        friends_(friends),
        history_(history),
        notices_(notices) {}

  // The outcome is told as a notice.
  void start(const Settings& settings, std::size_t part_bytes = limits::backup_bytes);
  // Goes on once the history has loaded. For each frame; returns whether it did.
  bool step();

  // Suggests a backup if many games are in none and the last is old. After that it keeps quiet
  // until one has been made. Returns whether it did.
  bool remind();

  bool busy() const { return phase_ != Phase::Idle; }
  double progress() const;

 private:
  enum class Phase : std::uint8_t { Idle, Loading, Reading };

  void read_more();
  void add_game(std::string_view text, std::size_t most_in_part);
  void save_part(bool last);
  std::string report() const;
  void conclude();

  const Platform& platform_;
  SavedGames& saves_;
  const Friends& friends_;
  History& history_;
  Notices& notices_;

  struct Work {
    std::size_t part_bytes = 0;
    std::string opening;
    std::vector<std::string> unread_ids;
    std::size_t total = 0;
    std::string part;  // empty until it has a game
    std::size_t games_in_part = 0;
    int parts_saved = 0;
    std::int64_t games = 0;
    std::int64_t unreadable = 0;
    Result<std::string> saved = std::string();
  };

  Phase phase_ = Phase::Idle;
  Work work_;
};

}  // namespace chance::app
