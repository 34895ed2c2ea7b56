// Placing and drawing the keys of a cell.
#include "ui/games/pad/value_sheet.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/boxes.hpp"
#include "ui/games/pad/box_table.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr const char* sheet_id = "values";

std::string value_key_id(int points) { return concat("value-", points); }

// Only the extra Yahtzees need one.
std::string note_on(const pad::State& pad, pad::Place cell) {
  if (cell.line != pad::Line::extras()) return {};
  const yahtzee::Variant& variant = pad.boxes()->variant();
  if (earns_extras(pad, cell.seat))
    return concat(variant.explanation, ' ', tr("Fill that box too."));
  if (const std::optional<int> written = pad.at(cell).points) {
    return tr("The {points} written here will count again when the {box} box holds 50.", *written,
              variant.name);
  }
  return tr("An extra {box} earns a bonus only if the {box} box holds 50.", variant.name);
}

// Signs, points and letters count too, or "1.5" would be taken for 15.
std::optional<char> typed_character(Ui& ui) {
  for (const char character : std::string_view("0123456789+-*/.,")) {
    if (ui.key({&character, 1})) return character;
  }
  return ui.letter();
}

// A phone has it under the thumb. Elsewhere it is beside its cell, so the pointer has little way to
// go.
Rect sheet_place(const Ui& ui, std::string_view cell_id, float width, float height) {
  Rect screen = ui.viewport();
  const Node* const node = ui.frame().find(cell_id);
  if (!ui.is_roomy() || node == nullptr) return screen.cut_bottom(height).centred(width, height);
  screen = screen.inset(space::large);
  const float below = node->rect.bottom() + space::small;
  return {std::clamp(node->rect.centre().x - width / 2, screen.x, screen.right() - width),
          below + height <= screen.bottom()
              ? below
              : std::max(screen.y, node->rect.y - space::small - height),
          width, height};
}

}  // namespace

void ValueSheet::open(Ui& ui, const PadView& view, pad::Place cell) {
  const yahtzee::Variant& variant = view.pad.boxes()->variant();
  const int written = view.pad.at(cell).points.value_or(0);
  cell_ = cell;
  just_opened_ = true;
  typed_.reset();
  refused_.reset();
  values_ = possible_points(variant, cell.line);
  if (cell.line == pad::Line::extras() && !earns_extras(view.pad, cell.seat)) values_ = {0};
  ui.focus(value_key_id(std::min(written, values_.back())));
}

std::optional<Rect> ValueSheet::place() const {
  return cell_ ? std::optional(place_) : std::nullopt;
}

std::optional<pad::Move> ValueSheet::draw(Ui& ui, const PadView& view) {
  if (!cell_) return std::nullopt;
  const pad::Place cell = *cell_;
  const yahtzee::Variant& variant = view.pad.boxes()->variant();
  const std::string note = note_on(view.pad, cell);
  const std::string refused = refusal(variant);
  const bool wide = ui.shape() == Shape::Short;
  const float width = std::min(ui.viewport().width, wide ? 640.0F : 440.0F);
  const float inner_width = width - 2 * space::medium;
  const int count = static_cast<int>(values_.size());
  const int most_columns = wide ? 10 : 7;
  const int rows = (count + most_columns - 1) / most_columns;
  const int columns = (count + rows - 1) / rows;
  const float key_height = rows == 1 ? size::main_action : size::touch;
  const float keys_height = static_cast<float>(rows) * (key_height + space::tiny) - space::tiny;
  const float note_height =
      note.empty() ? 0 : paragraph_height(ui, inner_width, note, font::small) + space::small;
  place_ = sheet_place(ui, box_cell_id(view, cell), width,
                       size::touch + space::small + note_height + keys_height + space::medium);
  Rect inside = place_.inset(space::medium, 0);
  // A refusal makes it grow upwards, so that no key moves.
  const float refusal_height =
      refused.empty() ? 0 : paragraph_height(ui, inner_width, refused, font::small);
  const float growth = refused.empty() ? 0 : refusal_height + space::small;
  place_ = {place_.x, place_.y - growth, width, place_.height + growth};

  const std::string title =
      concat(view.match.display_name(cell.seat), ", ", line_name(variant, cell.line));
  const auto dialog =
      ui.open({.role = Role::Dialog, .id = sheet_id, .name = title, .rect = place_});
  draw_face(ui);
  paragraph(ui, {inside.x, inside.y - refusal_height, inner_width, refusal_height}, refused,
            {font::small, colour::coral});

  inside.cut_top(space::tiny);
  Rect top = inside.cut_top(size::touch, space::tiny);
  const std::optional<int> written = view.pad.at(cell).points;
  const Rect corner = top.cut_right(size::touch);
  const Rect eraser = written ? top.cut_right(64, space::tiny) : Rect{};
  if (typed_) {
    const Rect field = top.cut_right(ui.canvas().text_width(*typed_, font::heading), space::small);
    label(ui, field, *typed_, {font::heading, refused.empty() ? colour::gold : colour::coral});
  }
  label(ui, top, title, {font::body.bold(), colour::text, Align::Left, Role::Heading, true});
  paragraph(ui, inside.cut_top(note_height), note, {font::small, colour::text_muted});
  const std::optional<int> chosen = draw_keys(ui, inside.cut_top(keys_height), columns, written);
  const bool cleared = written && (button(ui, eraser,
                                          {.id = "value-clear",
                                           .text = tr_in("empty a cell", "Clear"),
                                           .emphasis = Emphasis::Quiet}) ||
                                   (!typed_ && ui.key("Backspace")) ||
                                   ui.key("Delete"));  // keys: not for the player
  const bool closed = button(ui, corner, close_button("values-close"));
  follow_typing(ui, variant);
  follow_arrows(ui, columns);

  // The tap that has moved it to another cell was beside it too.
  const bool dismissed = !std::exchange(just_opened_, false) && ui.tapped_outside(place_);
  if (chosen || cleared || closed || dismissed || ui.key("Escape")) close();
  const bool unchanged = chosen == written || (!cell.line.box() && !written && chosen == 0);
  if (!cleared && (!chosen || unchanged)) return std::nullopt;
  return pad::Move::write(cell, chosen);
}

