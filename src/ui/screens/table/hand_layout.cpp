// Fitting hands into an area.
#include "ui/screens/table/hand_layout.hpp"

#include <algorithm>
#include <cmath>

#include "ui/art/card_art.hpp"
#include "ui/kit/theme.hpp"

namespace chance::ui {
namespace {

constexpr float tab_width = 32;
constexpr float gap = space::tiny;
constexpr float column_gap = space::small;
constexpr float loosest_fan = 0.62F;  // of a card's width
// One row looks better than two, and is worth smaller cards down to these.
constexpr float least_shrunk = 0.7F;
constexpr float readable_card_width = 64;

int divide_up(int count, int parts) { return (count + parts - 1) / parts; }

// The length of `count` things of one size, each `share` of that size after the last.
float fanned(float size, int count, float share) {
  return size * (1 + static_cast<float>(count - 1) * share);
}

}  // namespace

HandLayout::HandLayout(Rect area, int hands, int most_cards, float widest_card,
                       float narrowest_card)
    : area_(area), hands_(hands), most_cards_(std::max(1, most_cards)), fit_{1, narrowest_card} {
  constexpr int step = 2;
  const int narrowest = static_cast<int>(narrowest_card);
  for (int width = static_cast<int>(widest_card); width >= narrowest; width -= step) {
    for (int columns = 1; columns <= std::min(hands, 2); ++columns) {
      const Fit fit{columns, static_cast<float>(width)};
      if (cards_width(fit) < fit.card_width || needed_height(fit) > area.height) continue;
      const std::optional<Fit> one_row = in_one_row(fit);
      fit_ = one_row && one_row->card_width >= narrowest_card ? *one_row : fit;
      return;
    }
  }
}

std::optional<HandLayout::Fit> HandLayout::in_one_row(Fit fit) const {
  const float width = std::floor(cards_width(fit) / fanned(1, most_cards_, card_index_width)) - 1;
  if (width < std::max(fit.card_width * least_shrunk, readable_card_width)) return std::nullopt;
  return Fit{fit.columns, std::min(width, fit.card_width)};
}

float HandLayout::tab_room() const { return hands_ > 1 ? tab_width + gap : 0; }

float HandLayout::cards_width(Fit fit) const {
  return area_.column(0, fit.columns, column_gap).width - tab_room();
}

int HandLayout::rows_of_cards(Fit fit, int cards) const {
  const float spare = std::max(0.0F, cards_width(fit) - fit.card_width);
  const int in_a_row = 1 + static_cast<int>(spare / (fit.card_width * card_index_width));
  return divide_up(cards, in_a_row);
}

int HandLayout::cards_in_a_row(int hand_size) const {
  return divide_up(hand_size, rows_of_cards(fit_, hand_size));
}

float HandLayout::hand_height(Fit fit) const {
  return fanned(fit.card_width / card_aspect, rows_of_cards(fit, most_cards_), card_index_height);
}

float HandLayout::needed_height(Fit fit) const {
  return static_cast<float>(divide_up(hands_, fit.columns)) * (hand_height(fit) + gap) - gap;
}

float HandLayout::height() const { return std::max(area_.height, needed_height(fit_)); }

Rect HandLayout::hand(int index) const {
  const Rect all{area_.x, area_.y, area_.width, height()};
  const Rect cell = all.row(index / fit_.columns, divide_up(hands_, fit_.columns), gap)
                        .column(index % fit_.columns, fit_.columns, column_gap);
  return cell.centred(cell.width, hand_height(fit_));
}

Rect HandLayout::tab(int index) const {
  return hand(index).cut_left(tab_width).centred(tab_width, size::touch);
}

Rect HandLayout::card(int hand_index, int position, int hand_size) const {
  const Rect room = room_for_cards(hand_index);
  const float width = fit_.card_width;
  const float height = width / card_aspect;
  const int in_a_row = cards_in_a_row(hand_size);
  const float step = std::min(width * loosest_fan,
                              (room.width - width) / static_cast<float>(std::max(1, in_a_row - 1)));
  const int row = position / in_a_row;
  return {room.x + static_cast<float>(position % in_a_row) * step,
          room.y + static_cast<float>(row) * height * card_index_height, width, height};
}

Rect HandLayout::room_for_cards(int hand_index) const {
  Rect room = hand(hand_index);
  room.cut_left(tab_room());
  return room;
}

Rect HandLayout::cards(int hand_index, int hand_size) const {
  Rect all = card(hand_index, 0, hand_size);
  all.width = card(hand_index, cards_in_a_row(hand_size) - 1, hand_size).right() - all.x;
  all.height = card(hand_index, hand_size - 1, hand_size).bottom() - all.y;
  return all;
}

Rect HandLayout::uncovered(int position, int hand_size) const {
  const int in_a_row = cards_in_a_row(hand_size);
  Rect part = card(0, position, hand_size);
  if (position + 1 < hand_size && (position + 1) % in_a_row != 0)
    part.width = card(0, position + 1, hand_size).x - part.x;
  if (position / in_a_row < (hand_size - 1) / in_a_row) part.height *= card_index_height;
  return part;
}

}  // namespace chance::ui
