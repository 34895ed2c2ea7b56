// Shapes and single lines of text on a Dear ImGui draw list.
#include "ui/kit/canvas.hpp"

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "ui/kit/text_images.hpp"

namespace chance::ui {
namespace {

// Dear ImGui sizes a font from its ascent to its descent; these are Inter's measures in ems.
constexpr float inter_height = 1.2102F;
constexpr float inter_cap_height = 0.7273F;

ImVec2 to_imgui(Point point) { return {point.x, point.y}; }

ImVec2 far_corner(Rect rect) { return {rect.right(), rect.bottom()}; }

float imgui_size(Font font) { return std::round(font.size * inter_height); }

Font enlarged(Font font, float factor) { return {font.size * factor, font.weight}; }

// A field may hold a whole pasted record, and fitting all of that to a line would freeze the page.
std::string line_of(std::string_view text) {
  constexpr std::size_t more_than_a_line = 400;
  return printable(first_characters(text, more_than_a_line));
}

}  // namespace

Canvas::Canvas(ImDrawList& list, const Resources& resources) : list_(&list), resources_(resources) {
  // The soft edge of a shape is one logical pixel by default, which blurs on dense screens.
  list._FringeScale = 1 / resources.pixel_ratio;
}

std::uint32_t Canvas::packed(Colour colour) const {
  const Rgba seen = colour.in(theme());
  return IM_COL32(seen.red, seen.green, seen.blue, seen.alpha);
}

ImFont* Canvas::font(Weight weight) const {
  return weight == Weight::Bold ? resources_.bold : resources_.regular;
}

float Canvas::snapped(float length) const {
  return std::round(length * pixel_ratio()) / pixel_ratio();
}

Rect Canvas::snapped(Rect rect) const {
  // Zoomed out, both edges of a thin line can round to one pixel, which would leave nothing of it.
  const auto length = [this](float start, float wanted) {
    if (wanted <= 0) return wanted;
    return std::max(snapped(start + wanted) - snapped(start), 1 / pixel_ratio());
  };
  return {snapped(rect.x), snapped(rect.y), length(rect.x, rect.width),
          length(rect.y, rect.height)};
}

void Canvas::fill(Rect rect, Colour colour, float radius) {
  rect = snapped(rect);
  list_->AddRectFilled(to_imgui(rect.origin()), far_corner(rect), packed(colour), radius);
}

void Canvas::outline(Rect rect, Colour colour, float radius, float thickness) {
  const Rect middle = snapped(rect).inset(thickness / 2);
  list_->PathRect(to_imgui(middle.origin()), far_corner(middle), radius - thickness / 2);
  list_->PathStroke(packed(colour), ImDrawFlags_Closed, thickness);
}

void Canvas::shadow(Rect rect, float radius, float blur) {
  constexpr int layers = 6;
  constexpr Colour shade = colour::shadow.faded(0.05F);
  for (int layer = 1; layer <= layers; ++layer) {
    const float spread = blur * static_cast<float>(layer) / layers;
    fill(rect.moved({0, blur / 2}).inset(-spread), shade, radius + spread);
  }
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
  list_->PathLineTo(to_imgui(from));
  list_->PathLineTo(to_imgui(to));
  list_->PathStroke(packed(colour), ImDrawFlags_None, thickness);
}

void Canvas::disc(Point centre, float radius, Colour colour) {
  list_->AddCircleFilled(to_imgui(centre), radius, packed(colour));
}

void Canvas::ring(Point centre, float radius, Colour colour, float thickness) {
  list_->AddCircle(to_imgui(centre), radius, packed(colour), 0, thickness);
}

void Canvas::push_clip(Rect rect) {
  list_->PushClipRect(to_imgui(rect.origin()), far_corner(rect), true);
}

void Canvas::pop_clip() { list_->PopClipRect(); }

bool Canvas::host_draws(std::string_view text) const {
  if (resources_.text_images == nullptr) return false;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(replacement_character);
    if (character < 0x80) continue;
    if (character > 0xFFFF) return true;
    if (!resources_.regular->IsGlyphInFont(static_cast<ImWchar>(character))) return true;
  }
  return false;
}

float Canvas::glyph_width(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  // Measuring bakes glyphs, so it is done in one size, whatever sizes are being tried.
  const float baked = imgui_size(ui::font::body);
  const char* const end = text.data() + text.size();
  const float width =
      this->font(font.weight)->CalcTextSizeA(baked, FLT_MAX, 0, &text.front(), end).x;
  return width * imgui_size(font) / baked;
}

