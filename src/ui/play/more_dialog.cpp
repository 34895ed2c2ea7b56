// The list of a game's lesser actions.
#include "ui/play/more_dialog.hpp"

#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {

void MoreDialog::close() {
  open_ = false;
  share_.close();
  dice_check_.close();
}

void MoreDialog::draw(const Match& match, std::span<const MoreAction> own) {
  if (!open_) {
    share_.draw(match);
    dice_check_.draw(match);
    return;
  }
  Dialog dialog(ui(), {"more-dialog", tr("More"), flow_.height() - space::small}, open_);
  flow_.draw(ui(), dialog.content(), [&](Rect& room) { list(room, match, own); });
}

void MoreDialog::list(Rect& room, const Match& match, std::span<const MoreAction> own) {
  const auto chosen = [&](const char* id, const char* text, Icon icon) {
    const bool pressed = button(ui(), room.cut_top(size::touch, space::small),
                                {.id = id, .text = text, .icon = icon});
    if (pressed) open_ = false;
    return pressed;
  };
  for (const MoreAction& action : own) {
    if (chosen(action.id, action.text, action.icon)) action.act();
  }
  const Record& record = match.record();
  if (!match.rules().info.only_keeps_score &&
      chosen("to-dice-check", tr("Check the dice"), Icon::Shield))
    dice_check_.open();
  if (chosen("to-share", tr("Share"), Icon::Share)) share_.open();
  if (chosen("to-replay", tr_in("noun", "Replay"), Icon::Play))
    ui().act(app::go(app::route_to(app::replay_page, record.id)));
  if (find_experiment(record.game) && chosen("to-odds", tr("See the odds"), Icon::Odds)) {
    ui().act(app::go({"odds", {{"experiment", record.game}}}));
  }
}

}  // namespace chance::ui
