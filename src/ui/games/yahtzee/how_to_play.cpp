// Drawing the examples. The variant scores each one, so they cannot disagree with the rules.
#include "ui/games/yahtzee/how_to_play.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/rules/scoring.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// A die that adds nothing is faint.
void draw_example(Ui& ui, Rect row, const yahtzee::BoxRule& line, Message name, float pitch) {
  const Dice& dice = line.example;
  const int points = line.score(frequencies(dice));
  const std::string faces = format_faces(dice, ", ");
  ui.add({.role = Role::ListItem,
          .name = line.worth.empty() ? tr("{box}: {dice} scores {points}.", name, faces, points)
                                     : tr("{box}: {dice} scores {points}. {worth}.", name, faces,
                                          points, line.worth),
          .rect = row});
  draw_label(ui, row.cut_right(28, space::small), concat(points),
             {font::body.bold(), colour::gold, Align::Right});
  Rect places = row.cut_right(dice_count * pitch, space::tiny);
  for (const Face face : dice) {
    Frequencies others = frequencies(dice);
    --others[face - 1U];
    draw_die(ui.canvas(), places.cut_left(pitch).inset(2).fitted(1),
             {.face = face, .opacity = line.score(others) == points ? 0.35F : 1});
  }
  if (!line.worth.empty()) {
    row = row.centred(row.width,
                      wanted_line_height(ui, font::small) + wanted_line_height(ui, font::caption));
    draw_label(
        ui,
        row.cut_bottom(row.height * font::caption.size / (font::small.size + font::caption.size)),
        line.worth, {font::caption, colour::text_muted});
  }
  draw_label(ui, row, name, {font::small.bold()});
}

void draw_examples(Ui& ui, Rect& room, const yahtzee::Variant& variant,
                   std::span<const yahtzee::BoxRule> lines, float row_height) {
  row_height *= ui.text_scale();
  Rect rows = room.cut_top(row_height * static_cast<float>(lines.size()), space::small);
  rows.cut_right(space::small);  // for the scroll bar
  const auto list = ui.open({.role = Role::List, .rect = rows});
  // The dice give way to the words.
  float words = 0;
  for (const yahtzee::BoxRule& line : variant.card)
    words = std::max(words, wanted_width(ui, line.worth, font::caption));
  const float pitch = std::clamp((rows.width - words - 40) / dice_count, 22.0F, 30.0F);
  for (const yahtzee::BoxRule& line : lines)
    draw_example(ui, rows.cut_top(row_height), line, variant.box_name(line.box), pitch);
}

}  // namespace

void five_dice_help(Ui& ui, Rect& room, const yahtzee::Variant& variant) {
  const auto heading = [&](std::string_view text) {
    flow_paragraph(ui, room, text, {font::body.bold(), colour::mint, Align::Left, Role::Heading},
                   space::tiny);
  };
  const auto say = [&](std::string_view text) {
    flow_paragraph(ui, room, text, {font::small}, space::medium);
  };
  say(tr(
      "Roll up to three times, tapping dice to keep them. Then fill one box, even if it scores 0. "
      "The highest total wins."));
  heading(tr("Count one face"));
  draw_examples(ui, room, variant, variant.upper_section(), 32);
  say(tr("Make {target} here, which is three of each, for a bonus of {bonus}.",
         yahtzee::upper_target, variant.upper_bonus));
  heading(tr("Make a pattern"));
  draw_examples(ui, room, variant, variant.lower_section(), 42);
  if (!variant.footnote.empty()) say(variant.footnote);
  if (variant.has_extra_yahtzees()) {
    // Translators: {box} is Yahtzee or Kniffel, rolled once more.
    heading(tr("Another {box}", variant.name));
    say(variant.extra_bonus > 0 ? concat(variant.explanation, ' ',
                                         tr("The bonus needs 50 in your {box} box.", variant.name))
                                : variant.explanation.text());
  }
  heading(tr("Undo and hints"));
  say(
      tr("Undo is free until the next roll. A hint, or an undo after that, marks the game as "
         "assisted."));
  if (!ui.is_roomy()) return;
  heading(tr_in("keyboard", "Keys"));
  say(tr(
      "R rolls, 1 to 5 keep a die, the arrows choose a box and Enter scores it. With real dice, 1 "
      "to 6 enter them and Backspace takes one back."));
}

}  // namespace chance::ui
