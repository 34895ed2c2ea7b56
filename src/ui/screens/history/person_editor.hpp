// Putting right who a person in the standings is: another name, a merge, a namesake's games, or the
// undoing of any of those.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ui/play/name_dialog.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class PersonEditor : Part {
 public:
  using Part::Part;

  void close();
  // Cuts a row for each other name whose games this person has. Returns whether one was undone.
  bool draw_other_names(Rect& room, const std::string& person);
  // Returns whether one of them has just opened a dialog.
  bool draw_buttons(Rect row, const std::string& person);
  // Call it last, outside any scroll area.
  void draw_dialogs();

 private:
  void rename_dialog();
  void merge_dialog();
  void games_dialog();
  void game_switch(Rect& room, const app::Summary& game);
  void namesake_dialog();

  std::string person_;
  std::vector<std::string> others_;
  NameDialog rename_;
  bool asking_to_merge_ = false;
  std::string merge_into_;

  bool picking_games_ = false;
  std::size_t most_games_ = 0;
  std::vector<std::string> picked_;  // ids
  NameDialog namesake_;
  Flow games_flow_;
};

}  // namespace chance::ui
