// Drawing the players during a game, and their ranking after it.
#include "ui/games/yahtzee/players.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::array<Colour, yahtzee::most_players> seat_colours = {
    colour::mint,
    colour::focus,
    colour::coral,
    mix(colour::gold, colour::paper, 0.35F),
    mix(colour::focus, colour::red, 0.25F),
    colour::paper_line};

constexpr std::array<std::string_view, yahtzee::most_players> ordinals = {"1st", "2nd", "3rd",
                                                                          "4th", "5th", "6th"};

// "P1" for Player 1, "An" for Ann.
std::string initials(std::string_view name) {
  const std::vector<std::string_view> words = split(name);
  if (words.size() < 2) return std::string(first_characters(trim(name), 2));
  return ascii_upper(concat(first_characters(words.front(), 1), first_characters(words.back(), 1)));
}

int total_of(const Match& match, int seat) {
  return match.state<yahtzee::Yahtzee>().cards[static_cast<std::size_t>(seat)].total();
}

struct Tab {
  int seat = 0;
  bool shown = false;
  std::string remark;  // read out after the score
  Colour face = colour::panel;

  Colour ink() const { return shown ? colour::ink : colour::text; }
};

// The tab of the card that is up is paper, like the card.
bool tab_button(Ui& ui, Rect rect, const Match& match, const Tab& tab) {
  const Interaction touch =
      ui.add({.role = Role::Button,
              .id = concat("player-", tab.seat + 1),
              .name = concat("Card of ", match.player(tab.seat).name, ": ",
                             counted(total_of(match, tab.seat), "point"), tab.remark),
              .rect = rect,
              .pressed = tab.shown});
  ui.canvas().fill(rect, touched(tab.shown ? colour::paper : tab.face, touch),
                   size::control_radius);
  return touch.activated;
}

void draw_name_and_score(Ui& ui, Rect rect, const Match& match, const Tab& tab) {
  const std::string& name = match.player(tab.seat).name;
  const bool tall = rect.height >= size::touch;
  const float counted_up = ui.motion().approach(concat("total-", match.record().id, tab.seat),
                                                static_cast<float>(total_of(match, tab.seat)));
  const std::string score = concat(std::lround(counted_up));
  if (rect.width >= (tall ? 112 : 136)) {
    const float side = std::min(rect.height - space::small, 32.0F);
    draw_badge(ui, rect.cut_left(side, space::small), match, tab.seat);
  }
  if (rect.width >= (tall ? 150 : 104)) {
    const Font font = tall ? font::heading : font::body.bold();
    draw_label(ui, rect.cut_right(ui.canvas().text_width(score, font), space::tiny), score,
               {font, tab.ink()});
    draw_label(ui, rect, name,
               {.font = tall ? font::body : font::small, .colour = tab.ink(), .may_shorten = true});
    return;
  }
  const Font name_font = tall ? font::small : font::caption;
  const Font score_font = tall ? font::heading : font::small.bold();
  // Cut short, Player 1 and Player 2 would look the same.
  const bool squeezed = rect.width < 64 && split(name).size() > 1 &&
                        ui.canvas().text_width(name, name_font) > rect.width;
  const Align align = rect.width < 64 ? Align::Centre : Align::Left;
  rect = rect.centred(rect.width, name_font.size + score_font.size + space::tiny);
  draw_label(ui, rect.cut_top(name_font.size, space::tiny), squeezed ? initials(name) : name,
             {.font = name_font, .colour = tab.ink(), .align = align, .may_shorten = true});
  draw_label(ui, rect, score, {score_font, tab.ink(), align});
}

}  // namespace

void draw_badge(Ui& ui, Rect rect, const Match& match, int seat) {
  const Rect disc = rect.fitted(1);
  ui.canvas().disc(disc.centre(), disc.width / 2, seat_colours[static_cast<std::size_t>(seat)]);
  const Font font = font::caption.bold();
  std::string text = initials(match.player(seat).name);
  if (ui.canvas().text_width(text, font) > disc.width - 2) text = first_characters(text, 1);
  ui.canvas().centred_text(disc.centre(), text, font, colour::ink);
}

std::optional<int> player_tabs(Ui& ui, Rect area, const Match& match, int shown) {
  const auto group = row_group(ui, area, "Players");
  const int count = match.setup().players;
  const int rows = area.width < 300 && count > 3 ? 2 : 1;
  const int columns = (count + rows - 1) / rows;
  const bool close = area.width < 120 * static_cast<float>(columns);
  std::optional<int> pressed;
  for (int seat = 0; seat < count; ++seat) {
    const Rect rect = area.cell(seat, columns, rows, close ? space::tiny : space::small);
    const bool has_turn = seat == match.turn().seat;
    const Tab tab{seat, seat == shown, has_turn ? ", to play" : ""};
    if (tab_button(ui, rect, match, tab)) pressed = seat;
    if (has_turn) ui.canvas().outline(rect.inset(-1), colour::gold, size::control_radius + 1, 4);
    draw_name_and_score(ui, rect.inset(close ? 6 : space::medium, 0), match, tab);
  }
  return pressed;
}

std::optional<int> ranking_rows(Ui& ui, Rect area, const Match& match, int shown, int columns) {
  const auto group = ui.open({.role = Role::Group, .name = "Ranking", .rect = area});
  const int rows = (match.setup().players + columns - 1) / columns;
  std::optional<int> pressed;
  for (int index = 0; const app::Placed& placed : app::ranking(match)) {
    Rect rect =
        area.column(index / rows, columns, space::tiny).row(index % rows, rows, space::tiny);
    ++index;
    const std::string_view place = ordinals[static_cast<std::size_t>(placed.place - 1)];
    const Tab tab{placed.seat, placed.seat == shown, concat(placed.tied ? ", tied " : ", ", place),
                  colour::control};
    if (tab_button(ui, rect, match, tab)) pressed = placed.seat;

    rect = rect.inset(rect.width < 200 ? space::small : space::medium, 0);
    const Colour first = tab.shown ? colour::ink_green : colour::gold;
    draw_label(ui, rect.cut_left(40, space::tiny), concat(placed.tied ? "=" : "", place),
               {font::small.bold(), placed.place == 1 ? first : tab.ink()});
    draw_name_and_score(ui, rect, match, tab);
  }
  return pressed;
}

}  // namespace chance::ui
