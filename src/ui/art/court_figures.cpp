#include "ui/art/court_figures.hpp"

#include <array>
#include <span>

#include "ui/art/suits.hpp"

namespace chance::ui {
namespace {

enum class Paint : std::uint8_t { Robe, Trim, Hair, Gold, Skin, White, Steel, Leaf, Rose, Ink };
using enum Paint;

enum class Style : std::uint8_t {
  Solid,   // filled, with an outline where there is room for one
  Patch,   // filled
  Detail,  // filled, and left out of a small card
  Line,    // stroked, and left out of a small card
  Rod,     // stroked thickly
};
using enum Style;

// A figure's upper half is drawn back to front, with x from -56 to 56 and y from -116 to 0.
struct Layer {
  Style style;
  Paint paint;
  bool paired;  // with its mirror image
  const char* path;
};

constexpr bool one = false;
constexpr bool two = true;

constexpr std::array king = std::to_array<Layer>({
    {Solid, Hair, one, "M0-88 17-87C25-78 21-68 26-60C31-50 22-44 14-47Y"},
    {Solid, Robe, one, "M0-50 22-50C44-46 55-34 55-12L55 0Y"},
    {Solid, Trim, one, "M0-48 17-48 17 0Y"},
    {Line, Gold, one, "M-14-32 0-19 14-32M-14-24 0-11 14-24"},
    {Line, Gold, two, "M34-36Q46-28 48-8"},
    {Solid, White, two, "M12-52Q28-53 35-45Q26-26 27 0L13 0Q11-28 12-52Z"},
    {Detail, Ink, two, "M25-46 27-40 23-40ZM20-32 22-26 18-26ZM20-18 22-12 18-12Z"},
    {Solid, Steel, one, "M42-111 47-101 46-42 38-42 37-101Z"},
    {Line, Ink, one, "M42-98 42-46"},
    {Solid, Gold, one, "R39-40 6 22 2 R30-44 24 6 3 O42-16 4.5"},
    {Solid, Skin, one, "R34-36 15 14 5"},
    {Line, Ink, one, "M35-31 42-31M35-27 42-27"},
    {Solid, Skin, one, "M0-88 16-88 16-66Q14-50 0-49Y"},
    {Solid, Hair, one, "M0-61Q13-58 16-70C21-52 12-38 0-30Y"},
    {Patch, Rose, one, "M0-57 5-57Q4-52 0-52Y"},
    {Solid, Hair, two, "M0-62Q6-65 10-60Q12-58 15-59Q10-51 0-57Z"},
    {Line, Ink, two, "M4-47Q5-42 2-38M10-51Q11-47 8-43"},
    {Solid, Robe, one, "M0-107Q16-106 17-90L0-90Y"},
    {Solid, Gold, one, "M0-108 8-95 13-101 17-96 25-104 19-84Q10-86 0-86Y"},
    {Solid, White, one, "O0-110 3 O25-105 2.5 O-25-105 2.5"},
    {Detail, Robe, one, "M0-97 3.5-92.5 0-88Y O12-90.5 2 O-12-90.5 2"},
});

constexpr std::array queen = std::to_array<Layer>({
    {Solid, Trim, one, "M0-40 20-34Q40-46 39-72Q28-70 18-60Y"},
    {Line, Gold, two, "M24-43 34-52M23-52 35-65"},
    {Solid, Hair, one, "M0-95C22-95 24-78 23-68C23-58 32-52 26-42Q20-36 10-42Y"},
    {Solid, Robe, one, "M0-42 22-43C42-43 53-30 55-8L55 0Y"},
    {Line, Gold, two, "M29-38Q38-24 36-6M39-35Q48-22 47-6"},
    {Solid, Trim, one, "M0-30 22-38 12 0Y"},
    {Solid, Skin, one, "M0-56 6-56Q6-45 19-42Q15-28 0-27Y"},
    {Solid, Gold, one, "M0-28Q15-29 19-43L25-43Q21-22 0-21Y"},
    {Detail, White, two, "O7-42 1.8 O4-39 1.8 O4-14 1.6"},
    {Solid, Rose, one, "M0-39 3-35 0-31Y"},
    {Solid, Skin, one, "M0-88Q15-86 15-72Q15-54 0-50Y"},
    {Solid, Hair, two, "M0-86Q6-77 16-75Q20-80 16-90L0-92Z"},
    {Patch, Rose, one, "M0-59 2-60 5.5-58.5Q0-52 0-55Y"},
    {Solid, Gold, one, "M0-110Q3-100 7-98Q11-99 13-105Q14-98 17-97L22-100 16-87Q8-91 0-91Y"},
    {Solid, White, one, "O0-110 2.6 O13-106 2.2 O-13-106 2.2 O22-101 2.2 O-22-101 2.2"},
    {Detail, Robe, one, "O0-96 2.4"},
    {Rod, Leaf, one, "M38-14Q46-50 43-84"},
    {Solid, Leaf, one, "M44-52Q45-66 54-68Q55-56 44-52Z"},
    {Solid, Rose, one, "O43-98 5.5 O49-93 5.5 O47-86 5.5 O39-86 5.5 O37-93 5.5"},
    {Solid, Gold, one, "O43-91 3.6"},
    {Solid, Skin, one, "R34-33 14 13 5"},
    {Line, Ink, one, "M35-28.5 41-28.5M35-24.5 41-24.5"},
});

constexpr std::array jack = std::to_array<Layer>({
    {Solid, Hair, one, "M0-88 18-87Q23-74 22-64Q28-60 25-54Q20-49 12-54Y"},
    {Solid, Trim, one, "M0-48 20-47C44-46 55-34 55-12L55 0Y"},
    {Line, Gold, two, "M31-39Q39-24 38-6M41-36Q49-22 48-6"},
    {Solid, Robe, one, "M0-48 26-46Q29-24 24 0Y"},
    {Solid, Gold, one, "M-26-46-17-47 24-7 24 0 16 0-27-38Z"},
    {Detail, Gold, one, "M15-36 18-32 15-28 12-32ZM-15-19-12-15-15-11-18-15Z"},
    {Solid, Skin, one, "M0-56 7-56 7-44Y"},
    {Solid, White, two, "M0-44 8-52 21-47 11-35Z"},
    {Solid, Skin, one, "M0-88 15-88 15-68Q14-53 0-50Y"},
    {Patch, Rose, one, "M0-58.5 5.5-59.5Q3-55.5 0-55.5Y"},
    {Solid, White, one, "M6-94C4-110 20-116 33-111Q26-109 27-104Q21-104 21-99Q14-99 6-94Z"},
    {Solid, Robe, one, "M-17-85C-36-90-24-106-4-105C14-104 30-96 17-85Z"},
    {Solid, Gold, one, "M0-90Q10-90 18-88L17-82Q10-84 0-84Y"},
    {Solid, Trim, one, "O10-91 3.6"},
    {Solid, Gold, one, "R40-88 4 82 1"},
    {Solid, Steel, one, "M42-112Q44-102 49-95L42-84 35-95Q40-102 42-112Z"},
    {Solid, Robe, one, "M44-81 55-78 50-73 55-67 44-66Z"},
    {Solid, Skin, one, "R34-36 15 14 5"},
    {Line, Ink, one, "M35-31 42-31M35-27 42-27"},
});

constexpr std::array features = std::to_array<Layer>({
    {Detail, White, two, "M3.5-72Q7.5-76.5 12-72Q7.5-69 3.5-72Z"},
    {Patch, Ink, two, "O7.4-72.3 1.9"},
    {Line, Ink, two, "M3.5-72.4Q7.5-76.5 12-72.4M3.5-77.5Q8-80.5 12-77.5"},
    {Line, Ink, one, "M1.5-72 3-65Q0-62.5-2.5-64.5"},
});

using Palette = std::array<Colour, 10>;  // in the order of Paint

Palette palette_for(Card card, Colour suit_ink) {
  constexpr std::array hair = {Colour::hex(0x7a4a2b), Colour::hex(0xe0a23c), Colour::hex(0xb4582c),
                               Colour::hex(0x4a4251)};
  constexpr Colour navy = Colour::hex(0x2b4573);
  const bool grey =
      card.rank == Rank::King && (card.suit == Suit::Spades || card.suit == Suit::Hearts);
  return {suit_ink == colour::ink ? navy : suit_ink,
          suit_ink == colour::red ? navy : colour::red,
          grey ? Colour::hex(0xd9dade) : hair[static_cast<std::size_t>(card.suit)],
          colour::gold_face,
          Colour::hex(0xf8d9b8),
          colour::white,
          Colour::hex(0xcbd6e0),
          Colour::hex(0x2f8a5b),
          Colour::hex(0xdb4b57),
          colour::ink};
}

void draw_layer(const Pen& pen, const Layer& layer, Colour paint) {
  constexpr float line_width = 1.1F;
  const bool large = pen.detail() > 0.42F;
  const std::string_view path = layer.path;
  switch (layer.style) {
    case Solid:
      // A stroke of double width under the fill outlines a cluster as one shape.
      if (large) pen.stroke(path, 2 * line_width, colour::ink);
      [[fallthrough]];
    case Patch: pen.fill(path, paint); break;
    case Detail:
      if (large) pen.fill(path, paint);
      break;
    case Line:
      if (large) pen.stroke(path, paint == colour::ink ? line_width : 2 * line_width, paint);
      break;
    case Rod: pen.stroke(path, 3 * line_width, paint); break;
  }
}

void draw_layers(const Pen& pen, std::span<const Layer> layers, const Palette& palette) {
  for (const Layer& layer : layers) {
    const Colour paint = palette[static_cast<std::size_t>(layer.paint)];
    draw_layer(pen, layer, paint);
    if (layer.paired) draw_layer(pen.mirrored(), layer, paint);
  }
}

std::span<const Layer> figure_for(Rank rank) {
  if (rank == Rank::King) return king;
  if (rank == Rank::Queen) return queen;
  return jack;
}

}  // namespace

void draw_court_figure(const Pen& card_pen, Card card, Colour suit_ink) {
  constexpr std::string_view frame = "R-56-118 112 236 6";
  const Pen pen = card_pen.scaled(0.5F);
  const Palette palette = palette_for(card, suit_ink);
  pen.fill(frame, Colour::hex(0xf7eed6));

  const Pen::Mark start = pen.mark();
  draw_layers(pen, figure_for(card.rank), palette);
  draw_layers(pen, features, palette);
  draw_suit(pen.at(-41, -100), card.suit, 21, suit_ink);
  pen.copy(start, pen.mark(), {}, true);

  constexpr std::array belt = std::to_array<Layer>({
      {Solid, Gold, one, "M0-4 55-4 55 4 0 4Y O0 0 11"},
      {Detail, Robe, two, "O19 0 1.8 O28 0 1.8 O37 0 1.8 O46 0 1.8"},
      {Patch, Robe, one, "O0 0 6"},
  });
  draw_layers(pen, belt, palette);
  pen.stroke(frame, 1.8F, palette[static_cast<std::size_t>(Robe)]);
}

}  // namespace chance::ui
