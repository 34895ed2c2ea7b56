// Laying out a board game, and its players, status and hint.
#include "ui/play/board_screen.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/duel.hpp"
#include "games/menu_text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float widest_controls = 720;
constexpr float widest_column = 400;

struct Layout {
  Rect players;
  Rect status;
  Rect board;
  Rect controls;
};

// The board on a panel of its own, and all else in a column beside it.
Layout draw_side_by_side(Ui& ui, Rect area, bool has_players) {
  Layout layout;
  Rect column = area.cut_right(std::min(area.width * 0.57F, widest_column), space::small);
  if (has_players) layout.players = column.cut_top(36, space::small);
  draw_panel(ui.canvas(), area);
  draw_panel(ui.canvas(), column);
  layout.board = area.inset(space::small);
  layout.controls = column.inset(space::small);
  layout.status = layout.controls.cut_top(size::touch, space::small);
  layout.status.cut_left(space::tiny);
  return layout;
}

float controls_width(const Ui& ui, Rect area) {
  return std::min(area.inset(ui.gap()).width, widest_controls);
}

Layout draw_stacked(Ui& ui, Rect area, bool has_players, float controls_height) {
  Layout layout;
  if (has_players) layout.players = area.cut_top(size::touch, ui.gap());
  draw_panel(ui.canvas(), area);
  Rect inside = area.inset(ui.gap());
  layout.controls = inside.cut_bottom(controls_height, ui.gap())
                        .centred(controls_width(ui, area), controls_height);
  layout.board = inside.inset(ui.gap() / 2, 0);
  layout.status = layout.board.cut_top(size::touch, space::small);
  return layout;
}

}  // namespace

void BoardScreen::draw_game(Rect area) {
  const bool over = match().finished() && shows_end();
  std::string detail = over ? ending() : "";
  if (over && player_lost()) detail = concat(menu_text::better_luck, '\n', detail);
  const bool has_players = match().setup().players == duel::seats;
  const float height = over ? result_height(controls_width(ui(), area), detail) : controls_height();
  const Layout layout = ui().shape() == Shape::Short
                            ? draw_side_by_side(ui(), area, has_players)
                            : draw_stacked(ui(), area, has_players, height);

  if (has_players) draw_players(layout.players);
  draw_status(layout.status);
  draw_board(layout.board);
  if (!over) {
    draw_controls(layout.controls);
  } else if (match().finished()) {  // not if Undo has just been pressed
    result(layout.controls, detail);
  }
}

// Alone, or against a bot.
bool BoardScreen::player_lost() const {
  const std::vector<int> leaders = match().leaders();
  if (leaders.size() > 1) return false;
  return match().position().scores() == std::vector{0} || !match().player(leaders[0]).is_person();
}

std::string BoardScreen::outcome() const {
  return player_lost() ? std::string(menu_text::lose) : GameScreen::outcome();
}

void BoardScreen::draw_players(Rect row) {
  const auto group = row_group(ui(), row, "Players");
  for (int seat = 0; seat < duel::seats; ++seat) {
    Rect place = row.column(seat, duel::seats, ui().gap());
    player_chip(ui(), place, {match().player(seat), figure(seat), seat_to_play() == seat});
    const Rect stripe = place.cut_bottom(space::small).centred(size::touch, 3);
    ui().canvas().fill(stripe.moved({0, -1}), seat_colour(seat), stripe.height / 2);
  }
}

void BoardScreen::draw_status(Rect row) {
  constexpr float worded_tool = 104;
  const Rect whole_row = row;
  const float tool_width = ui().is_roomy() ? worded_tool : size::touch;
  const Rect undo_place = row.cut_right(tool_width, space::small);
  const auto hint_ready = match().finished() ? std::nullopt : can_hint();
  const Rect hint_place = hint_ready ? row.cut_right(tool_width, space::small) : Rect{};

  const Line line = has_remark() ? remark_ : status();
  Font font = ui().is_roomy() ? font::heading : font::body.bold();
  for (const Font smaller : {font::body, font::small, font::caption}) {
    if (paragraph_height(ui(), row.width, line.text, font) > row.height) font.size = smaller.size;
  }
  // Three lines of the smallest type may reach into the gaps above and below.
  const Rect room = row.inset(0, -space::tiny);
  paragraph(ui(), room.centred(room.width, paragraph_height(ui(), room.width, line.text, font)),
            line.text, {.font = font, .colour = line.colour, .may_shorten = true});

  const auto tools = row_group(ui(), whole_row);
  if (hint_ready && button(ui(), hint_place,
                           {.id = "hint",
                            .text = ui().is_roomy() ? "Hint" : "",
                            .name = "Hint",
                            .icon = Icon::Hint,
                            .disabled = !*hint_ready})) {
    give_hint();
  }
  undo_button(undo_place);
}

void BoardScreen::give_hint() {
  if (!match().record().assisted) app().notices().tell("A hint marks this game as assisted.");
  session().mark_assisted();
  remark(hint(), colour::gold);
  remark_is_hint_ = true;
}

void BoardScreen::remark(std::string text, Colour colour) {
  ui().announce(text);
  remark_ = {std::move(text), colour};
  remark_is_hint_ = false;
  remark_game_ = match().record().id;
  remark_changes_ = session().changes();
}

bool BoardScreen::has_remark() const {
  return remark_game_ == match().record().id && remark_changes_ == session().changes() &&
         !remark_.text.empty();
}

std::optional<int> BoardScreen::seat_to_play() const {
  if (match().finished()) return std::nullopt;
  return match().turn().seat;
}

std::string BoardScreen::short_name(int seat) const {
  constexpr std::size_t most_characters = 14;
  const std::string& name = match().player(seat).name;
  if (count_characters(name) <= most_characters) return name;
  return concat(trim(first_characters(name, most_characters - 1)), "…");
}

std::string BoardScreen::whose_turn() const {
  const int seat = match().turn().seat;
  if (!match().player(seat).is_person()) return concat(short_name(seat), " is thinking…");
  if (!match().player(duel::other(seat)).is_person()) return "Your turn.";
  return concat(short_name(seat), " to play.");
}

}  // namespace chance::ui
