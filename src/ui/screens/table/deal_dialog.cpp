// Laying out the ways to deal.
#include "ui/screens/table/deal_dialog.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/screens/table/deck_actions.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void DealDialog::draw() {
  if (!open_) return;
  constexpr float row_height = size::touch + space::small;
  constexpr float choices_height = 3 * size::touch;
  const std::string_view tip = tr(
      "With several hands, the deck deals to each in turn. Press a hand’s number to deal to it.");
  const float first_height = over_ == Over::Hand
                                 ? size::touch
                                 : paragraph_height(ui(), dialog_width(ui()), tip, font::small);
  const bool has_last = app().table().has_last();
  const float height =
      first_height + space::small + (has_last ? 3 : 2) * row_height + choices_height;
  Dialog dialog(ui(), {"deck-dialog", tr("Deal and sort"), height}, open_);
  Rect& room = dialog.content();
  const Rect first = room.cut_top(first_height, space::small);
  if (over_ == Over::Hand) {
    hands_stepper(ui(), first, state());
  } else {
    paragraph(ui(), first, tip, {font::small, colour::text_muted});
  }
  draw_deal(room.cut_top(size::touch, space::small));
  draw_tools(room.cut_top(size::touch, space::small));
  draw_choices(room.cut_top(choices_height, space::small));
  if (has_last && last_table_button(ui(), room.cut_top(size::touch), "deck-dialog-last")) close();
}

void DealDialog::draw_deal(Rect row) {
  const int most = state().cards_left() / state().hand_count();
  const int count = std::clamp(cards_each_, 1, std::max(1, most));
  cards_each_ = stepper(ui(), row.column(0, 2, space::small),
                        {"each", tr_n("{count} card", "{count} cards", count), tr("Fewer cards"),
                         tr("More cards"), count, 1, most})
                    .value_or(cards_each_);
  if (button(ui(), row.column(1, 2, space::small),
             primary_button("deal-each", tr_n("Deal {count} each", "Deal {count} each", count))
                 .disabled_if(most == 0))) {
    finish_with({deck::Move::Kind::DealEach, count});
  }
}

void DealDialog::draw_tools(Rect row) {
  const Button sort{
      .id = "deck-dialog-sort", .text = tr("Sort"), .disabled = state().held.size() < 2};
  if (button(ui(), row.column(0, 2, space::small), sort)) finish_with({deck::Move::Kind::Sort});
  const Rect second = row.column(1, 2, space::small);
  if (over_ == Over::Hand) {
    if (button(ui(), second, {"deck-dialog-shuffle", tr_in("verb", "Shuffle")}))
      play_on_deck(ui(), {deck::Move::Kind::Shuffle});
  } else if (button(ui(), second, {"deck-dialog-play", tr("Play the cards")})) {
    pick_up_hand(ui(), 0);
  }
}

void DealDialog::draw_choices(Rect rows) {
  using enum deck::Move::Kind;
  const bool hidden = state().is_secret();
  const bool short_pack = state().pack.size == Pack::short_size;
  const bool jokers = state().pack.jokers > 0;
  if (toggle(ui(), rows.row(0, 3), "face-down", tr("Hands face down"), hidden))
    play_on_deck(ui(), {hidden ? Show : Hide});
  if (toggle(ui(), rows.row(1, 3), "jokers", tr("Two jokers"), jokers))
    play_on_deck(ui(), {Jokers, jokers ? 0 : Pack::most_jokers});
  if (toggle(ui(), rows.row(2, 3), "short-pack", tr("32 cards, from 7 to Ace"), short_pack))
    play_on_deck(ui(), {Size, short_pack ? deck_size : Pack::short_size});
}

void DealDialog::finish_with(const deck::Move& move) {
  play_on_deck(ui(), move);
  close();
}

void hands_stepper(Ui& ui, Rect rect, const deck::State& state) {
  const int count = state.hand_count();
  const auto changed = stepper(ui, rect,
                               {"hand-count", hands_count(count), tr("Fewer hands"),
                                tr("More hands"), count, 1, deck::most_hands});
  if (changed) play_on_deck(ui, {deck::Move::Kind::Hands, *changed});
}

}  // namespace chance::ui
