// Who is at the table: naming them, and letting them join late, leave and come back.
#pragma once

#include <set>

#include "ui/games/pad/pad_view.hpp"
#include "ui/play/name_dialog.hpp"
#include "ui/play/open_game.hpp"

namespace chance::ui {

class PlayersDialog {
 public:
  explicit PlayersDialog(OpenGame& game) : game_(game) {}

  void open();
  // With no seat, for someone who joins.
  void ask_for_name(std::optional<int> seat);
  void close();

  // Draws nothing while it is closed.
  void draw(const PadView& view, std::span<const std::string> known_people);

 private:
  void draw_list(const PadView& view);
  void draw_person(Rect row, const PadView& view, int seat);
  void draw_name(const PadView& view, std::span<const std::string> known_people);
  void seat_newcomer(const PadView& view, std::string name);

  OpenGame& game_;
  bool open_ = false;
  std::set<int> listed_;  // seats; one that is given up keeps its row, so that no other moves
  bool offers_names_ = false;
  Flow flow_;
  NameDialog name_dialog_;
  std::optional<int> named_seat_;
};

}  // namespace chance::ui
