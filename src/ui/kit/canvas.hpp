// What the widgets and the art draw on: Dear ImGui's draw list, in the theme's terms.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/geometry.hpp"
#include "ui/kit/painted_text.hpp"
#include "ui/kit/theme.hpp"

struct ImDrawList;
struct ImFont;

namespace chance::ui {

class Shaders;
class TextImages;

class Canvas {
 public:
  struct Resources {
    ImFont* regular = nullptr;
    ImFont* bold = nullptr;
    float pixel_ratio = 1;  // device pixels to a logical one
    Theme theme = Theme::Felt;
    Shaders* shaders = nullptr;
    TextImages* text_images = nullptr;
    std::vector<PaintedText>* painted = nullptr;  // gets each line of text
  };

  Canvas() = default;
  Canvas(ImDrawList& list, const Resources& resources);

  ImDrawList& list() const { return *list_; }
  float pixel_ratio() const { return resources_.pixel_ratio; }
  Theme theme() const { return resources_.theme; }
  // A colour as Dear ImGui takes it.
  std::uint32_t packed(Colour colour) const;
  ImFont* font(Weight weight) const;
  // Null where there is no GL.
  Shaders* shaders() const { return resources_.shaders; }

  // With its edges on device pixels, and at least one of them apart.
  Rect snapped(Rect rect) const;

  void fill(Rect rect, Colour colour, float radius = 0);
  // Drawn inside the rectangle.
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1);
  void shadow(Rect rect, float radius, float blur);
  void line(Point from, Point to, Colour colour, float thickness = 1);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness = 1);

  void push_clip(Rect rect);
  void pop_clip();

  // One line of any text. These only draw: widgets/text.hpp also tells screen readers.
  float text_width(std::string_view text, Font font) const;
  // `start` is the left end of the line's middle. Text wider than `room` ends in an ellipsis.
  // Returns the width that was drawn.
  float text(Point start, std::string_view text, Font font, Colour colour, float room = 1e6F);
  void centred_text(Point centre, std::string_view text, Font font, Colour colour);
  // All of the text, in letters made just narrow enough for `room`.
  void narrowed_text(Point start, std::string_view text, Font font, Colour colour, float room);

 private:
  float snapped(float length) const;
  bool host_draws(std::string_view text) const;
  float glyph_width(std::string_view text, Font font) const;
  void list_as_painted(Point start, const std::string& text, Font font, Colour colour, float width);
  // `across` scales the letters' widths.
  void draw_glyphs(Point start, std::string_view text, Font font, Colour colour, float across = 1);
  float draw_image(Point start, const std::string& text, Font font, Colour colour, float room,
                   float across = 1);

  ImDrawList* list_ = nullptr;
  Resources resources_;
};

}  // namespace chance::ui
