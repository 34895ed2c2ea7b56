// A battle's cards stay on the table until the next one begins, so the won pile is shown without
// them. As it begins, they slide onto that pile while the new cards are laid one by one.
#include "ui/games/war/battlefield.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/card_art.hpp"
#include "ui/play/board.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float count_height = 22;
constexpr float pile_depth = 1.0F / 12;  // of a card's width, to the right and below

// One player's part of the table. Player 1 sits at the bottom.
class Lane {
 public:
  Lane(Rect area, int seat) {
    constexpr float tallest_card = 220;
    constexpr float least_cards_across = 4.2F;
    const float height = std::min({area.height / 2 - count_height - space::tiny, tallest_card,
                                   area.width / least_cards_across / card_aspect});
    Rect lane = area.centred(area.width, 2 * (height + count_height + space::tiny))
                    .row(duel::other(seat), duel::seats, space::small);
    counts_ = seat == 0 ? lane.cut_bottom(count_height) : lane.cut_top(count_height);
    lane.cut_bottom(lane.height * card_aspect * pile_depth);
    card_width_ = lane.height * card_aspect;
    // A small pile's count is wider than the pile.
    lane = lane.inset(std::clamp((64 - card_width_) / 2, 0.0F, space::medium), 0);
    lane.cut_right(card_width_ * pile_depth);
    draw_pile = lane.cut_left(card_width_, card_width_ / 4);
    won_pile = lane.cut_right(card_width_, card_width_ / 4);
    middle_ = lane;
  }

  // Cards that are face down show only an edge, which leaves the room to those that count.
  Rect place(const war::Side& side, int index) const {
    const auto share = [&](int cards) {
      float widths = 0;
      for (int card = 0; card < cards; ++card) widths += side.is_face_up(card) ? 0.62F : 0.2F;
      return widths;
    };
    const float spread = share(side.laid.size() - 1);
    const float unit =
        spread > 0 ? std::min(card_width_, (middle_.width - card_width_) / spread) : 0;
    const Rect fan = middle_.centred(card_width_ + spread * unit, middle_.height);
    return {fan.x + share(index) * unit, fan.y, card_width_, fan.height};
  }

  Rect middle() const { return middle_; }
  Rect name_place() const { return {middle_.x, counts_.y, middle_.width, counts_.height}; }
  Rect count_of(Rect pile) const {
    return {pile.x - space::medium, counts_.y, pile.width + 2 * space::medium, counts_.height};
  }

  Rect draw_pile;
  Rect won_pile;

 private:
  Rect counts_;
  Rect middle_;
  float card_width_ = 0;
};

// The won pile, less what still lies on the table.
int won_count(const war::State& state, int seat) {
  const war::Side& side = state.side(seat);
  if (state.phase == war::Phase::Shuffling) return side.won.size();
  if (!state.taker) return side.won.size() - side.laid.size();
  return side.won.size() - (state.taker == seat ? cards_on_table(state) : 0);
}

void draw_count(Ui& ui, Rect place, std::string_view text) {
  draw_label(ui, place, text, {font::small, colour::text_muted, Align::Centre});
}

bool draw_piles(Ui& ui, const Lane& lane, const Battlefield& field, int seat) {
  const std::string& name = field.names[static_cast<std::size_t>(seat)];
  const int to_draw = field.state.side(seat).draw.size();
  const int won = won_count(field.state, seat);
  const Interaction touch =
      ui.add({.role = Role::Button,
              .id = concat("draw-pile-", seat),
              .name = tr_n("Draw pile of {name}, {count} card",
                           "Draw pile of {name}, {count} cards", to_draw, name),
              .rect = lane.draw_pile,
              .disabled = field.state.phase != war::Phase::Ready});
  ui.add({.role = Role::Image,
          .name = tr_n("Won pile of {name}, {count} card", "Won pile of {name}, {count} cards", won,
                       name),
          .rect = lane.won_pile});
  draw_pile(ui.canvas(), lane.draw_pile, to_draw);
  draw_pile(ui.canvas(), lane.won_pile, won);
  draw_label(ui, lane.name_place(), name,
             {font::small.bold(), seat_text(seat), Align::Centre, Role::Text, true});
  // Translators: under the pile that is drawn from, with room for about 10 letters.
  draw_count(ui, lane.count_of(lane.draw_pile), tr("Draw {cards}", to_draw));
  // Translators: under the pile of won cards, with room for about 10 letters.
  draw_count(ui, lane.count_of(lane.won_pile), tr("Won {cards}", won));
  return touch.activated;
}

