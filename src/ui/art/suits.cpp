#include "ui/art/suits.hpp"

#include <array>

namespace chance::ui {

Colour suit_colour(Suit suit, bool four_colour) {
  if (four_colour && suit == Suit::Clubs) return colour::ink_green;
  if (four_colour && suit == Suit::Diamonds) return colour::ink_blue;
  return suit == Suit::Diamonds || suit == Suit::Hearts ? colour::red : colour::ink;
}

void draw_suit(const Pen& pen, Suit suit, float height, Colour colour) {
  constexpr std::array<std::string_view, 4> shapes = {
      "O0-27 23 O-26 11 23 O26 11 23 M0-14 16-2 4 14Q5 40 19 50Y",
      "M0-52Q17-23 40 0Q17 23 0 52Y",
      "M0-25C6-52 47-54 47-18C47 8 16 24 0 50Y",
      "M0-51C14-28 45-13 45 11C45 36 14 39 4 21Q6 41 18 50Y",
  };
  pen.scaled(height / 100).fill(shapes[static_cast<std::size_t>(suit)], colour);
}

}  // namespace chance::ui
