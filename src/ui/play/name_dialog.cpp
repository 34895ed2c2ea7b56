// A field, the known names and a button.
#include "ui/play/name_dialog.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/play/people_chips.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void NameDialog::open(std::string name) {
  open_ = true;
  name_ = std::move(name);
  text_ = shown_name(name_);
  fault_.clear();
}

void NameDialog::refuse(Ui& ui, std::string fault) {
  open_ = true;
  fault_ = std::move(fault);
  ui.announce(fault_);
  ui.focus("new-name");
}

std::optional<std::string> NameDialog::draw(Ui& ui, std::string_view title,
                                            std::string_view known_heading,
                                            std::span<const std::string> known) {
  Dialog dialog(ui, {"name-dialog", title, flow_.height(), size::touch}, open_);
  std::optional<std::string> answer;
  flow_.draw(ui, dialog.content(), [&](Rect& room) {
    const FieldChange change =
        text_field(ui, room.cut_top(size::touch, space::small),
                   {.id = "new-name", .name = tr("Name"), .invalid = !fault_.empty()}, text_);
    if (change.edited) {
      name_ = text_;
      fault_.clear();
    }
    if (change.submitted) answer = name_;
    if (!fault_.empty()) flow_paragraph(ui, room, fault_, {font::small, colour::coral});
    if (auto tapped = people_chips(ui, room, known_heading, known)) answer = std::move(tapped);
  });
  if (button(ui, dialog.footer(), primary_button("save-name", tr("Save")))) {
    answer = name_;
  }
  if (!answer) return std::nullopt;

  std::string name(trim(*answer));
  if (const Status named = check_name(name); !named) {
    refuse(ui, named.error().message);
    return std::nullopt;
  }
  open_ = false;
  return name;
}

}  // namespace chance::ui