float Canvas::text_width(std::string_view text, Font font) const {
  const std::string shown = line_of(text);
  if (!host_draws(shown)) return glyph_width(shown, font);
  return resources_.text_images->width(shown, enlarged(font, pixel_ratio())) / pixel_ratio();
}

void Canvas::draw_glyphs(Point start, std::string_view text, Font font, Colour colour,
                         float across) {
  if (text.empty()) return;
  ImFont* const face = this->font(font.weight);
  const float size = imgui_size(font);
  const float baseline = snapped(start.y + font.size * inter_cap_height / 2);
  const Point wanted{snapped(start.x), baseline - std::round(face->GetFontBaked(size)->Ascent)};

  // Dear ImGui puts text on whole logical pixels, which at a ratio like 1.5 fall between device
  // pixels. So the glyphs are moved the rest of the way afterwards.
  const Point whole{std::trunc(wanted.x), std::trunc(wanted.y)};
  const int first_vertex = list_->VtxBuffer.Size;
  const ImVec2 near = list_->GetClipRectMin();
  const ImVec2 far = list_->GetClipRectMax();
  const ImVec4 in_view = {near.x, near.y, whole.x + (far.x - whole.x) / across, far.y};
  face->RenderText(list_, size, to_imgui(whole), packed(colour), in_view, &text.front(),
                   text.data() + text.size());
  for (int vertex = first_vertex; vertex < list_->VtxBuffer.Size; ++vertex) {
    ImVec2& place = list_->VtxBuffer.Data[vertex].pos;
    place.x = wanted.x + (place.x - whole.x) * across;
    place.y += wanted.y - whole.y;
  }
}

float Canvas::draw_image(Point start, const std::string& text, Font font, Colour colour, float room,
                         float across) {
  const float ratio = pixel_ratio();
  const auto image = resources_.text_images->image(text, enlarged(font, ratio), colour.in(theme()),
                                                   static_cast<int>(std::ceil(room * ratio)));
  const float height = static_cast<float>(image.height) / ratio;
  const Rect place{snapped(start.x), snapped(start.y - height / 2),
                   across * static_cast<float>(image.width) / ratio, height};
  list_as_painted(start, text, font, colour, place.width);
  list_->AddImage(ImTextureRef(image.texture), to_imgui(place.origin()), far_corner(place));
  return place.width;
}

void Canvas::list_as_painted(Point start, const std::string& text, Font font, Colour colour,
                             float width) {
  if (resources_.painted == nullptr) return;
  const float height = font.size * inter_cap_height;
  const Rect box{start.x, start.y - height / 2, width, height};
  const ImVec2 near = list_->GetClipRectMin();
  const ImVec2 far = list_->GetClipRectMax();
  resources_.painted->push_back({text,
                                 box.intersection({near.x, near.y, far.x - near.x, far.y - near.y}),
                                 font.size, colour.in(theme()), list_, list_->IdxBuffer.Size});
}

float Canvas::text(Point start, std::string_view text, Font font, Colour colour, float room) {
  const std::string shown = line_of(text);
  if (host_draws(shown)) return draw_image(start, shown, font, colour, room);

  std::string fitting = shown;
  if (glyph_width(shown, font) > room + 0.5F) {
    std::size_t bytes = shown.size();
    for (auto letters = letters_of(shown); !letters.empty(); letters.pop_back()) {
      bytes -= letters.back().size();
      fitting = shown.substr(0, bytes) + "…";
      if (glyph_width(fitting, font) <= room + 0.5F) break;
    }
  }
  const float width = glyph_width(fitting, font);
  list_as_painted(start, shown, font, colour, width);
  draw_glyphs(start, fitting, font, colour);
  return width;
}

void Canvas::narrowed_text(Point start, std::string_view text, Font font, Colour colour,
                           float room) {
  const std::string shown = line_of(text);
  const float width = text_width(shown, font);
  if (host_draws(shown)) {
    draw_image(start, shown, font, colour, 2 * width, room / width);
  } else {
    list_as_painted(start, shown, font, colour, room);
    draw_glyphs(start, shown, font, colour, room / width);
  }
}

void Canvas::centred_text(Point centre, std::string_view text, Font font, Colour colour) {
  this->text({centre.x - text_width(text, font) / 2, centre.y}, text, font, colour);
}

}  // namespace chance::ui
