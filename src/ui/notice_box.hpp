// The box that shows the newest notice. It lies over the screen, so nothing moves to make way for
// it, and it goes where there is no control, player or advice: as a rule, over the title. If no
// such place holds all of the text, the box shows the beginning and opens the rest in a dialog.
#pragma once

#include <optional>
#include <span>

#include "app/notices.hpp"
#include "core/record.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

struct NoticePlace {
  Rect box;
  Font font;
  bool holds_all = false;
};

class NoticeBox {
 public:
  // Call it before the screen acts on the event, which may lead to another notice.
  void heed(const Event& event, double now, app::Notices& notices) const;
  // Takes the newest notice, or ends the one whose time is up.
  void follow(Ui& ui, app::Notices& notices);
  // Call it once everything else has been drawn. `players` are those of the game on screen.
  void draw(Ui& ui, std::span<const Player> players);

 private:
  std::optional<double> ends_at() const;
  // Each returns whether the player has done with the notice.
  bool draw_box(Ui& ui, std::span<const Player> players);
  bool draw_dialog(Ui& ui);
  void find_place(Ui& ui, std::span<const Player> players);

  app::Notice notice_;  // its text is empty if there is none
  double shown_at_ = 0;
  bool reading_ = false;
  std::optional<NoticePlace> place_;
  Rect placed_in_;         // the viewport that `place_` was chosen for
  std::string placed_on_;  // and the page's title
};

}  // namespace chance::ui
