// Laying out a board game, and its players, status and hint.
#include "ui/play/board_screen.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"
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
Layout draw_side_by_side(Ui& ui, Rect area, bool has_players, float column_share) {
  Layout layout;
  Rect column = area.cut_right(std::min(area.width * column_share, widest_column), space::small);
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

// Takes its room from the foot of the board.
void draw_footnote(Ui& ui, Rect& board, std::string_view text) {
  if (text.empty()) return;
  const Font font = ui.is_roomy() ? font::body : font::small;
  const float height = paragraph_height(ui, board.width, text, font);
  paragraph(ui, board.cut_bottom(height, space::tiny), text,
            {font, colour::text_muted, Align::Centre, Role::Text, true});
}

// Names that are the same once they are cut short are numbered.
std::string name_cut_to(const Match& match, int seat, std::size_t most_characters) {
  std::vector<std::string> names(match.record().players.size());
  for (int index = 0; std::string& name : names) {
    name = match.display_name(index++);
    if (count_characters(name) <= most_characters) continue;
    name = concat(trim(first_characters(name, most_characters - 1)), "…");
  }
  return display_names(std::move(names))[static_cast<std::size_t>(seat)];
}

// A chip cuts off the end of a long name, which is all that tells apart two that begin alike.
std::string name_for_chip(Ui& ui, const Match& match, int seat, float chip_width) {
  constexpr std::size_t fewest_characters = 3;
  constexpr float icon_and_figure = 76;
  std::string name = match.display_name(seat);
  if (!match.display_name(duel::other(seat))
           .starts_with(first_characters(name, fewest_characters))) {
    return name;
  }
  for (std::size_t most = count_characters(name); most >= fewest_characters; --most) {
    name = name_cut_to(match, seat, most);
    if (ui.canvas().text_width(name, font::body.bold()) <= chip_width - icon_and_figure) break;
  }
  return name;
}

}  // namespace

void BoardScreen::draw_game(Rect area) {
  const bool over = match().finished() && shows_end();
  std::string consolation(over && player_lost() ? menu_text::better_luck : "");
  if (over && with_friends()) consolation = friends_tally();
  const std::string story = over ? ending() : "";
  std::string detail(trim(concat(consolation, '\n', story)));
  std::string_view footnote = over ? "" : goal();

  const bool has_players = match().setup().players == duel::seats;
  const float height = over ? result_height(controls_width(ui(), area), detail) : controls_height();
  Layout layout = ui().shape() == Shape::Short
                      ? draw_side_by_side(ui(), area, has_players, column_share())
                      : draw_stacked(ui(), area, has_players, height);
  // The column cannot grow, so a story that is too long for it goes under the board.
  if (over && ui().shape() == Shape::Short &&
      result_height(layout.controls.width, detail) > layout.controls.height) {
    detail = consolation;
    footnote = story;
  }

  if (has_players) draw_players(layout.players);
  draw_status(layout.status);
  draw_footnote(ui(), layout.board, footnote);
  draw_board(layout.board);
  const auto send = friends().is_live(match()) ? std::nullopt : friends().main_button(session());
  if (send) {
    const Rect place = layout.controls.cut_bottom(size::main_action);
    if (button(ui(), place, *send)) friends().press_main(match());
  } else if (!over) {
    draw_controls(layout.controls);
  } else if (match().finished()) {  // not if Undo has just been pressed
    result(layout.controls, detail);
  }
}

// Alone, or against a bot or a distant friend. Someone who has watched two bots has lost nothing.
bool BoardScreen::player_lost() const {
  const std::vector<int> leaders = match().leaders();
  if (leaders.size() > 1) return false;
  if (match().setup().players == 1) return match().position().scores().front() == 0;
  return !match().record().is_own(leaders[0]) && match().record().is_own(duel::other(leaders[0]));
}

std::string BoardScreen::outcome() const {
  return player_lost() ? std::string(menu_text::lose) : GameScreen::outcome();
}

void BoardScreen::draw_players(Rect row) {
  const auto group = row_group(ui(), row, "Players");
  for (int seat = 0; seat < duel::seats; ++seat) {
    Rect place = row.column(seat, duel::seats, ui().gap());
    Player shown = match().player(seat);
    shown.name = name_for_chip(ui(), match(), seat, place.width);
    player_chip(ui(), place, {shown, figure(seat), seat_to_play() == seat});
    const Rect stripe = place.cut_bottom(space::small).centred(size::touch, 3);
    ui().canvas().fill(stripe.moved({0, -1}), seat_colour(seat), stripe.height / 2);
  }
}

void BoardScreen::draw_status(Rect row) {
  constexpr float worded_tool = 104;
  const Rect whole_row = row;
  const float tool_width = ui().is_roomy() ? worded_tool : size::touch;
  const Rect undo_place = row.cut_right(tool_width, space::small);
  const std::optional<Button> hint = hint_button();
  const std::optional<Button> beside_undo = hint ? hint : tool();
  const Rect tool_place = beside_undo ? row.cut_right(tool_width, space::small) : Rect{};

  const Line line = has_remark() ? remark_ : status();
  Font font = ui().is_roomy() ? font::heading : font::body.bold();
  for (const Font smaller : {font::body, font::small, font::caption}) {
    if (paragraph_height(ui(), row.width, line.text, font) > row.height) font.size = smaller.size;
  }
  // Three lines of the smallest type may reach into the gaps above and below.
  const Rect room = row.inset(0, -space::tiny);
  const float height = paragraph_height(ui(), room.width, line.text, font);
  if (height > room.height) ui().report_clipped(line.text);
  paragraph(ui(), room.centred(room.width, height), line.text,
            {.font = font, .colour = line.colour, .may_shorten = true});

  const auto tools = row_group(ui(), whole_row);
  if (beside_undo && button(ui(), tool_place, *beside_undo)) {
    if (hint) {
      give_hint();
    } else {
      use_tool();
    }
  }
  undo_button(undo_place);
}

std::optional<Button> BoardScreen::hint_button() const {
  const std::optional<bool> ready =
      match().finished() || !match().kind().allows_help ? std::nullopt : can_hint();
  if (!ready) return std::nullopt;
  return Button{.id = "hint",
                .text = ui().is_roomy() ? "Hint" : "",
                .name = "Hint",
                .icon = Icon::Hint,
                .disabled = !*ready};
}

void BoardScreen::give_hint() {
  if (!match().record().assisted)
    writable_app().notices().tell("A hint marks this game as assisted.");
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
  return name_cut_to(match(), seat, most_characters);
}

std::string BoardScreen::whose_turn() const {
  const int seat = match().turn().seat;
  if (session().awaits_friend()) return concat("Waiting for ", short_name(seat), '.');
  if (!match().record().is_own(seat)) return concat(short_name(seat), " is thinking…");
  if (!match().record().is_own(duel::other(seat))) return "Your turn.";
  return concat(short_name(seat), " to play.");
}

}  // namespace chance::ui
