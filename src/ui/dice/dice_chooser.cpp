// The kinds of dice, their number, and the field that says the same in the notation.
#include "ui/dice/dice_chooser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/dice/any_die_art.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::array kinds_of_dice = std::to_array<dice::Term>(
    {{1, 4}, {1, 6}, {1, 8}, {1, 10}, {1, 12}, {1, 20}, {1, 100}, dice::coins(1)});

bool same_kind(const dice::Term& one, const dice::Term& other) {
  return one.sides == other.sides && one.is_coins() == other.is_coins();
}

bool kind_tile(Ui& ui, Rect rect, const dice::Term& kind, bool chosen) {
  const std::string name = kind.is_coins() ? tr("Coin") : concat('d', kind.sides);
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = concat("kind-", kind.sides),
                                    .name = name,
                                    .rect = rect,
                                    .pressed = chosen});
  draw_control_face(ui.canvas(), rect, chosen ? colour::chosen : touched(colour::control, touch));
  Rect inside = rect.inset(space::tiny);
  draw_label(ui, inside.cut_bottom(18, 2), name,
             {font::small.bold(), chosen ? colour::on_chosen : colour::text, Align::Centre});
  draw_any_die(ui.canvas(), inside.inset(2).fitted(1), kind, {kind.sides});
  return touch.activated;
}

}  // namespace

void DiceChooser::start_from(const dice::Expression& set) {
  set_ = set;
  tapped();
  changed_ = false;
}

dice::Term& DiceChooser::group() {
  return *std::find_if(set_.terms.rbegin(), set_.terms.rend(),
                       [](const dice::Term& term) { return term.count > 0; });
}

// Taps can add more terms than the notation has room for, so they are checked as typing is.
void DiceChooser::tapped() {
  text_ = set_.text();
  changed_ = true;
  read_text();
}

void DiceChooser::read_text() {
  auto reading = dice::read(text_);
  auto* const set = std::get_if<dice::Expression>(&reading);
  if (set == nullptr) {
    mistake_ = std::move(*std::get_if<dice::Mistake>(&reading));
  } else if (set->count() == 0) {
    mistake_ = {0, text_.size(), dice::no_dice.text()};
  } else {
    set_ = std::move(*set);
    mistake_.reset();
  }
}

// Whoever comes for a d20 wants one, and not as many as there were of the dice before.
void DiceChooser::set_kind(dice::Term kind) {
  if (!changed_) set_ = {{kind}};
  kind.count = group().count;
  kind.subtracted = group().subtracted;
  group() = kind;
  tapped();
}

void DiceChooser::set_count(int count) {
  dice::Term& term = group();
  term.count = count;
  if (term.kept() < 1 || term.kept() > count) term = {count, term.sides, {}, 0, term.subtracted};
  if (count == 0) set_.terms.erase(set_.terms.begin() + (&term - set_.terms.data()));
  tapped();
}

bool DiceChooser::draw(Rect& room) {
  kinds(room);
  counts(room);
  return notation(room);
}

void DiceChooser::kinds(Rect& room) {
  const int rows = ui_.shape() == Shape::Short ? 1 : 2;
  const float height = ui_.is_roomy() ? 84 : 68;
  const Rect area = room.cut_top(height * static_cast<float>(rows), space::medium);
  const auto all = row_group(ui_, area, tr("Which dice"));
  const int columns = static_cast<int>(kinds_of_dice.size()) / rows;
  for (int index = 0; const dice::Term& kind : kinds_of_dice) {
    if (kind_tile(ui_, area.cell(index++, columns, rows, space::tiny), kind,
                  same_kind(kind, group())))
      set_kind(kind);
  }
}

