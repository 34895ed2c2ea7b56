// Every colour, space and type size. Sizes are logical pixels on an 8-pixel grid; on a large
// monitor the whole picture is scaled up, so screens need no sizes of their own for it.
#pragma once

#include <cstdint>

namespace chance::ui {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }

  constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }

  bool operator==(const Colour&) const = default;
};

constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto channel = [amount](float a, float b) {
    return static_cast<std::uint8_t>(a + (b - a) * amount);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

namespace colour {
inline constexpr Colour felt_light = Colour::hex(0x17664c);
inline constexpr Colour felt_dark = Colour::hex(0x0b3528);
inline constexpr Colour chrome = Colour::hex(0x08241c);
inline constexpr Colour panel = Colour::hex(0x0c3629);
inline constexpr Colour control = Colour::hex(0x1a5240);  // a button on a panel
inline constexpr Colour line = Colour::hex(0x2c6653);     // a rule on a panel

// Text and marks on the dark surfaces above.
inline constexpr Colour text = Colour::hex(0xfdfbf5);
inline constexpr Colour text_muted = Colour::hex(0xc3dccf);
inline constexpr Colour mint = Colour::hex(0x86cfb0);
inline constexpr Colour coral = Colour::hex(0xffa79c);  // a loss or an error
inline constexpr Colour gold = Colour::hex(0xf2c14e);   // the one main action, and what is chosen
inline constexpr Colour gold_dark = Colour::hex(0xb5841a);
inline constexpr Colour focus = Colour::hex(0x9fdcff);

// Paper, and what is printed on it.
inline constexpr Colour paper = Colour::hex(0xfdfbf5);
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
