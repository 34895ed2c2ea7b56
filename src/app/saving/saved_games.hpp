// The games that are open or can be continued, kept in step with the Store and with other tabs.
// A finished game stays saved until the history has it, so no crash between the two can lose it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "app/play/game_session.hpp"
#include "app/ports/platform.hpp"
#include "app/saving/merge.hpp"
#include "app/saving/save.hpp"
#include "app/storage/document.hpp"

namespace chance::app {

class SavedGames {
 public:
  using Wanted = std::function<bool(const Match&)>;

  struct Adoption {
    std::string id;  // that the game has here
    bool changed = false;
  };

  SavedGames(const Platform& platform, CheckedStore& store, History& history, Notices& notices);

  // The playing of this game that is open, or that was played last. Null if there is none.
  const GameSession* current(std::string_view game) const;
  GameSession* current(std::string_view game);
  const GameSession* find(std::string_view id) const;
  GameSession* find(std::string_view id);
  // The open or else the latest game that is `wanted`.
  const GameSession* find_latest(const Wanted& wanted) const;
  // Whether a new tab, which has nothing open, would get this game from find_latest().
  bool is_latest(const GameSession& session, const Wanted& wanted) const;
  std::vector<GameSession*> all();
  // Those that someone has begun and nobody has finished, the latest first.
  std::vector<const GameSession*> unfinished() const;
  // All that are worth keeping, as the texts of their saves.
  std::vector<std::pair<std::string, std::string>> backup() const;

  // Makes a new game the one that its screen shows. The old one can still be continued.
  GameSession& start(Match match);
  // Adds a game that has another owner, and so is neither stored nor backed up until it is over.
  // The open one stays open.
  GameSession& add_derived(Match match, bool in_history = false);
  // Removes its save, now that its owner is safely stored.
  void mark_derived(std::string_view id);
  // Discards the unfinished ones that have lost their owner. Returns whether there were any.
  bool discard_derived_but(std::span<const std::string> owned);
  // Makes a game the one that its screen shows, in this tab and after a reload.
  void resume(std::string_view id);
  // Keeps a game open in this tab whatever another tab starts.
  void hold(const GameSession& session);
  // Takes in a game from a file, unless it is here already. The history must have been loaded.
  Adoption adopt(Save save);
  // How the latest try at saving this game went.
  Written outcome_of(std::string_view id) const;
  void discard(std::string_view id);
  // Discards saves that were left behind by a game which the history has whole.
  void discard_overtaken();

  // Only these two remove a session or replace its match, so no screen may be in mid-frame.
  void catch_up();
  // Writes what has changed. Returns whether there was anything.
  bool save();

 private:
  using Rewrite = Document<Save>::Rewrite;

  struct Slot {
    std::unique_ptr<GameSession> session;
    SaveNotes notes;
    Document<Save> document;
    bool played = false;  // its record has changed here since it was last noted
    bool open = false;
    bool archiving = false;
    bool discarded = false;
    bool derived = false;

    bool is_kept_elsewhere() const { return derived && !session->match().finished(); }
    const std::string& id() const { return session->record().id; }
    const std::string& game() const { return session->record().game; }
  };

  Slot* find_slot(std::string_view id) const;
  Document<Save> document_for(std::string_view id) const;
  Slot& add(Save save, Document<Save> document);
  Slot& add_unsaved(Save save);
  // Goes on with `record` in this slot, no longer tied to what another tab does under its id.
  void take_new_id(Slot& slot, Record record);
  void open(Slot& slot);
  void note_changes(Slot& slot);
  void part_from_first_result(Slot& slot);
  void hear(Slot& slot, Rewrite rewrite);
  void take_over(Slot& slot, Save theirs);
  void write(Slot& slot);
  void archive(Slot& slot);
  void keep_as_practice(Slot& slot);
  bool is_spent(const Slot& slot) const;
  void remove_spent();

  const Platform& platform_;
  CheckedStore& store_;
  History& history_;
  Notices& notices_;
  std::vector<std::unique_ptr<Slot>> slots_;  // the latest last
};

}  // namespace chance::app