void DiceChooser::counts(Rect& room) {
  const int count = group().count;
  const int others = set_.count() - count;
  const int most = dice::most_dice - others;
  const std::array<std::string, 6> few = {"1", "2", "3", "4", "5", "6"};
  if (const auto index = segmented(ui_, room.cut_top(size::touch, space::tiny), "dice-count",
                                   tr("How many"), few, count - 1)) {
    set_count(std::min(*index + 1, most));
  }

  Rect row = room.cut_top(size::touch, space::medium);
  const auto all = row_group(ui_, row);
  const std::string counted = group().is_coins() ? tr_n("{count} coin", "{count} coins", count)
                                                 : tr_n("{count} die", "{count} dice", count);
  const Rect mix_place = row.cut_right(row.width * 0.3F, space::tiny);
  const Rect ten_place = row.cut_right(56, space::tiny);
  if (const auto changed = stepper(
          ui_, row,
          {"dice", counted, tr("Fewer dice"), tr("More dice"), count, others > 0 ? 0 : 1, most})) {
    set_count(*changed);
  }
  if (button(ui_, ten_place,
             {.id = "dice-ten",
              .text = "+10",
              .name = tr("10 more dice"),
              .disabled = count == most})) {
    set_count(std::min(count + 10, most));
  }
  const Button mix{.id = "dice-mix",
                   // Translators: a button with little room, which adds dice of a second kind.
                   .text = tr("Mix in"),
                   .name = tr("Mix in another kind"),
                   .icon = Icon::Plus,
                   .disabled = count == most};
  if (button(ui_, mix_place, mix)) {
    set_.terms.push_back({1, group().sides == 6 ? 4 : 6});
    tapped();
  }
}

bool DiceChooser::notation(Rect& room) {
  const FieldChange change = text_field(
      ui_, room.cut_top(size::touch, space::tiny),
      {.id = "dice-notation", .name = tr("Dice notation"), .invalid = mistake_.has_value()}, text_);
  changed_ = changed_ || change.edited;
  // A mistake is read afresh, so that its words follow the language.
  if (change.edited || mistake_) read_text();
  // It keeps its height, so that the dialog does not jump at every key.
  const Rect note = room.cut_top(3 * wanted_line_height(ui_, font::small));
  if (mistake_) {
    point_at_mistake(note, *mistake_);
    if (change.submitted) ui_.announce(mistake_->message);
  } else {
    paragraph(ui_, note,
              // Translators: the dice are written the same in every language.
              tr("Or type: 4d6kh3 keeps the highest 3, 2d20kl1+5 the lowest plus 5, 3d6! explodes, "
                 "8d10>=7 counts 7 and up."),
              {font::small, colour::text_muted});
  }
  return change.submitted && !mistake_;
}

// The text near the mistake, with the mistake itself marked, and under it the reason.
void DiceChooser::point_at_mistake(Rect note, const dice::Mistake& mistake) {
  constexpr std::size_t shown = 10;
  const std::string_view text = text_;
  std::string_view before = text.substr(0, mistake.start);
  const std::size_t skipped = count_characters(before) - std::min(shown, count_characters(before));
  before.remove_prefix(first_characters(before, skipped).size());
  const std::string fault =
      printable(first_characters(text.substr(mistake.start, mistake.end - mistake.start), shown));

  Canvas& canvas = ui_.canvas();
  const Font font = font::body.bold();
  const Rect line = note.cut_top(font.line_height());
  Point at = {line.x + space::medium, line.centre().y};
  at.x +=
      canvas.text(at, concat(skipped > 0 ? "…" : "", printable(before)), font, colour::text_muted) +
      2;
  const Rect mark = {at.x, line.y + 1, std::max(8.0F, canvas.text_width(fault, font)) + 4,
                     line.height - 2};
  canvas.fill(mark, colour::coral_face, space::tiny);
  canvas.text({at.x + 2, at.y}, fault, font, colour::ink);
  canvas.text({mark.right() + 2, at.y},
              printable(first_characters(text.substr(mistake.end), shown)), font,
              colour::text_muted, std::max(0.0F, line.right() - mark.right() - 2));

  draw_paragraph(ui_, note, mistake.message, {font::small, colour::coral});
  ui_.add({.name = concat(mistake.message, ' ', dice::place_of(mistake, text)), .rect = note});
}

}  // namespace chance::ui
