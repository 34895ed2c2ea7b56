// The whole product without its picture: the owner of each fact, and what passes between them.
#pragma once

#include "app/friends/friends.hpp"
#include "app/history/dailies.hpp"
#include "app/play/resources.hpp"
#include "app/play/sounds.hpp"
#include "app/play/table.hpp"
#include "app/saving/exporter.hpp"
#include "app/saving/importer.hpp"
#include "app/saving/open_games.hpp"
#include "app/sharing/transfers.hpp"

namespace chance::app {

class App {
 public:
  explicit App(const Platform& platform);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  // Call these around the building of each frame, and draw it only after end_frame() has saved its
  // moves. That returns whether another frame is needed, because more has changed or is to be done.
  void begin_frame();
  bool end_frame();

  // The record of what is on screen, or null.
  const Record* current_record() const;

  const Platform& platform() const { return platform_; }
  Router& router() { return router_; }
  Notices& notices() { return notices_; }
  SettingsFile& settings() { return settings_; }
  const SettingsFile& settings() const { return settings_; }
  CheckedStore& store() { return store_; }
  History& history() { return history_; }
  Dailies& dailies() { return dailies_; }
  OpenGames& games() { return games_; }
  Friends& friends() { return friends_; }
  Importer& importer() { return importer_; }
  Exporter& exporter() { return exporter_; }
  Transfers& transfers() { return transfers_; }
  SoundPlayer& sounds() { return sounds_; }
  Table& table() { return table_; }
  Resources& resources() { return resources_; }
  Cache& cache() { return cache_; }
  Clock& clock() const { return platform_.clock; }

 private:
  void arrived(Arrival arrival);

  Platform platform_;
  Router router_{platform_.location, [this](Arrival arrival) { arrived(arrival); }};
  Notices notices_;
  CheckedStore store_{platform_.storage.store(), notices_};
  Cache cache_{platform_.storage.store()};
  SettingsFile settings_{store_};
  History history_{platform_.storage.archive(), store_};
  Dailies dailies_{history_, settings_, platform_.clock};
  SavedGames saves_{platform_, store_, history_, notices_};
  OpenGames games_{platform_, router_, notices_, settings_, saves_, history_};
  Importer importer_{platform_, saves_, history_, settings_, notices_};
  Exporter exporter_{platform_, saves_, history_, notices_};
  Transfers transfers_{platform_.files, notices_};
  SoundPlayer sounds_{platform_.speaker, settings_};
  Resources resources_ = background_resources(platform_.assets, platform_.jobs);
  Friends friends_{{platform_, router_, notices_, settings_, store_, saves_, resources_}};
  Table table_{platform_.entropy.fresh_seed()};
};

}  // namespace chance::app
