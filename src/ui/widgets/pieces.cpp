// Placing dice, and drawing players.
#include "ui/widgets/pieces.hpp"

#include <algorithm>
#include <array>

#include "app/friends/party.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "core/short_names.hpp"
#include "games/dice/dice.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::array badge_colours = {colour::mint_face,
                                      colour::blue_face,
                                      colour::coral_face,
                                      mix(colour::gold_face, colour::paper, 0.35F),
                                      mix(colour::blue_face, colour::red, 0.25F),
                                      colour::paper_line};

void draw_chip_content(Ui& ui, Rect rect, const PlayerChip& chip, Colour ink) {
  const Canvas& canvas = ui.canvas();
  const bool tall = rect.height >= size::touch;
  const bool two_lines = rect.height >= 34 && rect.width < (chip.place.empty() ? 150 : 190);
  const Font name_font =
      two_lines ? (tall ? font::small : font::caption) : (tall ? font::body : font::small);
  const Font figure_font = tall ? font::heading : (two_lines ? font::small : font::body).bold();
  const Font place_font = (two_lines ? font::caption : font::small).bold();
  const float place_width = canvas.text_width(chip.place, place_font);

  // Larger text needs the badge's room, in a chip as narrow as half a phone.
  const bool crowded = !two_lines && rect.width < 150 * ui.text_scale() && ui.text_scale() > 1;

  Rect figure;
  if (!two_lines) {
    if (!chip.place.empty())
      draw_label(ui, rect.cut_left(std::max(36.0F, place_width), space::tiny), chip.place,
                 {place_font, ink});
    // The figure grows into what the name, at its usual size, leaves.
    const float left = rect.width - canvas.text_width(chip.player.name, name_font) - size::touch;
    figure = rect.cut_right(std::clamp(left, canvas.text_width(chip.figure, figure_font),
                                       wanted_width(ui, chip.figure, figure_font)),
                            ui.text_scale() > 1 ? space::medium : space::tiny);
  }
  // The badge gives way where that lets the name be whole.
  const float badge = std::clamp(rect.height - 12, 26.0F, 32.0F);
  const float spare = rect.width - canvas.text_width(chip.player.name, font::caption);
  const bool badged = rect.height >= 28 && rect.width >= (two_lines ? 96 + place_width : 80) &&
                      (spare < 0 || (spare >= badge + 6 && !crowded));
  if (badged) draw_badge(ui, rect.cut_left(badge, 6), chip.player);
  const Align align = two_lines && !badged && chip.place.empty() ? Align::Centre : Align::Left;
  if (two_lines && !chip.figure.empty()) {
    const float usual = name_font.size + figure_font.size;
    figure = rect.inset(0, 2).centred(rect.width, usual * ui.text_scale() + space::tiny);
    rect = figure.cut_top(figure.height * name_font.size / usual);
    // The figure is never cut, so the name's line takes the place if need be.
    const bool beside =
        canvas.text_width(chip.figure, font::caption.bold()) + place_width + 3 <= rect.width;
    draw_label(ui, (beside ? figure : rect).cut_right(place_width, chip.place.empty() ? 0 : 3),
               chip.place, {place_font, ink});
  }
  // With no badge beside them, two names cut short could look the same.
  const bool named = badged || spare >= 0;
  draw_label(ui, rect, named ? chip.player.name : chip.player.initials,
             {.font = name_font, .colour = ink, .align = align, .may_shorten = true});
  draw_label(ui, figure, chip.figure, {figure_font, ink, two_lines ? align : Align::Right});
}

}  // namespace

float result_opacity(float tumble) { return std::clamp((tumble - 0.7F) / 0.3F, 0.0F, 1.0F); }

Rect die_place(Rect area, int index, int count) {
  constexpr float gap_share = 0.16F;
  constexpr float largest = 128;
  const float row_in_dice = static_cast<float>(count) * (1 + gap_share) - gap_share;
  const float side = std::min({area.width / row_in_dice, area.height, largest});
  return area.centred(side * row_in_dice, side).column(index, count, side * gap_share);
}

