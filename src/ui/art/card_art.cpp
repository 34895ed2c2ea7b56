#include "ui/art/card_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/art/court_figures.hpp"
#include "ui/art/pen.hpp"
#include "ui/art/suits.hpp"

// A card is 100 units wide and 140 tall, with the origin at its centre.
namespace chance::ui {
namespace {

constexpr std::string_view card_shape = "R-50-70 100 140 7";
constexpr float least_full_width = 58;  // in logical pixels, for a face with all its pips

// A place for a pip in the upper half of a card, and the ranks that use it: bit n for rank n.
struct PipPlace {
  Point at;
  unsigned ranks;
  unsigned ranks_below;  // those that have one opposite it too, upside down
};

constexpr unsigned ranks(std::initializer_list<unsigned> numbers) {
  unsigned bits = 0;
  for (const unsigned number : numbers) bits |= 1U << number;
  return bits;
}

constexpr unsigned four_to_ten = ranks({4, 5, 6, 7, 8, 9, 10});
constexpr std::array pip_places = std::to_array<PipPlace>({
    {{0, -44}, ranks({2, 3}), ranks({2, 3})},
    {{0, 0}, ranks({3, 5, 9}), 0},
    {{-17, -44}, four_to_ten, four_to_ten},
    {{17, -44}, four_to_ten, four_to_ten},
    {{-17, 0}, ranks({6, 7, 8}), 0},
    {{17, 0}, ranks({6, 7, 8}), 0},
    {{0, -22}, ranks({7, 8}), ranks({8})},
    {{-17, -14.7F}, ranks({9, 10}), ranks({9, 10})},
    {{17, -14.7F}, ranks({9, 10}), ranks({9, 10})},
    {{0, -29.4F}, ranks({10}), ranks({10})},
});

void draw_pips(const Pen& pen, Card card, Colour ink) {
  const unsigned rank = 1U << static_cast<unsigned>(card.rank);
  const PipPlace* first = nullptr;
  const Pen::Mark start = pen.mark();
  Pen::Mark end;
  for (const PipPlace& place : pip_places) {
    if ((place.ranks & rank) == 0) continue;
    if (first == nullptr) {
      first = &place;
      draw_suit(pen.at(place.at.x, place.at.y), card.suit, 20.5F, ink);
      end = pen.mark();
    } else {
      pen.copy(start, end, place.at - first->at, false);
    }
    if ((place.ranks_below & rank) != 0) pen.copy(start, end, first->at - place.at, true);
  }
}

void draw_ace(const Pen& pen, Suit suit, Colour ink) {
  if (suit == Suit::Spades) {
    pen.stroke("O0 0 31", 1.2F, colour::gold_dark);
    pen.stroke("O0 0 28", 0.5F, colour::gold_dark);
    pen.fill("M0-42 3.5-36 0-30Y M0 42 3.5 36 0 30Y", colour::gold_dark);
  }
  draw_suit(pen, suit, 42, ink);
}

void draw_full_face(const Pen& pen, Card card, Colour ink) {
  if (card.rank >= Rank::Jack) {
    draw_court_figure(pen, card, ink);
  } else if (card.rank == Rank::Ace) {
    draw_ace(pen, card.suit, ink);
  } else {
    draw_pips(pen, card, ink);
  }
  const Pen::Mark start = pen.mark();
  draw_suit(pen.at(-39, -39), card.suit, 13, ink);
  pen.copy(start, pen.mark(), {}, true);
  for (const Pen& corner : {pen, pen.half_turned()}) {
    corner.at(-39, -56.5F).letters(rank_index(card.rank), 15, 17.5F, ink);
  }
}

void draw_small_face(const Pen& pen, Card card, Colour ink) {
  pen.at(-31, -49).letters(rank_index(card.rank), 27, 31, ink);
  draw_suit(pen.at(-31, -16), card.suit, 27, ink);
  draw_suit(pen.at(13, 31), card.suit, 56, ink);
  if (card.rank >= Rank::Jack) {
    pen.at(15, -27).fill("M0-16 9-2 22-11 17 14 0 14Y", colour::gold_face, colour::gold_dark);
  }
}

// A jester, with a star in place of an index.
void draw_joker(const Pen& pen, Colour ink) {
  constexpr std::string_view star = "M0-10 2.6-3.4 9.6-3 4.2 1.6 6 8.4 0 4.6Y";
  for (const Pen& corner : {pen, pen.half_turned()})
    corner.at(-34, -52).scaled(1.25F).fill(star, ink);
  const Pen head = pen.at(0, 4);
  head.fill("M0 14 20 14 30 33 15 29 11 43 0 33Y", ink);
  head.fill("O0 5 17", Colour::hex(0xf3cfa8));
  head.fill("O-6.5 4 1.9 O6.5 4 1.9", colour::ink);
  head.stroke("M-8 11Q0 19 8 11", 1.7F, colour::ink);
  for (const Pen& side : {head, head.mirrored()}) {
    side.fill("M2-6Q8-32 24-30Q35-27 35-12Q28-21 22-17Q18-13 18-4Z", ink);
    side.fill("O35-9 4.2", colour::gold_face, colour::gold_dark);
  }
  head.fill("M0-43Q11-27 10-6Y", colour::gold_face, colour::gold_dark);
  head.fill("R-19-10 38 7 3.5 O0-44 4.2", ink);
}

// Diagonal lines that end on the sides of a rectangle centred on the origin.
void draw_lattice(const Pen& pen, Point half, float spacing) {
  const int lines = static_cast<int>((half.x + half.y) / spacing);
  for (int line = -lines; line <= lines; ++line) {
    const float shift = static_cast<float>(line) * spacing;
    const float left = std::max(-half.x, -half.y - shift);
    const float right = std::min(half.x, half.y - shift);
    pen.line({left, left + shift}, {right, right + shift}, 0.8F, Colour::hex(0xd9737a));
  }
}

void draw_back(const Pen& pen) {
  constexpr Colour wine = Colour::hex(0x8c1c2b);
  pen.fill("R-45-65 90 130 4", Colour::hex(0xb52a39), wine);
  const float spacing = pen.detail() > 0.7F ? 10 : 20;
  draw_lattice(pen, {40, 60}, spacing);
  draw_lattice(pen.mirrored(), {40, 60}, spacing);
  pen.stroke("R-40-60 80 120 2", 1.4F, colour::gold_face);

  constexpr std::string_view lozenge = "M0-41Q10-17 29 0Q10 17 0 41Y";
  pen.fill(lozenge, wine);
  pen.stroke(lozenge, 1.4F, colour::gold_face);
  constexpr std::string_view star = "M0-24Q2-3 17 0Q2 3 0 24Y";
  pen.fill("M0-3 9-9 3 0 9 9 0 3Y", colour::paper);
  pen.fill(star, colour::gold_face);
  pen.fill("O0 0 2.6", wine);
}

void draw_blank(const Pen& pen, Colour paper) {
  pen.fill("R-50.7-70.7 101.4 141.4 7.7", colour::black.faded(0.25F, 0.42F));
  pen.fill(card_shape, paper, mix(paper, colour::paper_shade, 0.45F));
}

Pen card_pen(Canvas& canvas, Rect area) {
  return {canvas, area.centre(), area.fitted(card_aspect).width / 100};
}

}  // namespace

void draw_card(Canvas& canvas, Rect area, CardLook look) {
  // A card that is turning over rises towards the eye and leans a little.
  const float turn = std::clamp(look.face_up, 0.0F, 1.0F) * pi;
  const float lift = std::max(std::sin(turn), 0.0F);
  const float width = std::max(std::abs(std::cos(turn)), 0.04F);
  const Pen pen = card_pen(canvas, area)
                      .turned(look.angle + 0.07F * lift)
                      .scaled(1 + 0.08F * lift)
                      .stretched(width, 1);

  pen.at(-0.5F, 2 + 7 * lift).shadow(card_shape, 7 * width, 0.3F);
  draw_blank(pen, mix(colour::paper, colour::paper_line, lift * lift));
  if (width < 0.1F) return;

  const Colour ink = suit_colour(look.card.suit, look.four_colour);
  if (look.face_up < 0.5F) {
    draw_back(pen);
  } else if (look.card.rank == Rank::Joker) {
    draw_joker(pen, suit_colour(look.card.suit, false));
  } else if (area.fitted(card_aspect).width < least_full_width) {
    draw_small_face(pen, look.card, ink);
  } else {
    draw_full_face(pen, look.card, ink);
  }
}

Rect fan_place(Rect area, int index, int count) {
  const auto gaps = static_cast<float>(count - 1);
  const float width =
      std::min(area.height * card_aspect, area.width / (1 + gaps * card_index_width));
  const float step = std::min(width * 1.1F, (area.width - width) / std::max(gaps, 1.0F));
  const Rect fan = area.centred(width + gaps * step, width / card_aspect);
  return {fan.x + step * static_cast<float>(index), fan.y, width, fan.height};
}

void draw_pile(Canvas& canvas, Rect area, int count) {
  const Pen pen = card_pen(canvas, area);
  if (count <= 0) {
    pen.fill(card_shape, colour::shadow.faded(0.16F));
    pen.stroke("R-49-69 98 138 7", 1.6F, colour::mint_mark.faded(0.55F, 0.8F));
    return;
  }
  constexpr int cards_a_layer = 9;
  const int layers = (std::min(count, deck_size) + cards_a_layer - 2) / cards_a_layer;
  for (int layer = layers; layer >= 0; --layer) {
    const auto depth = static_cast<float>(layer);
    const Pen lower = pen.at(0.9F * depth, 1.35F * depth);
    if (layer == layers) lower.at(0, 3).shadow(card_shape, 9, 0.4F);
    draw_blank(lower, layer == 0 ? colour::paper : colour::paper_shade);
  }
  draw_back(pen);
}

}  // namespace chance::ui
