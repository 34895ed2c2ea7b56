// Text that the host draws for us: Dear ImGui has only Inter's glyphs, and does no shaping.
#pragma once

#include <cstdint>
#include <string_view>

#include "ui/kit/theme.hpp"

namespace chance::ui {

class TextImages {
 public:
  // Sizes are in device pixels.
  struct Image {
    std::uint64_t texture = 0;
    int width = 0;
    int height = 0;
  };

  virtual ~TextImages() = default;
  virtual float width(std::string_view text, Font font) = 0;
  // One line, centred from top to bottom, ending in an ellipsis if it is wider than `room`.
  virtual Image image(std::string_view text, Font font, Rgba colour, int room) = 0;
};

}  // namespace chance::ui
