// The table's deck, its hands and the controls under them.
#pragma once

#include "games/deck/deck.hpp"
#include "ui/screen.hpp"
#include "ui/screens/table/deal_dialog.hpp"
#include "ui/screens/table/hands.hpp"

namespace chance::ui {

class DeckPanel final : Part {
 public:
  using Part::Part;

  void enter() { deal_dialog_.close(); }
  void draw(Rect area);

 private:
  const deck::State& state() const { return app().table().deck(); }
  void controls(Rect row);

  Hands hands_{ui(), app()};
  DealDialog deal_dialog_{ui(), app(), DealDialog::Over::Table};
};

}  // namespace chance::ui
