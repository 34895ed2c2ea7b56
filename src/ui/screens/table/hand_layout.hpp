// Where the cards of some hands lie: as large as the room allows, in overlapping rows that leave
// every rank and suit in view.
#pragma once

#include <optional>

#include "ui/kit/geometry.hpp"

namespace chance::ui {

class HandLayout {
 public:
  // Below this a card's corner cannot be read, and the hands scroll instead of shrinking.
  static constexpr float least_card_width = 32;

  // `most_cards` is the size of the largest hand.
  HandLayout(Rect area, int hands, int most_cards, float widest_card,
             float narrowest_card = least_card_width);

  // No less than the area's height.
  float height() const;

  // Places, with the top left corner of the area at its place and nothing scrolled.
  Rect hand(int index) const;
  // The hand's number, at its left; only if there are several.
  Rect tab(int index) const;
  Rect card(int hand_index, int position, int hand_size) const;
  Rect room_for_cards(int hand_index) const;
  // What they take up of it.
  Rect cards(int hand_index, int hand_size) const;
  // The part of a card in the first hand that no later card lies on.
  Rect uncovered(int position, int hand_size) const;

 private:
  struct Fit {
    int columns = 1;
    float card_width = 0;
  };

  std::optional<Fit> in_one_row(Fit fit) const;
  float tab_room() const;
  float cards_width(Fit fit) const;
  int rows_of_cards(Fit fit, int cards) const;
  int cards_in_a_row(int hand_size) const;
  float hand_height(Fit fit) const;
  float needed_height(Fit fit) const;

  Rect area_;
  int hands_;
  int most_cards_;
  Fit fit_;
};

}  // namespace chance::ui
