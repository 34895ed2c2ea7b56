// The whole product without its picture: the owner of each fact, and what passes between them.
#pragma once

#include "app/action.hpp"
#include "app/friends/friends.hpp"
#include "app/history/dailies.hpp"
#include "app/play/resources.hpp"
#include "app/play/sounds.hpp"
#include "app/play/table.hpp"
#include "app/play/table_dice.hpp"
#include "app/saving/exporter.hpp"
#include "app/saving/importer.hpp"
#include "app/saving/open_games.hpp"
#include "app/settings/languages.hpp"
#include "app/sharing/transfers.hpp"

namespace chance::app {

class Experiments;

class App {
 public:
  explicit App(const Platform& platform);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // Takes in what other tabs have written, and a change of language.
  void begin_frame();
  // Carries out the frame's action, and then has each follower run once: storage, the history,
  // friends and the address. Returns whether another frame is needed, as more has changed or is
  // due.
  bool end_frame(const Action& action = {});

  // The record of what is on screen, or null.
  const Record* current_record() const;

  // What a screen reads while it draws.
  const Clock& clock() const { return platform_.clock; }
  const Storage& storage() const { return platform_.storage; }
  const Router& router() const { return router_; }
  const SettingsFile& settings() const { return settings_; }
  const Languages& languages() const { return languages_; }
  const CheckedStore& store() const { return store_; }
  const History& history() const { return history_; }
  const Dailies& dailies() const { return dailies_; }
  const OpenGames& games() const { return games_; }
  const Friends& friends() const { return friends_; }
  const Importer& importer() const { return importer_; }
  const Exporter& exporter() const { return exporter_; }
  const Transfers& transfers() const { return transfers_; }
  const Table& table() const { return table_; }
  const TableDice& table_dice() const { return table_dice_; }
  const Experiments& experiments() const { return *experiments_; }
  // A cache of what is fetched or worked out when it is first asked for, so to ask is to read.
  Resources& resources() const { return resources_; }

  // What actions and followers change.
  const Platform& platform() { return platform_; }
  Router& router() { return router_; }
  Notices& notices() { return notices_; }
  SettingsFile& settings() { return settings_; }
  CheckedStore& store() { return store_; }
  Cache& cache() { return cache_; }
  History& history() { return history_; }
  OpenGames& games() { return games_; }
  Friends& friends() { return friends_; }
  Importer& importer() { return importer_; }
  Exporter& exporter() { return exporter_; }
  Transfers& transfers() { return transfers_; }
  Table& table() { return table_; }
  TableDice& table_dice() { return table_dice_; }
  // Made when it is first wanted, since its code is not part of the first download.
  Experiments& experiments();
  // It is spoken from the next frame, or from when its catalogue has come.
  void choose_language(const std::string& code);

 private:
  void catch_up();
  void follow_language();
  void arrived(Arrival arrival);

  Platform platform_;
  Router router_{platform_.location, [this](Arrival arrival) { arrived(arrival); }};
  Notices notices_;
  CheckedStore store_{platform_.storage.store(), notices_};
  Cache cache_{platform_.storage.store()};
  // Before all that may have something to say as it starts.
  Languages languages_{platform_, notices_, stored_language(store_)};
  SettingsFile settings_{store_};
  History history_{platform_.storage.archive(), store_, settings_.get().identities};
  Dailies dailies_{history_, settings_, platform_.clock};
  SavedGames saves_{platform_, store_, history_, notices_};
  OpenGames games_{platform_, router_, notices_, settings_, saves_, history_};
  mutable Resources resources_ = background_resources(platform_.assets, platform_.jobs);
  Friends friends_{{platform_, router_, notices_, settings_, store_, saves_, resources_}};
  Importer importer_{platform_, saves_, friends_, history_, settings_, notices_};
  Exporter exporter_{platform_, saves_, friends_, history_, notices_};
  Transfers transfers_{platform_.files, notices_};
  Table table_{store_, platform_.entropy.fresh_seed()};
  TableDice table_dice_{router_, settings_, notices_, *table_.deck_record().seed};
  std::shared_ptr<Experiments> experiments_;
};

}  // namespace chance::app
