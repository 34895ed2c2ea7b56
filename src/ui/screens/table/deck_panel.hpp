// The table's deck, its hands and the controls under them.
#pragma once

#include "games/deck/deck.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class DeckPanel final : Part {
 public:
  using Part::Part;

  void enter() { more_open_ = false; }
  void draw(Rect area);

 private:
  const deck::State& state() const;
  bool pile(Rect rect);
  void controls(Rect row);
  void sort_button(Rect rect, std::string id);
  void more_dialog();
  void play(const deck::Move& move);

  int dealt_before_ = 0;
  int cards_each_ = 5;
  bool more_open_ = false;
};

}  // namespace chance::ui
