// History's standings: everyone's results in one game, and behind each name their head-to-head
// records and the way to rename them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/standings.hpp"
#include "app/saving/renamer.hpp"
#include "ui/play/name_dialog.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class StandingsPanel {
 public:
  StandingsPanel(Ui& ui, app::App& app)
      : ui_(ui),
        history_(app.history()),
        clock_(app.clock()),
        renamer_(app.clock(), app.history(), app.games(), app.notices()) {}

  // Closes its dialogs.
  void reset();
  // Until this is called, it shows the game that was played last.
  void show_game(std::string_view id) { wanted_game_ = id; }

  // Cuts itself from the top of `room`, if any game counts.
  void draw(Rect& room);
  // Call it last, outside any scroll area.
  void draw_dialogs();

 private:
  void catch_up();
  void choose(Rect& room);
  void table(Rect& room);
  void line(Rect rect, std::size_t index);
  void player_dialog();
  void rename_dialog();
  const GameInfo& game() const { return *games_[game_]; }

  Ui& ui_;
  app::History& history_;
  const app::Clock& clock_;
  app::Renamer renamer_;

  std::string wanted_game_;
  app::Period period_ = app::Period::AllTime;
  std::size_t most_lines_ = 0;

  std::string counted_for_;             // what the following were worked out from
  std::vector<const GameInfo*> games_;  // the last played first
  std::size_t game_ = 0;
  std::vector<app::PlayerResults> lines_;
  std::vector<app::HeadToHead> rivals_;

  app::Contestant player_;  // whom the dialogs are about
  bool player_open_ = false;
  NameDialog name_dialog_;
  std::vector<std::string> others_;
  bool asking_to_merge_ = false;
  std::string merge_into_;

  Flow flow_;
  Flow player_flow_;
};

}  // namespace chance::ui