Squares::Squares(Rect area, int count, float largest, float enough) {
  for (int rows = 1; rows <= count && side_ < enough; ++rows) {
    const int columns = (count + rows - 1) / rows;
    const float side = std::min({largest, area.width / static_cast<float>(columns),
                                 area.height / static_cast<float>(rows)});
    if (side <= side_) continue;
    side_ = side;
    columns_ = columns;
    rows_ = rows;
  }
  block_ = area.centred(side_ * static_cast<float>(columns_), side_ * static_cast<float>(rows_));
}

void draw_missing_die(Canvas& canvas, Rect place, bool next) {
  const float radius = place.width / 5;
  canvas.fill(place, colour::chrome.faded(0.5F), radius);
  canvas.outline(place, next ? colour::gold_mark : colour::line, radius, 2);
}

std::string die_name(int index, int face) {
  if (face == 0) return tr("Die {number}: not rolled", index + 1);
  return tr("Die {number}: {face}", index + 1, face);
}

std::string die_look(int face) { return concat("die face-", face); }

PlayerTag::PlayerTag(const Player& player)
    : name(shown_name(player.name)), initials(initials_of({&name, 1}).front()) {}

std::vector<PlayerTag> player_tags(const Match& match) {
  const std::vector<Player>& players = match.record().players;
  std::vector<PlayerTag> tags(players.begin(), players.end());
  const std::vector<std::string> initials = initials_of(match.display_names());
  for (std::size_t seat = 0; seat < tags.size(); ++seat) {
    PlayerTag& tag = tags[seat];
    tag.name = match.display_name(static_cast<int>(seat));
    const int original = app::original_seat(match.record(), static_cast<int>(seat));
    tag.colour = badge_colours[static_cast<std::size_t>(original) % badge_colours.size()];
    tag.initials = initials[seat];
  }
  return tags;
}

PlayerTag player_tag(const Match& match, int seat) {
  return player_tags(match)[static_cast<std::size_t>(seat)];
}

void draw_badge(Ui& ui, Rect rect, const PlayerTag& player) {
  constexpr Font font = font::caption.bold();
  Canvas& canvas = ui.canvas();
  const Rect disc = rect.fitted(1);
  canvas.disc(disc.centre(), disc.width / 2, player.colour);
  if (canvas.text_width(player.initials, font) <= disc.width) {
    canvas.centred_text(disc.centre(), player.initials, font, colour::ink);
  } else {
    canvas.narrowed_text({disc.x, disc.centre().y}, player.initials, font, colour::ink, disc.width);
  }
}

bool player_chip(Ui& ui, Rect rect, const PlayerChip& chip) {
  std::string name = chip.player.name;
  // Translators: a player and their score.
  if (!chip.figure.empty()) name = tr("{name}: {figure}", name, chip.figure);
  // Translators: {player} is a name, perhaps with a score: "Ann: 12".
  if (chip.has_turn) name = tr("{player} (their turn)", name);
  Node node = chip.button.value_or(Node{.name = std::move(name)});
  node.rect = rect;
  const bool paper = node.pressed == true;
  const Interaction touch = ui.add(std::move(node));
  Canvas& canvas = ui.canvas();
  canvas.fill(rect, touched(paper ? colour::paper : colour::panel, touch), size::control_radius);
  canvas.outline(rect, paper ? colour::edge : colour::line, size::control_radius, paper ? 2 : 1);
  if (chip.has_turn) canvas.outline(rect.inset(-1), colour::gold_mark, size::control_radius + 1, 3);
  const float margin = rect.width < 64 ? space::tiny : rect.width < 200 ? 7 : space::medium;
  draw_chip_content(ui, rect.inset(margin, 0), chip, paper ? colour::ink : colour::text);
  return touch.activated;
}

}  // namespace chance::ui
