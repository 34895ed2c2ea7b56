// The table's cards, picked up: one hand large enough to play from, with the deck and the pile.
// Which hand is in the address, as #/cards?hand=2.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/deck/entry.hpp"
#include "ui/art/card_art.hpp"
#include "ui/navigation.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/screens/table/deal_dialog.hpp"
#include "ui/screens/table/deck_actions.hpp"
#include "ui/screens/table/hand_layout.hpp"
#include "ui/screens/table/laid_cards.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

using Kind = deck::Move::Kind;

// The strip of a card that the next leaves uncovered is then wide enough to touch.
constexpr float narrowest_card = 68;

class CardsScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { deal_dialog_.close(); }

  void draw(Rect area) override {
    area = area.centred(960, 760);
    draw_heading(cut_top_row(ui(), area));
    const Rect middle = ui().shape() == Shape::Short
                            ? area.cut_left(area.width * 0.36F, ui().gap())
                            : area.cut_top(area.height * 0.31F, ui().gap());
    LaidCards::Places places = draw_middle(middle);
    const Rect actions = area.cut_bottom(size::touch, ui().gap());
    if (state().hand_count() > 1) draw_tabs(area.cut_top(size::touch, ui().gap()), places);
    draw_hand(area, places);
    draw_actions(actions.centred(520, actions.height));
    deal_dialog_.draw();
  }

 private:
  const deck::State& state() const { return app().table().deck(); }

  // From 0.
  int hand() const { return hand_in_view(app()).value_or(0); }

  void draw_heading(Rect row) {
    const auto group = row_group(ui(), row);
    back_link(ui(), row, "");
    const Button undo =
        tool_button("undo", tr("Undo"), Icon::Undo, true).disabled_if(!app().table().can_undo());
    const Rect undo_place = row.cut_right(button_width(ui(), undo));
    page_title(ui(), row, tr("Cards"));
    if (button(ui(), undo_place, undo)) undo_on_deck(ui());
  }

  // The deck and the pile, each over what a press on it does.
  LaidCards::Places draw_middle(Rect area) {
    const auto group = row_group(ui(), area);
    area = area.centred(400, 240);
    const Rect captions =
        area.cut_bottom(2 * font::small.line_height(), std::max(space::small, area.height / 16));
    const auto place = [&](int column) {
      return area.column(column, 2).inset(space::medium, 2).fitted(card_aspect);
    };
    const auto caption = [&](int column, std::string_view action, const std::string& count) {
      const Rect room = captions.column(column, 2, space::tiny);
      draw_label(ui(), room.row(0, 2), action, {font::small.bold(), colour::text, Align::Centre});
      draw_label(ui(), room.row(1, 2), count, {font::small, colour::text_muted, Align::Centre});
    };

    const bool restocks = state().can_restock();
    const std::string draw = restocks ? tr("Shuffle the pile") : tr("Draw a card");
    const std::string left = cards_left_text(state());
    if (cards_.stock_button(place(0), concat(draw, ", ", left)))
      play_on_deck(ui(), restocks ? deck::Move{Kind::Restock} : to_hand(Kind::DealTo));
    caption(0, draw, left);

    const Cards& pile = state().pile;
    const bool pressed =
        ui().add({.role = Role::Button,
                  .id = "pile",
                  .name = pile.empty() ? tr("Turn up a card")
                                       : tr("Take from the pile: {card}", card_name(pile.back())),
                  .rect = place(1)})
            .activated;
    if (pressed) play_on_deck(ui(), pile.empty() ? deck::Move{Kind::Turn} : to_hand(Kind::Take));
    draw_pile(ui().canvas(), place(1), 0);
    caption(1, pile.empty() ? tr("Turn up a card") : tr("Take this card"),
            tr_n("{count} on the pile", "{count} on the pile", pile.size()));
    return {place(0), place(1)};
  }

  deck::Move to_hand(Kind kind) const { return {kind, hand() + 1}; }

  // The other hands' cards are tucked away in their tabs.
  void draw_tabs(Rect row, LaidCards::Places& places) {
    const auto group = row_group(ui(), row, tr("Hands"));
    row = row.centred(150 * static_cast<float>(state().hand_count()), row.height);
    for (int index = 0; index < state().hand_count(); ++index) {
      const Rect tab = row.column(index, state().hand_count(), space::tiny);
      const Cards& cards = state().hands[index];
      const bool shown = index == hand();
      const std::string name = tr("Hand {number}", index + 1);
      const std::string count = tr_n("{count} card", "{count} cards", cards.size());
      const Interaction touch = ui().add({.role = Role::Button,
                                          .id = concat("tab-", index + 1),
                                          .name = concat(name, ", ", count),
                                          .rect = tab,
                                          .pressed = shown});
      draw_control_face(ui().canvas(), tab,
                        touched(shown ? colour::chosen : colour::control, touch));
      const Colour ink = shown ? colour::on_chosen : colour::text;
      const bool worded = tab.width >= 76;
      const Rect text = tab.inset(2, 3);
      draw_label(ui(), text.row(0, 2), worded ? name : concat(index + 1),
                 {font::small.bold(), ink, Align::Centre});
      draw_label(ui(), text.row(1, 2), worded ? count : concat("×", cards.size()),
                 {font::caption, ink, Align::Centre});
      if (touch.activated) ui().act([index](app::App& app) { turn_to_hand(app, index); });
      if (shown) continue;
      for (const Card card : cards)
        places.held.push_back({card, tab.fitted(card_aspect), LaidCard::Lies::OutOfSight});
    }
  }

  void draw_hand(Rect area, LaidCards::Places& places) {
    draw_panel(ui().canvas(), area);
    Rect room = area.inset(ui().gap());
    const Cards& cards = state().hands[hand()];
    const int size = static_cast<int>(cards.size());
    const bool face_down = !state().shows(hand(), hand()) && size > 0;
    if (size > 0 && room.height > 150) {
      draw_label(ui(), room.cut_bottom(font::small.line_height(), space::tiny),
                 face_down ? tr("Let nobody else see.") : tr("Press a card to play it."),
                 {font::small, colour::text_muted, Align::Centre});
    }

    const HandLayout layout(room, 1, size, ui().is_roomy() ? 150 : 110, narrowest_card);
    const Rect fan = layout.cards(0, std::max(size, 1));
    const Point centring = {(room.width - fan.width) / 2, 0};
    {
      const auto scroll =
          ui().scroll("hand", tr("Hand {number}", hand() + 1), room, layout.height());
      places.scrolled = scroll.content.origin() - room.origin();
      const auto group = row_group(ui(), scroll.content);
      for (int position = 0; position < size; ++position) {
        const LaidCard laid{cards[position], layout.card(0, position, size).moved(centring),
                            face_down ? LaidCard::Lies::FaceDown : LaidCard::Lies::FaceUp};
        places.held.push_back(laid);
        if (face_down) continue;
        Node node = card_node(laid, Role::Button);
        node.rect = layout.uncovered(position, size).moved(centring + places.scrolled);
        const Interaction touch = ui().add(std::move(node));
        if (touch.activated) play_on_deck(ui(), {Kind::Play, 0, {laid.card}});
      }
    }
    draw_cards(places, room, layout.height() > room.height);
    cards_.name_poker_hand(hand(), fan.moved(centring + places.scrolled), room);

    const Rect centre = room.centred(240, size::main_action);
    if (size == 0) draw_empty_hand(room, centre);
    // Away from the button that passes the phone on, so that a double tap shows nothing.
    if (face_down &&
        button(ui(), centre, primary_button("show", tr("Show hand {number}", hand() + 1))))
      play_on_deck(ui(), to_hand(Kind::ShowOne));
  }

  // A hand that scrolls stays within its room, and the pile is outside it.
  void draw_cards(const LaidCards::Places& places, Rect room, bool scrolls) {
    ui().canvas().push_clip(scrolls ? room : ui().viewport());
    cards_.draw_held(places);
    ui().canvas().pop_clip();
    cards_.draw_rest(places);
  }

  void draw_empty_hand(Rect room, Rect centre) {
    if (!state().has_cards_out() && app().table().has_last()) {
      last_table_button(ui(), centre, "last-table");
    } else {
      label(ui(), room.centred(room.width, size::main_action), tr("This hand has no cards."),
            {font::body, colour::text_muted, Align::Centre});
    }
  }

  void draw_actions(Rect row) {
    const auto group = row_group(ui(), row);
    const bool to_begin = !state().has_cards_out() && !app().table().has_last();
    const Button deal{.id = "deck-more",
                      .text = tr_in("verb", "Deal…"),
                      .emphasis = to_begin ? Emphasis::Primary : Emphasis::Normal};
    if (button(ui(), row.cut_left(row.width * 0.36F, ui().gap()), deal)) deal_dialog_.open();

    const bool alone = state().hand_count() == 1;
    const auto effect = ui().effect(concat("hand ", hand()));
    const Button pass{.id = "pass",
                      .text = alone ? tr("Turn face down") : tr("Hide and pass on"),
                      .disabled = state().held.empty() || (alone && state().face_down[0])};
    if (!button(ui(), row, pass)) return;
    ui().act([this, next = (hand() + 1) % state().hand_count()](app::App& app) {
      if (const Status hidden = app.table().play({Kind::Hide}, hand()); !hidden)
        return app.notices().tell(hidden.error().message);
      turn_to_hand(app, next);
      ui().sound(app::Sound::Card);
      ui().announce(tr("Hand {number} is face down", next + 1));
    });
  }

  LaidCards cards_{ui(), app()};
  DealDialog deal_dialog_{ui(), app(), DealDialog::Over::Hand};
};

}  // namespace

std::unique_ptr<Screen> make_cards_screen(Ui& ui, const app::App& app) {
  return std::make_unique<CardsScreen>(ui, app);
}

}  // namespace chance::ui
