// Every colour, space and type size. Sizes are logical pixels on an 8-pixel grid; on a large
// monitor the whole picture is scaled up, so screens need no sizes of their own for it.
#pragma once

#include <cstdint>

#include "ui/kit/colour.hpp"

namespace chance::ui {

// Each is given for Felt and then for Light, or once if it is the same in both. The page's style
// sheets get theirs from here: see tools/site/palette.mjs.
namespace colour {
// The table's surfaces.
inline constexpr Colour cloth = Colour::hex(0x155e46, 0xf8f4e8);
inline constexpr Colour cloth_shade = Colour::hex(0x0b3528, 0xebe4d0);
inline constexpr Colour chrome = Colour::hex(0x08241c, 0xc5ddcd);  // a bar, a groove or a hollow
inline constexpr Colour panel = Colour::hex(0x0c3629, 0xdcece1);
inline constexpr Colour control = Colour::hex(0x1a5240, 0xf9fdfa);
inline constexpr Colour line = Colour::hex(0x2c6653, 0x93b5a2);  // a rule on a panel

// Text and marks on those surfaces: pale in Felt, and deep in Light.
inline constexpr Colour text = Colour::hex(0xfdfbf5, 0x11261d);
inline constexpr Colour text_muted = Colour::hex(0xc3dccf, 0x385044);
inline constexpr Colour mint = Colour::hex(0x9cdcc0, 0x09603f);
inline constexpr Colour coral = Colour::hex(0xffbdb4, 0xa3211a);  // a loss or an error
inline constexpr Colour gold = Colour::hex(0xf7ca5e, 0x804700);   // what to look at first
inline constexpr Colour focus = Colour::hex(0x9fdcff, 0x0a54b0);
// Brighter, for a ring or a bar but not for text.
inline constexpr Colour gold_mark = Colour::hex(0xf2c14e, 0xac6500);
inline constexpr Colour mint_mark = Colour::hex(0x86cfb0, 0x17805a);

// The one of several that is chosen, and its text.
inline constexpr Colour chosen = Colour::hex(0xfdfbf5, 0x14573f);
inline constexpr Colour on_chosen = Colour::hex(0x1b2330, 0xffffff);

// Faces that carry ink.
inline constexpr Colour gold_face = Colour::hex(0xf2c14e);  // the one main action
inline constexpr Colour gold_dark = Colour::hex(0xb5841a);  // its edge
inline constexpr Colour mint_face = Colour::hex(0x86cfb0, 0x6cc39e);
inline constexpr Colour coral_face = Colour::hex(0xffa79c);
inline constexpr Colour blue_face = Colour::hex(0x9fdcff, 0x86c8f2);

// Paper, and what is printed on it.
inline constexpr Colour paper = Colour::hex(0xfdfbf5, 0xfffefb);
inline constexpr Colour paper_shade = Colour::hex(0xefe9d8);
inline constexpr Colour paper_line = Colour::hex(0xddd5bf);
inline constexpr Colour paper_green = Colour::hex(0xdcefe4);
inline constexpr Colour ink = Colour::hex(0x1b2330);
inline constexpr Colour ink_muted = Colour::hex(0x56606b);
inline constexpr Colour ink_green = Colour::hex(0x12603f);
inline constexpr Colour ink_blue = Colour::hex(0x1d5bb8);
inline constexpr Colour red = Colour::hex(0xc62f3b);

inline constexpr Colour black = Colour::hex(0x000000);
inline constexpr Colour white = Colour::hex(0xffffff);

// A pale thing stands out on Felt by itself. In Light it needs an outline, and a softer shadow.
inline constexpr Colour edge = Colour::hex(0x5f7a6c).faded(0, 1);
inline constexpr Colour shadow = Colour::hex(0x000000, 0x1f3328).faded(1, 0.5F);
}  // namespace colour

namespace space {
inline constexpr float tiny = 4;
inline constexpr float small = 8;
inline constexpr float medium = 12;
inline constexpr float large = 16;
inline constexpr float huge = 24;
}  // namespace space

namespace size {
inline constexpr float touch = 44;  // a control's height wherever it fits
inline constexpr float least_touch = 24;
inline constexpr float main_action = 52;
inline constexpr float control_radius = 10;
inline constexpr float panel_radius = 16;
}  // namespace size

enum class Weight : std::uint8_t { Regular, Bold };

// `size` is the em, as in CSS. Each size bakes its own glyphs, so there are few.
struct Font {
  float size = 0;
  Weight weight = Weight::Regular;

  constexpr Font bold() const { return {size, Weight::Bold}; }
  constexpr float line_height() const { return size * 1.375F; }
};

namespace font {
inline constexpr Font caption = {12};
inline constexpr Font small = {14};
inline constexpr Font body = {16};
inline constexpr Font heading = {20, Weight::Bold};
inline constexpr Font title = {28, Weight::Bold};
inline constexpr Font display = {48, Weight::Bold};
}  // namespace font

}  // namespace chance::ui
