// Working out the colour at a point from the picture's triangles.
#include "support/painted_faults.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/sha256.hpp"
#include "base/text.hpp"

namespace chance::test {
namespace {

double luminance(ui::Rgba colour) {
  const auto linear = [](double channel) {
    channel /= 255;
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

ui::Rgba laid_over(ui::Rgba ground, ui::Rgba colour) {
  const float opacity = static_cast<float>(colour.alpha) / 255;
  colour.alpha = 255;
  return mix(ground, colour, opacity);
}

// Part of a shape: not of a letter, nor of a soft edge.
struct Triangle {
  std::array<const ImDrawVert*, 3> corners;
  ImVec4 bounds;  // left, top, right and bottom, clipped
  int order = 0;  // in which it is painted

  std::optional<ui::Rgba> colour_at(ui::Point point) const {
    std::array<float, 3> weights = {};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const ImVec2 from = corners[(corner + 1) % 3]->pos;
      const ImVec2 to = corners[(corner + 2) % 3]->pos;
      weights[corner] =
          (from.x - point.x) * (to.y - point.y) - (to.x - point.x) * (from.y - point.y);
    }
    const float whole = weights[0] + weights[1] + weights[2];
    if (std::ranges::any_of(weights, [whole](float part) { return part * whole <= 0; })) return {};
    const auto channel = [&](unsigned shift) {
      float sum = 0;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        sum += weights[corner] * static_cast<float>(corners[corner]->col >> shift & 255U);
      }
      return static_cast<std::uint8_t>(std::lround(sum / whole));
    };
    return ui::Rgba{channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
                    channel(IM_COL32_A_SHIFT)};
  }
};

class Picture {
 public:
  Picture() {
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      for (const ImDrawCmd& command : list->CmdBuffer) add(*list, command);
    }
  }

  // Empty if something that was painted later, such as a dialog's shade, lies over the text.
  std::optional<ui::Rgba> ground_of(const ui::PaintedText& text, ui::Point point) const {
    // Off the triangles' shared edges, which often run through a centre.
    point = point + ui::Point{0.013F, 0.037F};
    const int order = first_order(*text.list) + text.indices_before;
    ui::Rgba ground;
    for (const Triangle& triangle : triangles_) {
      const ImVec4& box = triangle.bounds;
      if (point.y < box.y || point.y > box.w || point.x < box.x || point.x > box.z) continue;
      const std::optional<ui::Rgba> colour = triangle.colour_at(point);
      if (!colour) continue;
      if (triangle.order < order) {
        ground = laid_over(ground, *colour);
      } else if (colour->alpha > 100) {
        return std::nullopt;
      }
    }
    return ground;
  }

 private:
  static int first_order(const ImDrawList& list) {
    const ImDrawList* const background = ImGui::GetDrawData()->CmdLists.front();
    return &list == background ? 0 : background->IdxBuffer.Size;
  }

  void add(const ImDrawList& list, const ImDrawCmd& command) {
    const ImDrawVert* const vertices = list.VtxBuffer.Data + command.VtxOffset;
    const int first = first_order(list);
    const ImVec4 clip = command.ClipRect;
    for (unsigned at = command.IdxOffset; at < command.IdxOffset + command.ElemCount; at += 3) {
      const ImDrawVert* const a = vertices + list.IdxBuffer.Data[at];
      const ImDrawVert* const b = vertices + list.IdxBuffer.Data[at + 1];
      const ImDrawVert* const c = vertices + list.IdxBuffer.Data[at + 2];
      const bool soft_edge = (a->col & IM_COL32_A_MASK) == 0 || (b->col & IM_COL32_A_MASK) == 0 ||
                             (c->col & IM_COL32_A_MASK) == 0;
      if (soft_edge || a->uv.x != c->uv.x || a->uv.y != c->uv.y) continue;
      const auto [left, right] = std::minmax({a->pos.x, b->pos.x, c->pos.x});
      const auto [top, bottom] = std::minmax({a->pos.y, b->pos.y, c->pos.y});
      triangles_.push_back({{a, b, c},
                            {std::max(left, clip.x), std::max(top, clip.y), std::min(right, clip.z),
                             std::min(bottom, clip.w)},
                            first + static_cast<int>(at)});
    }
  }

  std::vector<Triangle> triangles_;
};

// WCAG asks nothing of a control that cannot be used.
bool is_greyed_out(const ui::Frame& frame, const ui::PaintedText& text) {
  return text.colour.alpha < 255 && std::ranges::any_of(
                                        frame.nodes,
                                        [&](const ui::Node& node) {
                                          return node.disabled &&
                                                 node.rect.contains(text.box.centre());
                                        });
}

// On one line, and closer than a space would leave them. The parts of a shortened line bring their
// own spaces.
bool read_as_one(const ui::PaintedText& left, const ui::PaintedText& right) {
  if (left.text.ends_with(' ') || right.text.starts_with(' ')) return false;
  const float gap = right.box.x - left.box.right();
  const float size = std::min(left.size, right.size);
  return gap >= -1 && gap < size / 5 &&
         std::abs(left.box.centre().y - right.box.centre().y) < size / 2;
}

}  // namespace

double contrast(ui::Rgba one, ui::Rgba other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

std::string hex_of(ui::Rgba colour) {
  return to_hex(std::array{colour.red, colour.green, colour.blue});
}

std::vector<std::string> painted_faults(const ui::Frame& frame) {
  const Picture picture;
  std::vector<std::string> faults;
  std::vector<const ui::PaintedText*> seen;
  for (const ui::PaintedText& text : frame.painted) {
    if (text.box.width == 0 || text.colour.alpha == 0) continue;
    const std::optional<ui::Rgba> ground = picture.ground_of(text, text.box.centre());
    if (!ground) continue;
    const ui::Rgba ink = laid_over(*ground, text.colour);
    if (contrast(ink, *ground) < least_text_contrast && !is_greyed_out(frame, text)) {
      faults.push_back(
          concat('"', text.text, "\" is too faint: ", hex_of(ink), " on ", hex_of(*ground)));
    }
    for (const ui::PaintedText* earlier : seen) {
      const ui::Rect shared = earlier->box.intersection(text.box);
      if (std::min(shared.width, shared.height) > 1 &&
          picture.ground_of(*earlier, shared.centre())) {
        faults.push_back(concat('"', text.text, "\" runs into \"", earlier->text, '"'));
      }
      if (read_as_one(*earlier, text) || read_as_one(text, *earlier))
        faults.push_back(concat('"', text.text, "\" touches \"", earlier->text, '"'));
    }
    seen.push_back(&text);
  }
  return faults;
}

}  // namespace chance::test