void ValueSheet::draw_face(Ui& ui) {
  // On a phone it rises from the edge of the screen, which hides its lower corners.
  Rect face = place_;
  if (!ui.is_roomy()) face.height += size::panel_radius;
  ui.canvas().shadow(face, size::panel_radius, space::huge);
  ui.canvas().fill(face, colour::panel, size::panel_radius);
  ui.canvas().outline(face, colour::line, size::panel_radius);
}

std::optional<int> ValueSheet::draw_keys(Ui& ui, Rect area, int columns,
                                         std::optional<int> written) {
  const auto group = row_group(ui, area);
  const int rows = (static_cast<int>(values_.size()) + columns - 1) / columns;
  std::optional<int> chosen;
  for (int index = 0; const int points : values_) {
    Button key{value_key_id(points), concat(points)};
    if (points == written) key.pressed = true;
    if (button(ui, area.cell(index++, columns, rows, space::tiny), key)) chosen = points;
  }
  return chosen;
}

// Enter presses the key that has the focus, so a key has it only while all that was typed spells
// it.
void ValueSheet::follow_typing(Ui& ui, const yahtzee::Variant& variant) {
  constexpr std::size_t longer_than_any_value = 6;
  std::string text = typed_.value_or("");
  const bool entered = !text.empty() && ui.focused() == sheet_id && ui.key("Enter");
  if (const auto character = typed_character(ui)) {
    if (text.size() < longer_than_any_value) text += *character;
  } else if (typed_ && ui.key("Backspace")) {
    if (!text.empty()) text.pop_back();
  } else if (!entered) {
    return;
  }

  const auto begun =
      std::ranges::find_if(values_, [&](int points) { return concat(points).starts_with(text); });
  const bool whole = begun != values_.end() && concat(*begun) == text;
  ui.focus(whole ? value_key_id(*begun) : sheet_id);
  refused_ = entered || begun == values_.end() ? std::optional(text) : std::nullopt;
  if (entered) ui.announce(refusal(variant));
  typed_ = entered ? "" : text;
}

std::string ValueSheet::refusal(const yahtzee::Variant& variant) const {
  if (!refused_) return {};
  // Where only 0 will do, the note says why.
  return values_.size() == 1 ? tr("For now this can hold only 0.")
                             : impossible_points(variant, cell_->line, *refused_).message;
}

void ValueSheet::follow_arrows(Ui& ui, int columns) {
  const auto pressed = [&](std::string_view key) { return ui.key(key) ? 1 : 0; };
  const int step = pressed("ArrowRight") - pressed("ArrowLeft") +
                   columns * (pressed("ArrowDown") - pressed("ArrowUp"));
  if (step == 0) return;
  typed_.reset();
  refused_.reset();
  const auto focused = std::ranges::find_if(
      values_, [&](int points) { return value_key_id(points) == ui.focused(); });
  const std::ptrdiff_t wanted = focused == values_.end() ? 0 : focused - values_.begin() + step;
  const auto index = std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(values_) - 1);
  ui.focus(value_key_id(values_[static_cast<std::size_t>(index)]));
}

}  // namespace chance::ui
