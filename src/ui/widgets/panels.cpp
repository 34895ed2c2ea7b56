// Panels and dialogs.
#include "ui/widgets/panels.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

float dialog_padding(const Ui& ui) { return ui.is_roomy() ? space::huge : space::large; }

Rect dialog_box(const Ui& ui, const Dialog::Options& options) {
  const float footer = options.footer_height > 0 ? options.footer_height + space::medium : 0;
  const float padding = dialog_padding(ui);
  const float height = size::touch + space::small + std::max(options.height, options.least_height) +
                       footer + 1.5F * padding;
  return ui.viewport().inset(space::small).centred(dialog_width(ui) + 2 * padding, height);
}

}  // namespace

void draw_panel(Canvas& canvas, Rect rect) {
  canvas.fill(rect, colour::panel.faded(0.92F, 1), size::panel_radius);
  canvas.outline(rect, colour::text.faded(0.05F, 0.14F), size::panel_radius);
}

void draw_paper(Canvas& canvas, Rect rect, float radius) {
  canvas.shadow(rect, radius, space::small);
  canvas.fill(rect, colour::paper, radius);
  canvas.outline(rect, colour::edge.faded(0.55F), radius);
}

Ui::Scope panel(Ui& ui, Rect rect, std::string_view heading, std::string_view aside) {
  draw_panel(ui.canvas(), rect);
  Ui::Scope scope = ui.open({.role = heading.empty() ? Role::Group : Role::Region,
                             .name = std::string(heading),
                             .rect = rect,
                             .look = "panel"});
  scope.content = rect.inset(ui.padding());
  if (heading.empty()) return scope;

  Rect top = scope.content.cut_top(space::huge, ui.gap());
  // Larger text reaches into the padding, so that the content stays where it is.
  top = top.inset(0, (font::heading.size - ui.enlarged(font::heading).size) * 0.4F);
  const float beside =
      top.width - wanted_width(ui, heading, font::heading) - size::touch - space::large;
  const float aside_width = std::clamp(beside, ui.canvas().text_width(aside, font::small),
                                       wanted_width(ui, aside, font::small));
  const Rect right = top.cut_right(aside_width, space::small);
  label(ui, top.cut_left(wanted_width(ui, heading, font::heading)), heading,
        {.font = font::heading, .role = Role::Heading, .may_shorten = true});
  label(ui, right, aside, {font::small, colour::text_muted, Align::Right});
  return scope;
}

Ui::Scope aside_panel(Ui& ui, Rect area, std::string_view heading, std::string_view note) {
  draw_panel(ui.canvas(), area);
  Ui::Scope scope =
      ui.open({.role = Role::Region, .name = std::string(heading), .rect = area, .look = "panel"});
  scope.content = area.inset(space::huge, space::large);
  Rect top = scope.content.cut_top(space::huge, space::small);
  const Rect right = top.cut_right(ui.canvas().text_width(note, font::small), space::small);
  label(ui, top, heading, {.font = font::body.bold(), .role = Role::Heading});
  label(ui, right, note, {font::small, colour::text_muted});
  return scope;
}

Ui::Scope row_group(Ui& ui, Rect rect, std::string_view name) {
  return ui.open({.role = Role::Group, .name = std::string(name), .rect = rect, .look = "row"});
}

float dialog_width(const Ui& ui) {
  constexpr float widest = 480;
  return std::min(widest, ui.viewport().width - 2 * (space::small + dialog_padding(ui)));
}

Dialog::Dialog(Ui& ui, const Options& options, bool& open)
    : box_(dialog_box(ui, options)),
      scope_(ui.open({.role = Role::Dialog,
                      .id = std::string(options.id),
                      .name = std::string(options.title),
                      .rect = box_})) {
  Canvas& canvas = ui.canvas();
  canvas.fill(ui.viewport(), colour::shadow.faded(0.6F, 0.9F));
  canvas.shadow(box_, size::panel_radius, space::huge);
  canvas.fill(box_, colour::panel, size::panel_radius);
  canvas.outline(box_, colour::line, size::panel_radius);

  const float padding = dialog_padding(ui);
  Rect inside = box_.inset(padding, 0);
  inside.cut_top(padding / 2);
  inside.cut_bottom(padding);
  Rect top = inside.cut_top(size::touch, space::small);
  const Rect corner = top.cut_right(size::touch).moved({space::small, 0});
  label(ui, top, options.title, {.font = font::heading, .role = Role::Heading});
  const bool closed = button(ui, corner, close_button(concat(options.id, "-close")));
  if (closed || ui.key("Escape") || ui.tapped_outside(box_)) open = false;

  if (options.footer_height > 0) footer_ = inside.cut_bottom(options.footer_height, space::medium);
  scroll_.emplace(ui.scroll(concat(options.id, "-content"), "", inside, options.height));
}

Rect Dialog::footer() {
  scroll_.reset();
  return footer_;
}

bool confirm(Ui& ui, std::string_view title, std::string_view question, std::string_view yes,
             bool& open) {
  const float height = paragraph_height(ui, dialog_width(ui), question) + space::small;
  Dialog dialog(ui, {"confirm", title, height, size::touch}, open);
  paragraph(ui, dialog.content(), question, {.may_shorten = true});

  const Rect footer = dialog.footer();
  const auto buttons = row_group(ui, footer);
  const bool declined = button(ui, footer.column(0, 2, space::small), {"confirm-no", tr("Cancel")});
  const bool agreed =
      button(ui, footer.column(1, 2, space::small),
             {.id = "confirm-yes", .text = std::string(yes), .emphasis = Emphasis::Primary});
  if (declined || agreed) open = false;
  return agreed;
}

}  // namespace chance::ui