// How far one of a row of steps has come, when they overlap by half.
float step_progress(float progress, int step, int steps) {
  const float reached = progress * static_cast<float>(steps + 1) - static_cast<float>(step);
  return std::clamp(reached / 2, 0.0F, 1.0F);
}

void draw_gathering(Canvas& canvas, Rect area, const Battlefield& field, int seat, float progress) {
  if (!field.before.taker || progress >= 1) return;
  const Lane lane(area, seat);
  const Rect pile = Lane(area, *field.before.taker).won_pile;
  const war::Side& side = field.before.side(seat);
  for (int index = 0; const Card card : side.laid.cards()) {
    draw_card(canvas, mix(lane.place(side, index), pile, ease_out(progress)),
              {card, side.is_face_up(index) ? 1 - progress : 0, 0, field.four_colour});
    ++index;
  }
}

void draw_laid(Ui& ui, const Lane& lane, const Battlefield& field, int seat, int steps) {
  const war::Side& side = field.state.side(seat);
  if (side.laid.empty()) {
    draw_pile(ui.canvas(), lane.place(side, 0), 0);
    return;
  }
  ui.add({.role = Role::Image,
          .name = tr("{name} laid {cards}", field.names[static_cast<std::size_t>(seat)],
                     laid_in_words(side)),
          .rect = lane.middle()});
  for (int index = 0; const Card card : side.laid.cards()) {
    const float arrived = step_progress(field.progress, index, steps);
    if (arrived <= 0) break;
    draw_card(ui.canvas(), mix(lane.draw_pile, lane.place(side, index), ease_out(arrived)),
              {card, side.is_face_up(index) ? arrived : 0, 0, field.four_colour});
    ++index;
  }
}

// Rings the card that took the battle, and says how many it took.
void mark_taker(Canvas& canvas, const Lane& lane, const war::State& state, int seat) {
  const Rect card = lane.place(state.side(seat), state.side(seat).laid.size() - 1);
  canvas.outline(card.inset(-space::tiny), seat_colour(seat), card.width * 0.08F + space::tiny,
                 2.5F);
  const Rect badge = Rect::around(lane.won_pile.centre(), size::touch, space::huge + space::tiny);
  canvas.fill(badge, seat_face(seat), badge.height / 2);
  canvas.centred_text(badge.centre(), concat('+', cards_on_table(state)), font::body.bold(),
                      colour::ink);
}

}  // namespace

int cards_on_table(const war::State& state) {
  return state.side(0).laid.size() + state.side(1).laid.size();
}

bool draw_battlefield(Ui& ui, Rect area, const Battlefield& field) {
  const war::State& state = field.state;
  const int steps = std::max(state.side(0).laid.size(), state.side(1).laid.size());
  bool tapped = false;
  for (const int seat : {1, 0}) tapped = draw_piles(ui, Lane(area, seat), field, seat) || tapped;
  for (const int seat : {1, 0}) {
    draw_gathering(ui.canvas(), area, field, seat, step_progress(field.progress, 0, steps));
  }
  for (const int seat : {1, 0}) draw_laid(ui, Lane(area, seat), field, seat, steps);
  if (state.taker && field.progress >= 1) {
    mark_taker(ui.canvas(), Lane(area, *state.taker), state, *state.taker);
  }
  return tapped;
}

std::string laid_in_words(const war::Side& side) {
  std::vector<std::string> parts;
  int down = 0;
  for (int index = 0; const Card card : side.laid.cards()) {
    if (!side.is_face_up(index++)) {
      ++down;
      continue;
    }
    // Translators: cards laid face down, in a list of cards.
    if (down > 0) parts.push_back(tr_n("{count} down", "{count} down", std::exchange(down, 0)));
    parts.push_back(card_name(card));
  }
  return join(parts, ", ");
}

}  // namespace chance::ui
