// Which game each address leads to, and the starting of new ones.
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
#include "app/ports/platform.hpp"
#include "app/router.hpp"
#include "app/saving/saved_games.hpp"
#include "app/settings/settings_file.hpp"
#include "app/sharing/viewer.hpp"

namespace chance::app {

// A game that was begun and left.
struct Continuable {
  std::string label;  // "Continue Yahtzee, round 7"
  std::string id;
  bool own_turn = false;  // friends are waiting for the player
};

// A Continuable's label.
std::string describe_unfinished(const GameSession& session);

// For the game after this one: its rules, and whoever is still at the table.
Lineup next_lineup(const Match& match);

class OpenGames {
 public:
  OpenGames(const Platform& platform, Router& router, Notices& notices, SettingsFile& settings,
            SavedGames& saves, History& history)
      : platform_(platform),
        router_(router),
        notices_(notices),
        settings_(settings),
        saves_(saves),
        history_(history) {}

  const SavedGames& saved() const { return saves_; }
  SavedGames& saved() { return saves_; }

  // Opens the game that a new address names, if any. `seed` is the one in that address.
  void follow_route(Arrival arrival, const std::optional<Seed>& seed);
  // Call it after each frame's moves.
  void keep_game_in_address();

  // The open game with these rules; if there is none, a new one with the remembered line-up. The
  // reference holds for the rest of the frame.
  GameSession& session(const Rules& rules);
  // For the next game of its kind.
  void remember(const Lineup& lineup);
  // What was last used with this value of an option that chooses among games, such as a pad's card.
  std::vector<Option> options_with(const GameInfo& game, const Option& chosen) const;
  // Starts a game with a fresh seed and remembers its line-up.
  Status start_game(const Rules& rules, const Lineup& lineup);
  // Starts a game between the same players, in which the next of them goes first. The remembered
  // line-up keeps its order, since a seed's luck goes by the seat.
  Status start_rematch(Lineup lineup);
  // Goes to the screen of a finished game with real dice, where it can be corrected.
  void reopen(const Match& finished);
  // Those in which friends are waiting, and then the latest first.
  std::vector<Continuable> continuable() const;
  // Goes to a saved game's screen, with that game open.
  void resume(std::string_view id);
  // A game that was finished and then undone is both, and each of these leaves the other.
  void delete_unfinished(std::string_view id);
  void delete_finished(const std::string& id);
  // For whoever keeps more about an unfinished game than its save.
  void on_delete(std::function<void(std::string_view id)> deleted) {
    deleted_ = std::move(deleted);
  }

  // YYYY-MM-DD.
  std::string today() const;
  // Goes on with a game from a link or accepts its challenge, as a game of this device. A
  // challenge is played under `name`, if one is given.
  Status play_shared(const Match& shared, const std::string& name = {});
  // The game that the address points to, on a page that shows one without playing it.
  Viewed viewed() const { return viewer_.find(router_.route()); }

 private:
  const Settings& settings() const { return settings_.get(); }
  const Route& route() const { return router_.route(); }

  Status open_fresh_game(const Lineup& lineup);
  Status open_game(Record record);
  // Goes on with the unfinished game that has this seed, or starts one.
  Status open_seeded_game(const Lineup& lineup, const Seed& seed);
  // Returns false if the latest ordinary game is not in progress.
  bool hold_usual_game(const GameInfo& game);
  void open_usual_game(const GameInfo& game);
  // Goes on with the latest game that has an option which the address chooses, or starts one.
  // Returns false if it chooses none.
  bool open_chosen_game(const GameInfo& game, Arrival arrival);
  // Today's first attempt, whether new, in progress or finished; practice if it was deleted.
  void open_daily();
  // Shows a game of the history, or calls `otherwise` on finding that it is not there.
  void replay_or_else(const std::string& id, std::function<void()> otherwise);

  // Leads from a challenge that has been played to its result.
  void show_answer();

  Route address_of(const GameSession& session) const;
  void show_open_game(std::string_view game);
  std::string own_name() const;
  // Everyone plays a day's dice alone, and by the usual rules.
  Lineup daily_lineup() const;

  const Platform& platform_;
  Router& router_;
  Notices& notices_;
  SettingsFile& settings_;
  SavedGames& saves_;
  History& history_;
  std::function<void(std::string_view)> deleted_;
  mutable Viewer viewer_{saves_, history_};  // a cache, filled when it is first asked
};

}  // namespace chance::app
