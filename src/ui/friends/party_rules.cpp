// The button, and the dialog that it opens.
#include "ui/friends/party_rules.hpp"

#include "base/message.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {

bool has_house_rules(const app::Party& party) {
  return find_views(party.rules->info.id)->make_house_rules != nullptr;
}

void PartyRules::offer(Ui& ui, Rect& room, const app::Party& party) {
  if (!has_house_rules(party)) return;
  view_ = find_views(party.rules->info.id)->make_house_rules(ui);
  options_ = party.options;
  if (further_button(ui, room.cut_top(size::touch, space::small), tr("House rules"),
                     view_->brief(options_))) {
    open_ = true;
  }
}

void PartyRules::draw_dialog(Ui& ui) {
  if (!open_) return;
  Dialog dialog(ui, {"party-rules", tr("House rules"), flow_.height()}, open_);
  flow_.draw(ui, dialog.content(), [this](Rect& room) { view_->explain(room, options_); });
}

}  // namespace chance::ui
