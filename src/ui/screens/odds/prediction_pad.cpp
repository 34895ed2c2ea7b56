// Each stack is a slider, so the keys, a screen reader and the plain view can set it too.
#include "ui/screens/odds/prediction_pad.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/chart/parts.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using odds::Prediction;

std::string stack_id(int stack) { return concat("guess-", stack); }

struct BlockStacks {
  Rect area;
  int count;

  Rect column(int stack) const { return area.column(stack, count); }
  int stack_at(float x) const {
    return std::clamp(static_cast<int>((x - area.x) / area.width * static_cast<float>(count)), 0,
                      count - 1);
  }
  // The block under the pointer is the top one. Below the lowest there is none.
  int height_at(float y) const {
    return static_cast<int>(std::ceil((area.bottom() - y) / area.height * Prediction::tallest));
  }

  // A fast finger is heard at only a few places, so the stacks between two of them are drawn too.
  Prediction stroked(Prediction prediction, Point from, Point to) const {
    const int first = stack_at(from.x);
    const int last = stack_at(to.x);
    for (int stack = std::min(first, last) + 1; stack < std::max(first, last); ++stack) {
      const float along = static_cast<float>(stack - first) / static_cast<float>(last - first);
      prediction = prediction.with(stack, height_at(mix(from.y, to.y, along)));
    }
    return prediction.with(last, height_at(to.y));
  }
};

void draw_blocks(Canvas& canvas, Rect column, int height, bool lit) {
  const float gap = column.height < 150 ? 2 : 3;
  column = column.inset(std::max(gap / 2, column.width / 16), 0);
  for (int level = 0; level < Prediction::tallest; ++level) {
    const Rect block = column.row(Prediction::tallest - 1 - level, Prediction::tallest, gap);
    canvas.fill(block, level < height ? colour::focus : colour::line.faded(lit ? 0.8F : 0.4F),
                space::tiny);
  }
}

std::optional<int> height_by_key(Ui& ui, int height) {
  if (ui.key("ArrowUp")) return height + 1;
  if (ui.key("ArrowDown")) return height - 1;
  for (int digit = 0; digit <= Prediction::tallest; ++digit) {
    if (ui.key(concat(digit))) return digit;
  }
  return std::nullopt;
}

void draw_stack_names(Ui& ui, Rect strip, std::span<const std::string> names) {
  const auto count = static_cast<int>(names.size());
  const int step = charts::name_step(ui, names, strip.width);
  const bool short_names = std::ranges::all_of(names, [&](const std::string& name) {
    return ui.canvas().text_width(name, font::body.bold()) + space::small <=
           strip.column(0, count).width;
  });
  // Larger letters would close the gaps between the names.
  const Font font = short_names ? font::body.bold() : charts::label_font(ui);
  const auto as_measured = ui.usual_text();
  for (int stack = (step - 1) / 2; stack < count; stack += step) {
    const Rect room = strip.column(stack, count);
    const Rect wide =
        Rect::around(room.centre(), room.width * static_cast<float>(step), room.height);
    draw_label(ui, wide.intersection(strip.inset(-space::small, 0)), names[stack],
               {font, colour::text, Align::Centre});
  }
}

}  // namespace

std::optional<Prediction> PredictionPad::draw(Ui& ui, Rect area, const odds::Figure& figure,
                                              const Prediction& prediction) {
  constexpr float widest_stack = 96;
  constexpr float tallest_pad = 440;
  const std::vector<std::string>& names = figure.stacks;
  const auto count = static_cast<int>(names.size());
  area = area.centred(widest_stack * static_cast<float>(count), tallest_pad);
  const Ui::Scope group =
      ui.open({.role = Role::Group, .name = tr("Your prediction"), .rect = area});
  const Rect strip = area.cut_bottom(space::huge, space::tiny);
  const BlockStacks stacks{area, count};

  Prediction drawn = prediction;
  const std::optional<Point> before = std::exchange(stroke_, {});
  for (int stack = 0; stack < count; ++stack) {
    const int height = prediction.height(stack);
    const std::string name = concat(figure.x.title, ": ", names[stack]);
    if (ui.frame().plain) describe(ui, name);
    // With its name, where a tap takes all the blocks away.
    const Rect column = stacks.column(stack);
    const Interaction touch =
        ui.add({.role = Role::Slider,
                .id = stack_id(stack),
                .name = name,
                .rect = {column.x, column.y, column.width, strip.bottom() - column.y},
                .value = tr_n("{count} block", "{count} blocks", height),
                .look = "scrubber sketch",
                .range = {static_cast<float>(height), Prediction::tallest}});
    draw_blocks(ui.canvas(), column, height, touch.hovered && !before);
    if (touch.held) {
      stroke_ = touch.pointer;
      drawn = stacks.stroked(drawn, before.value_or(*stroke_), *stroke_);
    }
    if (touch.slid) drawn = drawn.with(stack, *touch.slid);
    if (!touch.focused || ui.frame().plain) continue;
    if (const auto typed = height_by_key(ui, height)) drawn = drawn.with(stack, *typed);
    if (ui.key("ArrowLeft")) ui.focus(stack_id(std::max(stack - 1, 0)));
    if (ui.key("ArrowRight")) ui.focus(stack_id(std::min(stack + 1, count - 1)));
  }
  draw_stack_names(ui, strip, names);
  return drawn == prediction ? std::nullopt : std::optional(drawn);
}

}  // namespace chance::ui
