// How the controls look, and the nodes that they add.
#include "ui/widgets/controls.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float lip_height = 4;  // the edge under a primary button

float icon_size(const Ui& ui) { return 20 + 8 * (ui.text_scale() - 1); }

Font button_font(const Button& button, float height) {
  const bool large = button.emphasis == Emphasis::Primary && height >= size::main_action;
  return large ? font::heading : font::body.bold();
}

// Draws the background, and returns the part that the text goes on.
Rect draw_button_face(Canvas& canvas, Rect rect, const Button& button, const Interaction& touch) {
  constexpr float radius = size::control_radius;
  if (button.disabled) {
    if (button.emphasis != Emphasis::Quiet) canvas.fill(rect, colour::control.faded(0.45F), radius);
    return rect;
  }
  if (button.emphasis == Emphasis::Primary) {
    Rect face = rect;
    face.cut_bottom(lip_height);
    if (touch.held) face.y += lip_height / 2;
    canvas.fill({rect.x, face.y, rect.width, rect.bottom() - face.y}, colour::gold_dark, radius);
    canvas.fill(face, touched(colour::gold_face, touch), radius);
    return face;
  }
  if (button.pressed == true) {
    canvas.fill(rect, colour::chosen, radius);
  } else if (button.emphasis == Emphasis::Normal || touch.hovered || touch.held) {
    draw_control_face(canvas, rect, touched(colour::control, touch));
  }
  return rect;
}

Colour button_ink(const Button& button) {
  if (button.disabled) return colour::text_muted.faded(0.5F);
  if (button.emphasis == Emphasis::Primary) return colour::ink;
  return button.pressed == true ? colour::on_chosen : colour::text;
}

void draw_button_content(Ui& ui, Rect face, const Button& button, Font font) {
  const Colour ink = button_ink(button);
  const float side = icon_size(ui);
  if (button.text.empty())
    return draw_icon(ui.canvas(), face.centred(side, side), button.icon, ink);

  // The main action is not made small by the long text of a lesser one.
  const std::string_view set = button.emphasis == Emphasis::Primary ? "primary" : "";
  const TextStyle style{.font = font, .colour = ink, .align = Align::Centre, .set = set};
  const float room = face.width - side - 3 * space::small;
  if (button.icon != Icon::None && wanted_width(ui, button.text, font) <= room + fit_tolerance) {
    font = matched_font(ui, face.centred(room, face.height), button.text, style);
    const float width = ui.canvas().text_width(button.text, font);
    face = face.centred(side + space::small + width, face.height);
    draw_icon(ui.canvas(), face.cut_left(side, space::small).centred(side, side), button.icon, ink);
    ui.canvas().text({face.x, face.centre().y}, button.text, font, ink);
    return;
  }
  // Text goes close to the edge only to keep its usual size.
  const float spare = face.width - ui.canvas().text_width(button.text, font);
  const float most = button.emphasis == Emphasis::Quiet ? space::tiny : space::small;
  draw_label(ui, face.inset(std::clamp(spare / 2, space::tiny, most), 0), button.text, style);
}

// Some of a segmented control's choices, from the one numbered `first`.
std::optional<int> segment_row(Ui& ui, Rect rect, std::string_view id,
                               std::span<const std::string> choices, int first, int chosen) {
  // Each choice gets the width of its text, grown or shrunk alike, and an equal share of the rest.
  constexpr Font font = font::body.bold();
  const auto count = static_cast<float>(choices.size());
  float words = 0;
  for (const std::string& choice : choices) words += ui.canvas().text_width(choice, font);
  constexpr float smallest = font::caption.size / font.size;
  const float most_margins =
      std::clamp((rect.width - smallest * words) / count, 6.0F, space::large);
  const float least_margins = std::min(std::max((rect.width - words) / count, 10.0F), most_margins);
  const float scale = std::min(ui.text_scale(), (rect.width - count * least_margins) / words);
  const float margins = (rect.width - scale * words) / count;
  // Where all can be narrowed to fit, none stands out by taking two lines.
  const bool one_line = scale < smallest + 0.05F && scale >= smallest * narrowest_letters;
  const float text_height = one_line ? font.line_height() : rect.height - 2 * space::tiny;

  std::optional<int> picked;
  for (int index = first; const std::string& choice : choices) {
    const Rect part = rect.cut_left(scale * ui.canvas().text_width(choice, font) + margins);
    const Interaction touch = ui.add({.role = Role::Button,
                                      .id = concat(id, '-', index),
                                      .name = choice,
                                      .rect = part,
                                      .pressed = index == chosen});
    const Colour face = index == chosen ? colour::chosen : touched(colour::control, touch);
    ui.canvas().fill(part.inset(3), face, size::control_radius - 3);
    draw_label(ui, part.centred(part.width - least_margins + 2, text_height), choice,
               {.font = font,
                .colour = index == chosen ? colour::on_chosen : colour::text,
                .align = Align::Centre,
                .set = id});
    if (touch.activated) picked = index;
    ++index;
  }
  return picked;
}

}  // namespace

