// Laying out, naming and marking the dice of a throw.
#include "ui/dice/throw_view.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/dice.hpp"
#include "ui/art/pen.hpp"
#include "ui/dice/any_die_art.hpp"
#include "ui/widgets/held_die.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

using Worth = dice::Die::Worth;

constexpr float least_die_room = 27;
constexpr float most_die_room = 168;

// A die that is drawn. Each explosion adds one, after the die that exploded.
struct LyingDie {
  const dice::Term* term;
  int place;
  int face;
  Worth worth = Worth::Face;
  bool exploded = false;
  bool added = false;
};

std::vector<LyingDie> lying_dice(const ThrowView& view) {
  std::vector<LyingDie> all;
  for (int place = 0; const dice::Term& term : view.set.terms) {
    for (const int end = place + term.count; place < end; ++place) {
      const dice::Die die =
          view.thrown != nullptr ? view.thrown->dice[place] : dice::Die{0, term.sides};
      const int explosions = dice::explosions(die.value, term.sides);
      for (int time = 0; time <= explosions; ++time) {
        const int face = std::min(die.value - time * term.sides, term.sides);
        all.push_back({&term, place, face, die.worth, time < explosions, time > 0});
      }
    }
  }
  return all;
}

std::string lying_die_name(const LyingDie& die, bool thrown) {
  const int number = die.place + 1;
  if (!thrown) return die_name(die.place, 0);
  if (die.term->is_coins()) return tr("Coin {number}: {side}", number, coin_side(die.face));
  std::string name = die_name(die.place, die.face);
  if (die.added) name = tr("Added to die {number}: {face}", number, die.face);
  if (die.term->sides != face_count) name += concat(" · d", die.term->sides);
  if (die.exploded) name += concat(" · ", tr_in("a die", "exploded"));
  if (die.worth == Worth::Dropped) name += concat(" · ", tr_in("a die", "dropped"));
  if (die.worth == Worth::Success) name += concat(" · ", tr_in("a die", "a success"));
  if (die.term->subtracted) name += concat(" · ", tr_in("a die", "subtracted"));
  return name;
}

// The plain view shows pips where they say it all, and otherwise the name.
std::string lying_die_look(const LyingDie& die) {
  const bool plain = die.term->sides == face_count && die.term->rule == dice::Term::Rule::Sum &&
                     !die.term->subtracted;
  return plain ? die_look(die.face) : "card";
}

void draw_burst(const Pen& pen) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    pen.turned(2 * pi * static_cast<float>(ray) / rays)
        .fill("M0-66 13-34 0-20Y", colour::gold_mark);
  }
}

// In the top right corner.
void draw_tag(Canvas& canvas, Rect place, std::string_view sign, Colour face, float opacity) {
  const float radius = std::clamp(place.width * 0.18F, 5.5F, 14.0F);
  const Pen pen =
      Pen(canvas, {place.right() - radius / 2, place.y + radius / 2}, radius / 10).faded(opacity);
  pen.fill("O0 0 11", colour::ink);
  pen.fill("O0 0 10", face);
  pen.stroke(sign, 2.6F, colour::ink);
}

// What became of it shows only as it comes to rest.
void draw_lying_die(Canvas& canvas, Rect place, const LyingDie& die, AnyDieLook look,
                    float settled) {
  const Pen pen = Pen(canvas, place.centre(), place.width / 100).faded(settled);
  const bool counted = die.term->rule == dice::Term::Rule::Count && !die.term->is_coins();
  const bool left_out = die.worth == Worth::Dropped || (counted && die.worth == Worth::Failure);
  if (die.exploded) draw_burst(pen);
  if (left_out) look.opacity = 1 - 0.45F * settled;
  draw_any_die(canvas,
               die.exploded || left_out ? place.inset(place.width * 0.07F * settled) : place,
               *die.term, look);

  if (die.worth == Worth::Dropped) {
    draw_tag(canvas, place, "M-4-4 4 4M4-4-4 4", colour::coral_face, settled);
  } else if (counted && die.worth == Worth::Success) {
    draw_tag(canvas, place, "M-5 .5-1.5 4 5-3.5", colour::mint_face, settled);
  } else if (die.term->subtracted) {
    draw_tag(canvas, place, "M-5 0 5 0", colour::blue_face, 1);
  } else if (die.added) {
    draw_tag(canvas, place, "M-5 0 5 0M0-5 0 5", colour::blue_face, settled);
  }
}

// Returns whether it has just been pressed.
bool lying_die(Ui& ui, Rect place, const LyingDie& die, const ThrowView& view, int index) {
  const auto among = [&die](const dice::Held* dice) {
    return dice != nullptr && dice::held_value(*dice, die.place) > 0;
  };
  const bool held = among(view.held);
  const std::string face =
      die.term->is_coins() ? std::string(coin_side(die.face)) : concat(die.face);
  const bool pressed =
      held_die(ui, place,
               {die.place, lying_die_name(die, view.thrown != nullptr), face, lying_die_look(die),
                view.held != nullptr && !die.added ? std::optional(held) : std::nullopt});

  const bool still = held || among(view.lying) || view.thrown == nullptr;
  const float tumble = still ? 1 : view.tumble;
  // An added die sets off once the others are well on their way.
  const float own_tumble = die.added ? (tumble - 0.35F) / 0.65F : tumble;
  if (own_tumble >= 0) {
    const int variant = still ? 0 : view.variant * dice::most_dice + index + 1;
    draw_lying_die(ui.canvas(), place, die, {die.face, own_tumble, variant},
                   result_opacity(tumble));
  }
  if (held && !die.added) draw_padlock(ui.canvas(), place);
  return pressed;
}

}  // namespace

std::string_view coin_side(int face) { return face == 2 ? tr("Heads") : tr("Tails"); }

std::optional<std::size_t> throw_view(Ui& ui, Rect area, const ThrowView& view) {
  const std::vector<LyingDie> dice = lying_dice(view);
  const int count = static_cast<int>(dice.size());
  const float columns = std::max(1.0F, std::floor(area.width / least_die_room));
  const float rows = std::ceil(static_cast<float>(count) / columns);
  std::optional<Ui::Scope> scroll;
  if (rows * least_die_room > area.height) {
    area = scroll.emplace(ui.scroll("dice", tr("Dice"), area, rows * area.width / columns)).content;
  }

  const auto group = row_group(ui, area);
  const Squares squares(area, count, most_die_room);
  std::optional<std::size_t> pressed;
  for (int index = 0; index < count; ++index) {
    if (lying_die(ui, squares.at(index), dice[index], view, index)) pressed = dice[index].place;
  }
  return pressed;
}

}  // namespace chance::ui
