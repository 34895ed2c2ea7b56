// Laying out a board game, and its players, status and hint.
#include "ui/play/board.hpp"

#include <algorithm>
#include <vector>

#include "app/play/outcome.hpp"
#include "base/letters.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "core/short_names.hpp"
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

// However large its text, a result leaves half of the screen to the players and the board.
float result_room(OpenGame& game, Rect area, const ResultSheet& result) {
  Ui& ui = game.ui();
  const auto needed = [&] { return result_height(game, controls_width(ui, area), result); };
  const auto fit = ui.fit_text([&] { return needed() <= area.height / 2; });
  return needed();
}

Layout draw_stacked(Ui& ui, Rect area, bool has_players, float controls_height) {
  Layout layout;
  if (has_players) layout.players = area.cut_top(size::touch, ui.gap());
  draw_panel(ui.canvas(), area);
  Rect inside = area.inset(ui.gap());
  layout.controls = inside.cut_bottom(controls_height, ui.gap())
                        .centred(controls_width(ui, area), controls_height);
  layout.board = inside.inset(ui.gap() / 2, 0);
  layout.status = layout.board.cut_top(size::touch * ui.text_scale(), space::small);
  return layout;
}

// Takes its room from the foot of the board.
void draw_footnote(Ui& ui, Rect& board, std::string_view text) {
  if (text.empty()) return;
  const Font font = ui.is_roomy() ? font::body : font::small;
  const auto needed = [&] { return paragraph_height(ui, board.width, text, font); };
  const auto fit = ui.fit_text([&] { return needed() <= board.height / 4; });
  paragraph(ui, board.cut_bottom(needed(), space::tiny), text,
            {font, colour::text_muted, Align::Centre, Role::Text, true});
}

// The middle of `room`, as much of it as the text will take.
Rect middle_for(Ui& ui, Rect room, std::string_view text, Font usual) {
  const Font font = paragraph_font_for(ui, room, text, usual);
  const auto lines = static_cast<float>(wrap(ui, room.width, text, font).size());
  return room.centred(room.width, lines * leading(font, usual));
}

void draw_status_line(Ui& ui, Rect row, const StatusLine& line) {
  const Font font = ui.is_roomy() ? font::heading : font::body.bold();
  // A third line may reach into the gaps above and below.
  const Rect room = row.inset(0, -space::tiny);
  paragraph(ui, middle_for(ui, room, line.text, font), line.text,
            {.font = font, .colour = line.colour, .may_shorten = true});
}

// Its first sentence is the advice, and any others are the reason.
void draw_hint(Ui& ui, Rect row, const StatusLine& hint) {
  ui.add({.name = hint.text, .rect = row, .look = "advice"});
  const std::string_view text = hint.text;
  const std::size_t stop = text.find(". ");
  const std::string_view advice = stop == text.npos ? text : text.substr(0, stop + 1);
  const std::string_view reason = text.substr(std::min(text.size(), advice.size() + 1));
  const Font font = ui.is_roomy() ? font::title : font::heading;
  const TextStyle style{.font = font, .colour = hint.colour, .may_shorten = true};
  Rect room = row.inset(0, ui.is_roomy() ? -space::small : -6).moved({0, 2});
  if (reason.empty()) return draw_paragraph(ui, middle_for(ui, room, advice, font), advice, style);
  draw_label(ui, room.cut_top(ui.enlarged(font).size * 1.2F), advice, style);
  draw_paragraph(ui, room, reason);
}

// With an ellipsis, unless what is left could be the start of someone else's.
std::string name_cut_to(const Match& match, int seat, std::size_t most_letters) {
  const auto fits = [&](std::string_view form) {
    return first_letters(form, most_letters) == form;
  };
  const std::string& name = match.display_name(seat);
  if (fits(name)) return name;
  const std::string_view start = trim(first_letters(name, most_letters - 1));
  const auto begins_so = [&](const std::string& each) {
    return likeness(each).starts_with(likeness(start));
  };
  if (std::ranges::count_if(match.display_names(), begins_so) == 1) return concat(start, "…");
  return short_names(match.display_names(), fits)[static_cast<std::size_t>(seat)];
}

// A chip cuts off the end of a long name, which is all that tells apart two that begin alike.
std::string name_for_chip(Ui& ui, const Match& match, int seat, float chip_width) {
  constexpr std::size_t fewest_letters = 3;
  constexpr float icon_and_figure = 76;
  std::string name = match.display_name(seat);
  if (!match.display_name(duel::other(seat)).starts_with(first_letters(name, fewest_letters))) {
    return name;
  }
  for (std::size_t most = letters_of(name).size(); most >= fewest_letters; --most) {
    name = name_cut_to(match, seat, most);
    if (ui.canvas().text_width(name, font::body.bold()) <= chip_width - icon_and_figure) break;
  }
  return name;
}

}  // namespace

void draw_lane(Canvas& canvas, Rect lane, Colour colour, float banked, float reach) {
  const auto fill_to = [&](float share, Colour fill) {
    const float width = mix(lane.height, lane.width, std::clamp(share, 0.0F, 1.0F));
    canvas.fill(Rect(lane).cut_left(width), fill, lane.height / 2);
  };
  canvas.fill(lane, colour::chrome, lane.height / 2);
  fill_to(reach, mix(colour::chrome, colour, 0.45F));
  fill_to(banked, colour);
}

