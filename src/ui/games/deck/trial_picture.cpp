// One trial of the shuffles: the top of the deck after each of them.
#include <algorithm>

#include "base/message.hpp"
#include "games/deck/shuffles.hpp"
#include "ui/art/card_art.hpp"
#include "ui/games/deck/views.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

std::string draw_deck_trial(Ui& ui, Rect area, const Trial& trial) {
  constexpr int shown = 13;
  for (const deck::Shuffle kind : deck::shuffle_kinds) {
    odds::TrialStream luck = trial.luck;  // each shuffle starts from the same
    Cards cards = new_deck();
    shuffle_with(kind, cards, luck);
    int stayed = 0;
    for (int place = 0; place < deck_size; ++place) stayed += cards[place].index() == place ? 1 : 0;

    Rect row = area.row(static_cast<int>(kind), deck::shuffle_kinds.size(), space::tiny);
    label(ui, row.cut_top(font::small.line_height()),
          tr_n("{shuffle}: {count} stayed put", "{shuffle}: {count} stayed put", stayed,
               name_of(kind)),
          {font::small});
    describe(ui, format_cards(std::span(cards).first(shown)));
    for (int place = 0; place < shown; ++place) {
      const float turned = 3 * trial.progress - 2 * static_cast<float>(place) / shown;
      draw_card(ui.canvas(), fan_place(row, place, shown),
                {cards[place], std::clamp(turned, 0.0F, 1.0F), 0, trial.four_colour_deck});
    }
  }
  return tr("The top 13 cards of a new deck after each shuffle.");
}

}  // namespace chance::ui
