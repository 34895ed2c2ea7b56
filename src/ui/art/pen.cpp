#include "ui/art/pen.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/unicode.hpp"
#include "ui/art/path.hpp"
#include "ui/kit/canvas.hpp"

namespace chance::ui {
namespace {

constexpr float capital_height = 0.601F;  // of Inter, as a part of ImGui's font size

ImVec2 to_imgui(Point point) { return {point.x, point.y}; }

float length(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

Point unit(Point vector) { return vector * (1 / std::max(length(vector), 1e-6F)); }

// A ribbon of triangles: at each step a solid middle with a soft edge on either side.
class Ribbon {
 public:
  Ribbon(ImDrawList& list, int most_steps, float half_width, float softness, ImU32 colour)
      : list_(&list),
        steps_left_(most_steps),
        half_width_(half_width),
        softness_(softness),
        colour_(colour) {
    list.PrimReserve(indices_per_step * (most_steps - 1), vertices_per_step * most_steps);
  }
  Ribbon(const Ribbon&) = delete;
  Ribbon& operator=(const Ribbon&) = delete;
  ~Ribbon() {
    list_->PrimUnreserve(indices_per_step * steps_left_, vertices_per_step * steps_left_);
  }

  // A corner between two headings: mitred, or cut off if it is sharp.
  void join(Point corner, Point before, Point after) {
    const Point mean = (before + after) * 0.5F;
    const float bluntness = mean.x * mean.x + mean.y * mean.y;
    if (bluntness > 0.25F) {
      step(corner, {mean.x / bluntness, mean.y / bluntness}, half_width_, colour_);
    } else {
      step(corner, before, half_width_, colour_);
      step(corner, after, half_width_, colour_);
    }
  }

  // The two steps of a rounded end that lie beyond the line, in the order of drawing.
  void cap(Point end, Point heading, bool leading) {
    const Point outward = leading ? heading * -1 : heading;
    const float solid = std::max(half_width_ - softness_ / 2, 0.0F) * 0.85F;
    for (const bool tip : {leading, !leading}) {
      step(end + outward * (tip ? solid + softness_ : solid), heading,
           half_width_ * (tip ? 0.3F : 0.6F), tip ? colour_ & ~IM_COL32_A_MASK : colour_);
    }
  }

 private:
  static constexpr int vertices_per_step = 4;
  static constexpr int indices_per_step = 18;

  // This is most of the work of a hand of court cards, so it writes straight into the buffers.
  void step(Point centre, Point heading, float half_width, ImU32 colour) {
    const float inner = std::max(half_width - softness_ / 2, 0.0F);
    const std::array reach = {-inner - softness_, -inner, inner, inner + softness_};
    for (int i = 0; i < vertices_per_step; ++i) {
      ImDrawVert& vertex = *list_->_VtxWritePtr++;
      vertex.pos.x = centre.x - heading.y * reach[i];
      vertex.pos.y = centre.y + heading.x * reach[i];
      vertex.uv = white_;
      vertex.col = i == 1 || i == 2 ? colour : colour & ~IM_COL32_A_MASK;
    }
    static constexpr std::array<ImDrawIdx, indices_per_step> three_quads = {
        0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6};
    if (started_) {
      const ImDrawIdx last_step = list_->_VtxCurrentIdx - vertices_per_step;
      for (const ImDrawIdx corner : three_quads) *list_->_IdxWritePtr++ = last_step + corner;
    }
    list_->_VtxCurrentIdx += vertices_per_step;
    started_ = true;
    --steps_left_;
  }

  ImDrawList* list_;
  int steps_left_;
  float half_width_;
  float softness_;
  ImU32 colour_;
  ImVec2 white_ = ImGui::GetFontTexUvWhitePixel();
  bool started_ = false;
};

// Sizes go up by half, so that an animation bakes few sets of glyphs.
float baked_size(float pixels) {
  float size = 12;
  while (size < pixels && size < 200) size = std::floor(size * 1.5F);
  return size;
}

}  // namespace

Pen::Pen(Canvas& canvas, Point centre, float scale)
    : canvas_(&canvas),
      origin_(centre),
      x_axis_{scale, 0},
      y_axis_{0, scale},
      detail_(std::max(scale, 0.0F) * canvas.pixel_ratio()) {}

Pen Pen::at(float x, float y) const {
  Pen pen = *this;
  pen.origin_ = place({x, y});
  return pen;
}

Pen Pen::stretched(float x_factor, float y_factor) const {
  Pen pen = *this;
  pen.x_axis_ = x_axis_ * x_factor;
  pen.y_axis_ = y_axis_ * y_factor;
  pen.detail_ *= std::max(std::abs(x_factor), std::abs(y_factor));
  return pen;
}

Pen Pen::turned(float radians) const {
  Pen pen = *this;
  pen.x_axis_ = direction({std::cos(radians), std::sin(radians)});
  pen.y_axis_ = direction({-std::sin(radians), std::cos(radians)});
  return pen;
}

Pen Pen::faded(float opacity) const {
  Pen pen = *this;
  pen.opacity_ *= std::clamp(opacity, 0.0F, 1.0F);
  return pen;
}

void Pen::fill(std::string_view path, Colour top, Colour bottom) const {
  ImDrawList& list = canvas_->list();
  for (PathReader reader(path, detail_); reader.next();) {
    const int first = list.VtxBuffer.Size;
    polygon(reader.points(), top, 1 / canvas_->pixel_ratio());
    if (top == bottom || first == list.VtxBuffer.Size) continue;

    const std::span vertices(list.VtxBuffer.begin() + first, list.VtxBuffer.end());
    const auto depth = [this](const ImDrawVert& vertex) {
      return vertex.pos.x * y_axis_.x + vertex.pos.y * y_axis_.y;
    };
    float least = depth(vertices[0]);
    float most = least + 1e-3F;
    for (const ImDrawVert& vertex : vertices) {
      least = std::min(least, depth(vertex));
      most = std::max(most, depth(vertex));
    }
    for (ImDrawVert& vertex : vertices) {
      const float share = (depth(vertex) - least) / std::max(most - least, 1e-3F);
      vertex.col =
          (vertex.col & IM_COL32_A_MASK) | canvas_->packed(mix(top, bottom, share).faded(0));
    }
  }
}

void Pen::shadow(std::string_view path, float blur, float darkness) const {
  for (PathReader reader(path, detail_ / 4); reader.next();) {
    polygon(reader.points(), colour::shadow.faded(darkness),
            blur * detail_ / canvas_->pixel_ratio());
  }
}

void Pen::stroke(std::string_view path, float width, Colour colour) const {
  for (PathReader reader(path, detail_); reader.next();) {
    polyline(reader.points(), reader.closed(), width, colour);
  }
}

void Pen::line(Point from, Point to, float width, Colour colour) const {
  std::array<Point, 2> ends = {from, to};
  polyline(ends, false, width, colour);
}

void Pen::letters(std::string_view text, float height, float most_width, Colour colour) const {
  const float size = baked_size(height / capital_height * detail_);
  ImFontBaked& font = *canvas_->font(Weight::Bold)->GetFontBaked(size, 1);
  const float gap = size * 0.04F;

  const auto take_glyph = [&font](std::string_view& rest) {
    return *font.FindGlyph(
        static_cast<ImWchar>(take_character(rest).value_or(replacement_character)));
  };

  // Glyphs are set by their ink, since the font's digits are all as wide as the widest.
  float width = -gap;
  for (std::string_view rest = text; !rest.empty();) {
    const ImFontGlyph glyph = take_glyph(rest);
    width += glyph.X1 - glyph.X0 + gap;
  }
  const float scale = height / (size * capital_height);
  const Pen pen = stretched(std::min(scale, most_width / width), scale)
                      .at(-width / 2, size * capital_height / 2 - font.Ascent);

  ImDrawList& list = canvas_->list();
  float left = 0;
  while (!text.empty()) {
    const ImFontGlyph glyph = take_glyph(text);
    const float right = left + glyph.X1 - glyph.X0;
    const auto corner = [&pen](float x, float y) { return to_imgui(pen.place({x, y})); };
    list.PrimReserve(6, 4);
    list.PrimQuadUV(corner(left, glyph.Y0), corner(right, glyph.Y0), corner(right, glyph.Y1),
                    corner(left, glyph.Y1), {glyph.U0, glyph.V0}, {glyph.U1, glyph.V0},
                    {glyph.U1, glyph.V1}, {glyph.U0, glyph.V1},
                    canvas_->packed(colour.faded(opacity_)));
    left = right + gap;
  }
}

Pen::Mark Pen::mark() const {
  return {canvas_->list().VtxBuffer.Size, canvas_->list().IdxBuffer.Size};
}

void Pen::copy(Mark from, Mark to, Point offset, bool upside_down) const {
  static_assert(sizeof(ImDrawIdx) == 4, "with 16-bit indices a copy could straddle two batches");
  ImDrawList& list = canvas_->list();
  const int vertices = to.vertex - from.vertex;
  const int indices = to.index - from.index;
  const Mark end = mark();
  list.PrimReserve(indices, vertices);

  const ImDrawIdx shift = end.vertex - from.vertex;
  ImDrawIdx* const index = list.IdxBuffer.Data;
  for (int i = 0; i < indices; ++i) index[end.index + i] = index[from.index + i] + shift;

  const float sign = upside_down ? -1 : 1;
  const Point base = place(offset) - origin_ * sign;
  ImDrawVert* const vertex = list.VtxBuffer.Data;
  for (int i = 0; i < vertices; ++i) {
    ImDrawVert& copied = vertex[end.vertex + i] = vertex[from.vertex + i];
    copied.pos.x = base.x + copied.pos.x * sign;
    copied.pos.y = base.y + copied.pos.y * sign;
  }
  list._VtxCurrentIdx += vertices;
}

// ImGui wants its polygons clockwise, and is much quicker if told that one is convex.
void Pen::polygon(std::span<const Point> points, Colour colour, float softness) const {
  float area = 0;
  bool turns_left = false;
  bool turns_right = false;
  Point last = points.back();
  Point heading = last - points[points.size() - 2];
  for (const Point point : points) {
    const Point step = point - last;
    const float turn = heading.x * step.y - heading.y * step.x;
    turns_left = turns_left || turn < -1e-4F;
    turns_right = turns_right || turn > 1e-4F;
    area += last.x * point.y - last.y * point.x;
    last = point;
    heading = step;
  }
  const bool clockwise = area * (x_axis_.x * y_axis_.y - x_axis_.y * y_axis_.x) > 0;

  ImDrawList& list = canvas_->list();
  const auto count = static_cast<int>(points.size());
  list._Path.resize(count);
  for (int i = 0; i < count; ++i) {
    list._Path.Data[clockwise ? i : count - 1 - i] = to_imgui(place(points[i]));
  }
  const float usual_softness = list._FringeScale;
  list._FringeScale = softness;
  if (turns_left && turns_right) {
    list.PathFillConcave(canvas_->packed(colour.faded(opacity_)));
  } else {
    list.PathFillConvex(canvas_->packed(colour.faded(opacity_)));
  }
  list._FringeScale = usual_softness;
}

// ImGui's own lines have square ends, and are never thinner than a logical pixel.
void Pen::polyline(std::span<Point> points, bool closed, float width, Colour colour) const {
  const float pixel = 1 / canvas_->pixel_ratio();
  const float half_width = width * detail_ * pixel / 2;
  const ImU32 ink = canvas_->packed(colour.faded(opacity_ * std::min(width * detail_, 1.0F)));
  for (Point& point : points) point = place(point);

  const auto count = static_cast<int>(points.size());
  const auto heading = [&](int from) {
    return unit(points[(from + 1) % count] - points[from % count]);
  };
  Ribbon ribbon(canvas_->list(), 2 * count + 4, half_width, pixel, ink);
  Point before = heading(closed ? count - 1 : 0);
  if (!closed) ribbon.cap(points.front(), before, true);
  for (int i = 0; i < count + (closed ? 1 : 0); ++i) {
    const Point after = closed || i + 1 < count ? heading(i) : before;
    ribbon.join(points[i % count], before, after);
    before = after;
  }
  if (!closed) ribbon.cap(points.back(), before, false);
}

}  // namespace chance::ui