Board::Places Board::draw(Rect area, const BoardContent& content) {
  if (game_.news().changed) {
    remark_ = nullptr;
    advising_ = false;
  }
  const bool over = match().finished() && content.caught_up;
  std::string_view footnote = over ? "" : content.goal;
  std::string consolation;
  result_.reset();
  if (over) {
    const bool lost = app::is_loss(match());
    if (lost) consolation = menu_text::better_luck;
    if (game_.with_friends()) consolation = game_.tally();
    // Only the lottery is played alone, and has a losing line of its own.
    result_ = {lost && match().setup().players == 1 ? std::string(menu_text::lose)
                                                    : plain_outcome(match()),
               std::string(trim(concat(consolation, '\n', content.story)))};
  }

  const bool has_players = match().setup().players == duel::seats;
  const bool on_its_side = ui().shape() == Shape::Short;
  const float height = over ? result_room(game_, area, *result_) : content.controls_height;
  Layout layout = on_its_side ? draw_side_by_side(ui(), area, has_players, content.column_share)
                              : draw_stacked(ui(), area, has_players, height);
  // The column cannot grow, so a story that is too long for it goes under the board.
  if (over && on_its_side &&
      result_height(game_, layout.controls.width, *result_) > layout.controls.height) {
    result_->detail = consolation;
    footnote = content.story;
  }

  if (has_players) draw_players(layout.players, content);
  const bool tool_pressed = draw_status(layout.status, content);
  draw_footnote(ui(), layout.board, footnote);
  return {layout.board, layout.controls, tool_pressed};
}

bool Board::draw_in_place_of_controls(Rect area) {
  FriendControls& friends = game_.friends();
  const auto send =
      friends.is_flowing(match()) ? std::nullopt : friends.main_button(game_.session());
  if (send && button(ui(), area.cut_bottom(size::main_action), *send)) friends.press_main(match());
  if (result_) result_sheet(game_, area, *result_);
  return send || result_;
}

void Board::draw_players(Rect row, const BoardContent& content) {
  const auto group = row_group(ui(), row, tr("Players"));
  for (int seat = 0; seat < duel::seats; ++seat) {
    Rect place = row.column(seat, duel::seats, ui().gap());
    Player shown = match().player(seat);
    shown.name = name_for_chip(ui(), match(), seat, place.width);
    const bool to_play = content.marks_turn && !match().finished() && match().turn().seat == seat;
    player_chip(ui(), place, {shown, content.figures[seat], to_play});
    const Rect stripe = place.cut_bottom(space::small).centred(size::touch, 3);
    ui().canvas().fill(stripe.moved({0, -1}),
                       seat_colour(app::original_seat(match().record(), seat)), stripe.height / 2);
  }
}

bool Board::draw_status(Rect row, const BoardContent& content) {
  constexpr float worded_tool = 104;
  const Rect whole_row = row;
  const float tool_width = ui().is_roomy() ? worded_tool : size::touch;
  const Rect undo_place = row.cut_right(tool_width, space::small);
  const Rect tool_place = content.tool ? row.cut_right(tool_width, space::small) : Rect{};

  if (advising_) {
    draw_hint(ui(), row, remark_line());
  } else {
    draw_status_line(ui(), row, remark_ ? remark_line() : content.status);
  }

  const auto tools = row_group(ui(), whole_row);
  const bool pressed =
      content.tool && button(ui(), tool_place.centred(tool_width, size::touch), *content.tool);
  game_.undo_button(undo_place.centred(tool_width, size::touch));
  return pressed;
}

std::optional<Button> Board::hint_button(bool ready) const {
  if (match().finished() || !match().kind().allows_help) return std::nullopt;
  return tool_button("hint", tr("Hint"), Icon::Hint, ui().is_roomy())
      .disabled_if(!ready || !game_.session().awaits_person());
}

void Board::remark(std::function<std::string()> words, Colour colour) {
  remark_ = std::move(words);
  remark_text_ = {};
  remark_colour_ = colour;
  ui().announce(remark_line().text);
  advising_ = false;
}

void Board::advise(std::function<std::string()> hint) {
  remark(std::move(hint), colour::gold);
  advising_ = true;
  game_.change([](app::App& app, app::GameSession& session) {
    if (!session.record().assisted) app.notices().tell(tr("A hint marks this game as assisted."));
    session.mark_assisted();
  });
}

std::string Board::short_name(int seat) const {
  constexpr std::size_t most_characters = 14;
  return name_cut_to(match(), seat, most_characters);
}

std::string Board::whose_turn() const {
  const int seat = match().turn().seat;
  if (game_.session().awaits_friend()) {
    if (app().friends().contact(match().record().id).owes_link)
      return tr("{name} needs the link.", short_name(seat));
    const std::string heard = game_.friends().long_wait(game_.session());
    return heard.empty() ? tr("Waiting for {name}.", short_name(seat)) : heard;
  }
  if (!match().record().is_own(seat)) return tr("{name} is thinking…", short_name(seat));
  if (!match().record().is_own(duel::other(seat))) return tr("Your turn.");
  return tr("{name} to play.", short_name(seat));
}

}  // namespace chance::ui
