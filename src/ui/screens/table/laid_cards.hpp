// The deck's cards wherever they lie. Every card is always gliding to its place, so dealing,
// playing, sorting, undoing and gathering need no animations of their own.
#pragma once

#include <string>
#include <vector>

#include "base/memo.hpp"
#include "games/cards/poker.hpp"
#include "games/deck/deck.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

struct LaidCard {
  enum class Lies : std::uint8_t { FaceUp, FaceDown, OutOfSight };

  Card card;
  Rect rect;
  Lies lies = Lies::FaceUp;
};

class LaidCards final : Part {
 public:
  struct Places {
    Rect stock;
    Rect pile;
    std::vector<LaidCard> held = {};  // the lowest first
    Point scrolled = {};              // how far those have been
  };

  using Part::Part;

  // The cards that are left, as a button. Returns whether it has just been pressed.
  bool stock_button(Rect rect, std::string name);
  void draw_held(const Places& places);
  // The pile, and cards on their way back to the stock.
  void draw_rest(const Places& places);
  // On a hand of five that is face up and lies in `cards`: what it is in poker.
  void name_poker_hand(int hand, Rect cards, Rect room);

 private:
  const deck::State& state() const { return app().table().deck(); }
  void move(const LaidCard& laid, Point scrolled = {}, float delay = 0);

  std::ptrdiff_t held_before_ = 0;  // as of the last frame; later cards set off one after another
  Memo<poker::Counts, Pack> poker_counts_;
};

// A card in a hand, for screen readers and the plain view. One that is face down has no name.
Node card_node(const LaidCard& laid, Role role);

}  // namespace chance::ui