Colour touched(Colour face, const Interaction& interaction) {
  constexpr Colour towards = {colour::white.felt, colour::mint.light};
  if (interaction.held) return mix(face, colour::black, 0.1F);
  return interaction.hovered ? mix(face, towards, 0.08F) : face;
}

void draw_control_face(Canvas& canvas, Rect rect, Colour face) {
  canvas.fill(rect, face, size::control_radius);
  canvas.outline(rect, colour::edge.faded(0.55F), size::control_radius);
}

Button primary_button(std::string id, std::string text) {
  return {.id = std::move(id), .text = std::move(text), .emphasis = Emphasis::Primary};
}

Button tool_button(std::string id, std::string name, Icon icon, bool worded) {
  return {std::move(id), worded ? name : "", std::move(name), icon};
}

Button close_button(std::string id, std::string name) {
  return {std::move(id), "", std::move(name), Icon::Close, Emphasis::Quiet};
}

float button_width(Ui& ui, const Button& button) {
  if (button.text.empty()) return size::touch;
  const float icon = button.icon == Icon::None ? 0 : icon_size(ui) + space::small;
  const Font font = button_font(button, size::touch);
  // Larger text takes up the margins first.
  return icon + std::max(ui.canvas().text_width(button.text, font) + 2 * space::large,
                         wanted_width(ui, button.text, font) + 2 * space::small);
}

bool button(Ui& ui, Rect rect, const Button& button) {
  const bool primary = button.emphasis == Emphasis::Primary;
  const Interaction touch = ui.add({.role = button.address.empty() ? Role::Button : Role::Link,
                                    .id = button.id,
                                    .name = button.name.empty() ? button.text : button.name,
                                    .rect = rect,
                                    .value = button.address,
                                    .look = primary ? "action primary" : "action",
                                    .pressed = button.pressed,
                                    .disabled = button.disabled,
                                    .primary = primary,
                                    .key = button.key});
  const Rect face = draw_button_face(ui.canvas(), rect, button, touch);
  draw_button_content(ui, face.centred(face.width, rect.height - lip_height), button,
                      button_font(button, rect.height));
  return touch.activated;
}

std::optional<int> stepper(Ui& ui, Rect rect, const Stepper& stepper) {
  const auto group = ui.open({.role = Role::Group, .rect = rect, .look = "row"});
  if (!stepper.pages) draw_control_face(ui.canvas(), rect);
  const float side = std::min(size::touch, rect.width / 4 + 2);
  const Rect left = rect.cut_left(side);
  const Rect right = rect.cut_right(side);

  const bool less = button(ui, left,
                           {.id = stepper.id + "-less",
                            .name = stepper.less,
                            .icon = stepper.pages ? Icon::Back : Icon::Minus,
                            .emphasis = Emphasis::Quiet,
                            .disabled = stepper.value <= stepper.least});
  label(ui, rect, stepper.text,
        {.font = font::body.bold(), .align = Align::Centre, .may_shorten = stepper.pages});
  const bool more = button(ui, right,
                           {.id = stepper.id + "-more",
                            .name = stepper.more,
                            .icon = stepper.pages ? Icon::Next : Icon::Plus,
                            .emphasis = Emphasis::Quiet,
                            .disabled = stepper.value >= stepper.most});
  if (!less && !more) return std::nullopt;
  return stepper.value + (more ? 1 : -1);
}

