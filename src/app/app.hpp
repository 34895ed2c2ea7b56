// The whole product without its picture: where the player is, and the games that are open.
//
// A game's bare address, #/yahtzee, leads to the latest ordinary game if that is in progress, and
// otherwise to a new one. When a tab shows any other, its address has the game's id, for a reload.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "app/notices.hpp"
#include "app/play/game_session.hpp"
#include "app/play/resources.hpp"
#include "app/play/sounds.hpp"
#include "app/play/table.hpp"
#include "app/ports/platform.hpp"
#include "app/route.hpp"
#include "app/saving/exporter.hpp"
#include "app/saving/importer.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings_file.hpp"
#include "app/sharing/viewer.hpp"
#include "app/storage/checked_store.hpp"
#include "app/yahtzee/score_percentiles.hpp"

namespace chance::app {

// How the player came to an address.
enum class Arrival : std::uint8_t {
  Opened,     // by a link, by typing it, or by loading the page
  Revisited,  // by Back or Forward, which never start or discard a game
};

// A game that was begun and left.
struct Continuable {
  std::string label;  // "Continue Yahtzee, round 7"
  std::string id;
};

class App {
 public:
  explicit App(const Platform& platform);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  const Platform& platform() const { return platform_; }
  Notices& notices() { return notices_; }
  Table& table() { return table_; }
  Resources& resources() { return resources_; }
  ScorePercentiles& percentiles() { return percentiles_; }
  History& history() { return history_; }
  CheckedStore& store() { return store_; }
  Cache& cache() { return cache_; }
  Importer& importer() { return importer_; }
  Exporter& exporter() { return exporter_; }
  const SavedGames& saved_games() const { return saves_; }

  // Call these around the building of each frame, and draw it only after end_frame() has saved its
  // moves. That returns whether another frame is needed, because more has changed or is to be done.
  void begin_frame();
  bool end_frame();

  const Route& route() const { return route_; }
  // Goes somewhere, and adds it to the browser's history.
  void go(const Route& route);
  // Changes the address of the screen that is open, and nothing else.
  void replace_route(const Route& route);
  // The address has changed from outside.
  void arrive(const Route& route, Arrival arrival);

  const Settings& settings() const { return settings_.get(); }
  void change_settings(Settings settings);

  // The open game of this kind; if there is none, a new one with the remembered line-up. The
  // reference holds for the rest of the frame.
  GameSession& session(const Rules& rules);
  // Starts a game with a fresh seed and remembers its line-up.
  Status start_game(const Rules& rules, const Lineup& lineup);
  // The latest first.
  std::vector<Continuable> continuable() const;
  // Goes to a saved game's screen, with that game open.
  void resume(std::string_view id);
  // A game that was finished and then undone is both, and each of these leaves the other.
  void delete_unfinished(std::string_view id);
  void delete_finished(const std::string& id);

  // YYYY-MM-DD.
  std::string today() const;
  // Goes on with a game from a link or accepts its challenge, as a game of this device.
  Status play_shared(const Match& shared);
  // The game that the address points to, on a page that shows one without playing it.
  Viewed viewed() { return viewer_.find(route_); }

  // Each tells the player how it went.
  void download(std::string_view name, std::string_view media_type, std::string_view content);
  void choose_file();  // to import
  void copy(std::string_view text, std::string_view what);

  // The record of what is on screen, or null.
  const Record* current_record() const;

  // Silent unless sound is on.
  void play_sound(Sound sound);

 private:
  Status open_fresh_game(const Lineup& lineup);
  Status open_game(Record record);
  // Goes on with the unfinished game that has this seed, or starts one.
  Status open_seeded_game(const Lineup& lineup, const Seed& seed);
  void open_usual_game(const GameInfo& game);
  // Today's first attempt, whether new, in progress or finished; practice if it was deleted.
  void open_daily();
  // Shows a game of the history, or calls `otherwise` on finding that it is not there.
  void replay_or_else(const std::string& id, std::function<void()> otherwise);

  std::optional<Seed> seed_in_address();
  Route address_of(const GameSession& session) const;
  void keep_game_in_address();
  void show_open_game(std::string_view game);
  std::string own_name() const;

  Platform platform_;
  Notices notices_;
  CheckedStore store_;
  Cache cache_;
  SettingsFile settings_;
  History history_;
  SavedGames saves_;
  Viewer viewer_;
  Importer importer_;
  Exporter exporter_;
  Resources resources_ = background_resources(platform_.assets, platform_.jobs);
  ScorePercentiles percentiles_{platform_.jobs, cache_};
  Route route_;
  Table table_;
};

}  // namespace chance::app
