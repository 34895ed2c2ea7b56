// History's standings: everyone's results in one game, and behind each name their head-to-head
// records and the way to say who they are.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/standings.hpp"
#include "base/memo.hpp"
#include "ui/screen.hpp"
#include "ui/screens/history/person_editor.hpp"

namespace chance::ui {

class StandingsPanel : Part {
 public:
  using Part::Part;

  // Closes its dialogs.
  void reset();
  // Until this is called, it shows the game that was played last.
  void show_game(std::string_view id) { wanted_game_ = {std::string(id)}; }

  // Cuts itself from the top of `room`, if any game counts.
  void draw(Rect& room);
  // Call it last, outside any scroll area.
  void draw_dialogs();

 private:
  // The games that count, the last played first.
  const std::vector<app::Contest>& games() const;
  std::size_t game_index() const;
  const app::Contest& contest() const { return games()[game_index()]; }
  const GameInfo& game() const;
  app::Selection selection() const;
  const std::vector<app::PlayerResults>& lines() const;
  const std::vector<app::HeadToHead>& rivals() const;

  void choose(Rect& room);
  void table(Rect& room);
  void line(Rect rect, std::size_t index);
  void player_dialog();

  app::Contest wanted_game_;
  app::Period period_ = app::Period::AllTime;
  std::size_t most_lines_ = 0;

  Memo<std::vector<app::Contest>, app::Listing> games_;
  Memo<std::int64_t, app::Period, std::string> since_;  // by the period and today's date
  Memo<std::vector<app::PlayerResults>, app::Listing, app::Selection> lines_;
  Memo<std::vector<app::HeadToHead>, app::Listing, app::Selection, app::Contestant> rivals_;

  app::Contestant player_;  // whom the dialogs are about
  bool player_open_ = false;
  PersonEditor editor_{ui(), app()};

  Flow flow_;
  Flow player_flow_;
};

}  // namespace chance::ui
