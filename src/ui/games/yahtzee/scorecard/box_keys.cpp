// The arrow keys on the scorecard.
#include "ui/games/yahtzee/scorecard/box_keys.hpp"

#include <cstdlib>

#include "ui/games/yahtzee/scorecard/painter.hpp"

namespace chance::ui {
namespace {

using yahtzee::Box;
using yahtzee::BoxSet;

// The boxes of a card, by their place on it from the top down.
struct CardOrder {
  std::span<const yahtzee::BoxRule> card;
  BoxSet allowed;  // never empty

  int size() const { return static_cast<int>(card.size()); }
  Box box_at(int place) const { return card[static_cast<std::size_t>(place)].box; }

  int next_allowed(int from, int step) const {
    do {
      from = (from + step + size()) % size();
    } while (!allowed.contains(box_at(from)));
    return from;
  }

  // To the row of `from`, and in one section if it has any box that is allowed.
  int nearest(int from, BoxSet section) const {
    const BoxSet candidates = (allowed & section).empty() ? allowed : allowed & section;
    const auto row_of = [](int place) { return place < face_count ? place : place - face_count; };
    const auto distance = [&](int place) { return std::abs(row_of(place) - row_of(from)); };
    int best = -1;
    for (int place = 0; place < size(); ++place) {
      if (!candidates.contains(box_at(place))) continue;
      if (best < 0 || distance(place) < distance(best)) best = place;
    }
    return best;
  }
};

}  // namespace

bool read_arrow_keys(Ui& ui, const yahtzee::Situation& situation) {
  const yahtzee::Variant& variant = variant_of(situation.rules);
  const CardOrder order{
      variant.card,
      placing(situation.rules, situation.standing, frequencies(situation.dice)).boxes};
  std::optional<int> focused;
  for (int place = 0; place < order.size(); ++place) {
    if (ui.focused() == box_node_id(order.box_at(place))) focused = place;
  }
  const int from = focused.value_or(0);

  std::optional<int> target;
  if (ui.key("ArrowDown")) target = order.next_allowed(focused.value_or(-1), 1);
  if (ui.key("ArrowUp")) target = order.next_allowed(from, -1);
  if (ui.key("ArrowLeft")) target = order.nearest(from, yahtzee::upper_boxes);
  if (ui.key("ArrowRight")) target = order.nearest(from, variant.boxes - yahtzee::upper_boxes);
  if (target) ui.focus(box_node_id(order.box_at(*target)));
  return target.has_value();
}

}  // namespace chance::ui
