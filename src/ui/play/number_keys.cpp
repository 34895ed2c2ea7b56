// Laying out the keys, and reading what is typed.
#include "ui/play/number_keys.hpp"

#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr int most_typed = 99'999'999;

Result<int> read_keys(std::string_view typed) {
  if (typed.empty()) return refuse("Type the points first.");
  if (const auto number = parse_grouped(typed, -most_typed, most_typed)) return *number;
  return refuse("{text} is not a number of points.", in_quotes(typed));
}

bool number_key(Ui& ui, Rect rect, std::string id, std::string_view text, std::string name) {
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = std::move(id),
                                    .name = std::move(name),
                                    .rect = rect,
                                    .look = "action"});
  draw_control_face(ui.canvas(), rect, touched(colour::control, touch));
  draw_label(ui, rect.inset(3, 0), text, {font::heading, colour::text, Align::Centre});
  return touch.activated;
}

}  // namespace

std::string NumberKeys::id_of(std::string_view key) const { return concat(id_, '-', key); }

std::string NumberKeys::shown() const {
  const Result<int> typed = read_keys(typed_);
  return with_minus_sign(typed && *typed != 0 ? grouped(*typed) : typed_);
}

bool NumberKeys::draw(Ui& ui, Rect area, const Layout& layout) {
  edited_ = false;
  const auto group = ui.open({.role = Role::Group, .name = tr("Keypad"), .rect = area});
  const Rect side = area.cut_right(area.width * 0.29F, space::tiny);
  digits(ui, area, layout);
  follow_keyboard(ui);

  const auto actions = ui.open({.role = Role::Group, .rect = side, .look = "row"});
  if (number_key(ui, side.row(0, rows, space::tiny), id_of("erase"), "", tr("Delete a digit")))
    erase();
  draw_icon(ui.canvas(), side.row(0, rows, space::tiny).centred(26, 26), Icon::Erase, colour::text);
  const auto effect = ui.effect(layout.purpose);
  Rect enter = side;
  enter.cut_top(side.row(0, rows, space::tiny).height, space::tiny);
  const bool zero = !layout.zero.empty() &&
                    button(ui, enter.cut_top(enter.row(0, 2, space::tiny).height, space::tiny),
                           {id_of("zero"), layout.zero});
  const bool entered = button(ui, enter, primary_button(id_of("enter"), layout.enter));
  if (edited_) entered_.reset();
  if (!zero && !entered) return false;
  entered_ = zero ? "0" : typed_;
  typed_.clear();
  return true;
}

void NumberKeys::digits(Ui& ui, Rect area, const Layout& layout) {
  constexpr int columns = 4;
  const std::array<std::string_view, 12> keys = {
      "1", "2", "3", layout.in_fifties ? "50" : "-", "4", "5", "6", "00", "7", "8", "9", "0"};
  for (int row = 0; row < rows; ++row) {
    const Rect strip = area.row(row, rows, space::tiny);
    const auto group = ui.open({.role = Role::Group, .rect = strip, .look = "row"});
    for (int column = 0; column < columns; ++column) {
      const std::string_view key = keys[row * columns + column];
      const bool sign = key == "-";
      if (number_key(ui, strip.column(column, columns, space::tiny), id_of(sign ? "sign" : key),
                     sign ? "+/−" : key, sign ? tr("Change the sign") : std::string(key))) {
        type(key);
      }
    }
  }
}

// Points and letters are taken too, and refused later, or "1.5" would be written as 15.
void NumberKeys::follow_keyboard(Ui& ui) {
  const bool by_tap = edited_;
  for (const char character : std::string_view("0123456789-+*/.,")) {
    if (ui.key({&character, 1})) type({&character, 1});
  }
  if (const auto letter = ui.letter()) type({&*letter, 1});
  if (ui.key("Backspace")) erase();
  // Enter presses whatever has the focus.
  if (edited_ && !by_tap) ui.focus(id_of("enter"));
  if (edited_) ui.motion().redraw();
}

void NumberKeys::type(std::string_view text) {
  constexpr std::size_t longest = 8;
  edited_ = true;
  if (text == "-") {
    typed_ = typed_.starts_with('-') ? typed_.substr(1) : '-' + typed_;
  } else if (typed_.size() < longest) {
    typed_ += text.substr(0, longest - typed_.size());
  }
}

void NumberKeys::erase() {
  edited_ = true;
  if (!typed_.empty()) typed_.pop_back();
}

std::optional<Result<int>> NumberKeys::entry() const {
  return entered_ ? std::optional(read_keys(*entered_)) : std::nullopt;
}

}  // namespace chance::ui
