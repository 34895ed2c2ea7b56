// A colour holds its value in both themes, and the canvas picks one as it paints. So a colour can
// be a constant, and nothing that draws needs to know the theme.
#pragma once

#include <cstdint>

#include "app/settings/theme.hpp"

namespace chance::ui {

using app::Theme;

struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  static constexpr Rgba hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }

  constexpr Rgba faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }

  bool operator==(const Rgba&) const = default;
};

constexpr Rgba mix(Rgba from, Rgba to, float amount) {
  const auto channel = [amount](float a, float b) {
    return static_cast<std::uint8_t>(a + (b - a) * amount);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

struct Colour {
  Rgba felt;
  Rgba light;

  static constexpr Colour hex(std::uint32_t in_felt, std::uint32_t in_light) {
    return {Rgba::hex(in_felt), Rgba::hex(in_light)};
  }
  static constexpr Colour hex(std::uint32_t in_both) { return hex(in_both, in_both); }

  constexpr Colour faded(float in_felt, float in_light) const {
    return {felt.faded(in_felt), light.faded(in_light)};
  }
  constexpr Colour faded(float opacity) const { return faded(opacity, opacity); }

  constexpr Rgba in(Theme theme) const { return theme == Theme::Light ? light : felt; }

  bool operator==(const Colour&) const = default;
};

constexpr Colour mix(Colour from, Colour to, float amount) {
  return {mix(from.felt, to.felt, amount), mix(from.light, to.light, amount)};
}

}  // namespace chance::ui
