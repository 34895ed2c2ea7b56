// The deck and all the hands beside it, as the table shows them.
#pragma once

#include "games/deck/deck.hpp"
#include "ui/screen.hpp"
#include "ui/screens/table/hand_layout.hpp"
#include "ui/screens/table/laid_cards.hpp"

namespace chance::ui {

class Hands final : Part {
 public:
  using Part::Part;

  void draw(Rect area);

 private:
  const deck::State& state() const { return app().table().deck(); }
  void deal_button(Rect rect, int hand);
  bool pick_up_button(Rect cards, int hand);
  void list_hand(const HandLayout& layout, int hand, LaidCards::Places& places);
  void draw_hint(Rect room);

  LaidCards cards_{ui(), app()};
};

}  // namespace chance::ui