std::optional<int> segmented(Ui& ui, Rect rect, std::string_view id, std::string_view name,
                             std::span<const std::string> choices, int chosen) {
  const auto group =
      ui.open({.role = Role::Group, .name = std::string(name), .rect = rect, .look = "row"});
  draw_control_face(ui.canvas(), rect);

  if (rect.height < two_rows_of_choices) return segment_row(ui, rect, id, choices, 0, chosen);
  const std::size_t half = (choices.size() + 1) / 2;
  const auto upper = segment_row(ui, rect.row(0, 2), id, choices.first(half), 0, chosen);
  const auto lower =
      segment_row(ui, rect.row(1, 2), id, choices.subspan(half), static_cast<int>(half), chosen);
  return upper ? upper : lower;
}

bool toggle(Ui& ui, Rect rect, std::string_view id, std::string_view name, bool on) {
  const Interaction touch = ui.add({.role = Role::Switch,
                                    .id = std::string(id),
                                    .name = std::string(name),
                                    .rect = rect,
                                    .pressed = on});
  const Rect track = rect.cut_right(48, space::small).centred(48, 28);
  draw_label(ui, rect, name);

  const float slid = ease_out(ui.motion().since_change(id, on ? 1 : 0, 0.15F));
  const float position = on ? slid : 1 - slid;
  const float radius = track.height / 2;
  constexpr Colour knob_when_on = {colour::chrome.felt, colour::white.light};
  ui.canvas().fill(track, touched(mix(colour::chrome, colour::mint_mark, position), touch), radius);
  ui.canvas().outline(track, colour::mint_mark, radius, 1.5F);
  ui.canvas().disc({mix(track.x + radius, track.right() - radius, position), track.centre().y},
                   radius - space::tiny, mix(colour::text_muted, knob_when_on, position));
  return touch.activated;
}

FieldChange text_field(Ui& ui, Rect rect, const Field& field, std::string& text) {
  const Interaction touch =
      ui.add({.role = Role::TextField,
              .id = field.id,
              .name = field.name,
              .rect = rect,
              .value = text,
              .look = concat(field.numeric ? "numeric " : "", field.invalid ? "invalid" : "")});
  if (touch.typed) text = *touch.typed;

  Canvas& canvas = ui.canvas();
  canvas.fill(rect, colour::paper, size::control_radius);
  canvas.outline(rect, colour::edge, size::control_radius);
  if (field.invalid) canvas.outline(rect, colour::red, size::control_radius, 3);
  const Rect inside = rect.inset(space::medium, space::medium);
  // As in web/mirror.css: a narrow field keeps room for a few digits.
  const Font font = {
      std::clamp(std::floor(rect.width / 4), font::body.size, ui.enlarged(font::body).size)};
  if (!touch.focused || !ui.host_edits_text()) {
    canvas.text({inside.x, inside.centre().y}, text, font, colour::ink, inside.width);
  }
  if (touch.focused && !ui.host_edits_text()) {
    const float caret = std::min(inside.right(), inside.x + canvas.text_width(text, font) + 1);
    canvas.line({caret, inside.y}, {caret, inside.bottom()}, colour::ink, 1.5F);
  }
  return {touch.typed.has_value(), touch.activated};
}

void progress_bar(Ui& ui, Rect rect, std::string_view name, float fraction) {
  fraction = std::clamp(fraction, 0.0F, 1.0F);
  ui.add({.role = Role::Progress,
          .name = std::string(name),
          .rect = rect,
          .range = {static_cast<float>(static_cast<int>(fraction * 100)), 100}});
  Rect track = rect.centred(rect.width, space::small);
  const float radius = track.height / 2;
  ui.canvas().fill(track, colour::chrome, radius);
  ui.canvas().fill(track.cut_left(mix(track.height, track.width, fraction)), colour::mint_mark,
                   radius);
}

}  // namespace chance::ui
