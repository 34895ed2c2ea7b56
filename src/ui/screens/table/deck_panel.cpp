// Dealing from the table's deck.
#include "ui/screens/table/deck_panel.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "games/deck/entry.hpp"
#include "ui/screens/table/deck_actions.hpp"
#include "ui/screens/table/odds_link.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {

void DeckPanel::draw(Rect area) {
  {
    auto deck =
        panel(ui(), area, tr("Deck"),
              state().cards_left() > 0 ? cards_left_text(state()) : tr("The deck is empty"));
    Rect& room = deck.content;
    const Rect control_row = room.cut_bottom(size::touch, ui().gap());
    hands_.draw(room);
    controls(control_row);
    odds_link(ui(), area, tr("Deck"), deck_odds_link);
  }
  deal_dialog_.draw();
}

void DeckPanel::controls(Rect row) {
  const auto group = row_group(ui(), row);
  const bool wide = row.width >= 520;
  const float gap = row.width >= 320 ? space::small : space::tiny;
  const Rect stepper_place = row.cut_right(wide ? 152 : 124, gap);

  const Button shuffle{
      .id = "shuffle",
      .text = tr_in("verb", "Shuffle"),
      .emphasis = state().cards_left() == 0 ? Emphasis::Primary : Emphasis::Normal};
  const Button undo{.id = "undo",
                    .text = wide ? tr("Undo") : "",
                    .name = tr("Undo"),
                    .icon = wide ? Icon::None : Icon::Undo,
                    .disabled = !app().table().can_undo()};
  const Button more{.id = "deck-more",
                    .text = wide ? tr_in("verb", "Deal…") : "",
                    .name = wide ? "" : tr("More"),
                    .icon = wide ? Icon::None : Icon::More};
  const float shuffle_width =
      std::min(button_width(ui(), shuffle), row.width - 2 * (size::touch + gap));

  if (button(ui(), row.cut_left(shuffle_width, gap), shuffle))
    play_on_deck(ui(), {deck::Move::Kind::Shuffle});
  if (wide && button(ui(), row.cut_left(64, gap),
                     {.id = "sort", .text = tr("Sort"), .disabled = state().held.size() < 2}))
    play_on_deck(ui(), {deck::Move::Kind::Sort});
  if (button(ui(), row.cut_left(button_width(ui(), undo), gap), undo)) undo_on_deck(ui());
  if (button(ui(), row.cut_left(button_width(ui(), more), gap), more)) deal_dialog_.open();
  hands_stepper(ui(), stepper_place, state());
}

}  // namespace chance::ui
