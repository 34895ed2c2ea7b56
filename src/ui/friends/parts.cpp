// Names, notes and a pasted link.
#include "ui/friends/parts.hpp"

#include <utility>

#include "app/sharing/link_reader.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void friend_note(Ui& ui, Rect& room, std::string_view text) {
  flow_paragraph(ui, room, text,
                 {.font = ui.is_roomy() ? font::small : font::caption,
                  .colour = colour::text_muted,
                  .may_shorten = true});
}

bool name_button(Ui& ui, Rect rect, std::string id, const std::string& text, bool is_main) {
  const bool pressed = button(ui, rect,
                              {.id = std::move(id),
                               .name = text,
                               .emphasis = is_main ? Emphasis::Primary : Emphasis::Normal});
  draw_label(
      ui, rect.inset(space::small, 0), text,
      {font::body.bold(), is_main ? colour::ink : colour::text, Align::Centre, Role::Text, true});
  return pressed;
}

std::string NameField::fault() const {
  if (trim(text_).empty())
    return tried_ ? tr("Give a name, so that your friend knows who it is.") : "";
  return check_name(trim(text_)).error().message;
}

bool NameField::draw(Ui& ui, Rect& room) {
  flow_caption(ui, room, tr("Your name"));
  const std::string problem = fault();
  const FieldChange change =
      text_field(ui, room.cut_top(size::touch, space::small),
                 {.id = "own-name", .name = tr("Your name"), .invalid = !problem.empty()}, text_);
  if (!problem.empty()) flow_paragraph(ui, room, problem, {font::small, colour::coral});
  return change.submitted;
}

std::string_view NameField::typed() const { return trim(text_); }

std::optional<std::string> NameField::take(Ui& ui) {
  tried_ = true;
  if (fault().empty()) return std::string(trim(text_));
  ui.announce(fault());
  ui.focus("own-name");
  return std::nullopt;
}

bool paste_field(Ui& ui, Rect& room, std::string& text) {
  const char* const name = tr("Paste a friend’s link");
  flow_caption(ui, room, name);
  Rect row = room.cut_top(size::touch, space::small);
  const auto group = row_group(ui, row);
  const Button open{
      .id = "open-link", .text = tr_in("verb", "Open"), .disabled = trim(text).empty()};
  const Rect place = row.cut_right(button_width(ui, open), space::small);
  const bool entered = text_field(ui, row, {"pasted-link", name}, text).submitted;
  if ((!button(ui, place, open) && !entered) || trim(text).empty()) return false;
  ui.act(app::go(app::pasted_route(std::exchange(text, {}))));
  return true;
}

}  // namespace chance::ui
