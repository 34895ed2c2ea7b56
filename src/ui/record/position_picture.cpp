// A small picture of each game.
#include "ui/record/position_picture.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/lottery/lottery.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "games/war/war.hpp"
#include "games/word/word.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/art/card_art.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// Equal squares in centred rows, as large as fit.
class Squares {
 public:
  Squares(Rect area, int count, float largest) {
    for (int columns = 1; columns <= count; ++columns) {
      const int rows = (count + columns - 1) / columns;
      const float side = std::min({largest, area.width / static_cast<float>(columns),
                                   area.height / static_cast<float>(rows)});
      if (side < side_) continue;
      side_ = side;
      columns_ = columns;
      rows_ = rows;
    }
    block_ = area.centred(side_ * static_cast<float>(columns_), side_ * static_cast<float>(rows_));
  }

  Rect at(int index) const { return block_.cell(index, columns_, rows_).inset(side_ / 16); }

 private:
  Rect block_;
  float side_ = 0;
  int columns_ = 1;
  int rows_ = 1;
};

// The first seat's tiles are paper and the second's mint; the latest is ringed.
void draw_tile(Ui& ui, Rect rect, std::string_view text, int seat, bool latest) {
  ui.canvas().fill(rect, seat == 0 ? colour::paper : colour::mint, rect.width / 6);
  if (latest) ui.canvas().outline(rect.inset(-3), colour::gold, rect.width / 6 + 3, 2);
  draw_label(
      ui, rect, text,
      {rect.height > size::touch ? font::title : font::body.bold(), colour::ink, Align::Centre});
}

void picture(Ui& ui, Rect area, std::string name) {
  ui.add({.role = Role::Image, .name = std::move(name), .rect = area});
}

// Whom the last move was about. In War one player turns for both, so it is the one who took them.
std::optional<int> acting_seat(const Moment& moment) {
  if (moment.position.info().id == war::War::info.id)
    return moment.position.state<war::War>().taker;
  if (moment.moves == 0 || moment.match.record().moves[moment.moves - 1].starts_with("start"))
    return {};
  return moment.seat();
}

void players(Ui& ui, Rect& area, const Moment& moment, const std::vector<int>& figures = {}) {
  const int count = static_cast<int>(moment.match.record().players.size());
  const int columns = std::min(count, area.width < 480 ? 2 : 3);
  const int rows = (count + columns - 1) / columns;
  const float row_height =
      (rows > 1 ? space::huge + space::tiny : size::touch - space::small) + space::tiny;
  const Rect block =
      area.cut_top(static_cast<float>(rows) * row_height - space::tiny, space::small);
  const auto group = row_group(ui, block, "Players");
  for (int seat = 0; seat < count; ++seat) {
    const Rect place = block.cell(seat, columns, rows, space::tiny);
    ui.canvas().outline(place.inset(-1), colour::line,
                        std::min(size::panel_radius, place.height / 2));
    player_chip(ui, place,
                {moment.match.player(seat),
                 figures.empty() ? "" : concat(figures[static_cast<std::size_t>(seat)]),
                 seat == acting_seat(moment)});
  }
}

void scorecard(Ui& ui, Rect area, const yahtzee::Scorecard& card,
               std::optional<yahtzee::Box> latest) {
  constexpr int rows = 7;
  area = area.centred(640, area.height);
  draw_paper(ui.canvas(), area);
  const auto list = ui.open({.role = Role::List, .name = "Scorecard", .rect = area});
  const Font font = area.height > 240 ? font::body : font::small;
  const auto line = [&](int index, std::string_view name, std::optional<int> points, bool lit) {
    Rect cell = area.inset(ui.gap(), space::small)
                    .column(index / rows, 2, 2 * ui.gap())
                    .row(index % rows, rows);
    ui.add({.role = Role::ListItem,
            .name = concat(name, ": ", points ? concat(*points) : "open"),
            .rect = cell});
    if (index % rows > 0)
      ui.canvas().line(cell.origin(), {cell.right(), cell.y}, colour::paper_line);
    if (lit) ui.canvas().fill(cell, colour::paper_green, space::tiny);
    cell = cell.inset(space::tiny, 0);
    draw_label(ui, cell.cut_right(space::huge), points ? concat(*points) : "",
               {font.bold(), colour::ink, Align::Right});
    draw_label(ui, cell, name, {font, points ? colour::ink : colour::ink_muted});
  };
  int index = 0;
  for (const yahtzee::Box box : yahtzee::all_boxes) {
    line(index++, yahtzee::box_short_name(box), card.points(box), box == latest);
    if (box == yahtzee::Box::Sixes)
      line(index++, "Bonuses", card.upper_bonus() + card.yahtzee_bonus(), false);
  }
}

void yahtzee_picture(Ui& ui, Rect area, const Moment& moment) {
  const yahtzee::State& state = moment.position.state<yahtzee::Yahtzee>();
  players(ui, area, moment, moment.position.scores());
  const bool beside = area.width > 2.2F * area.height;
  const Rect tray = beside ? area.cut_left(area.width * 0.4F, space::small)
                           : area.cut_top(area.height * 0.26F, space::small);
  {
    const auto group = row_group(ui, tray, "Dice");
    for (int index = 0; index < dice_count; ++index) {
      const auto at = static_cast<std::size_t>(index);
      const Rect place = die_place(tray.inset(space::tiny), index);
      const bool kept = state.kept[at] && state.rolls_made > 0;
      draw_die(ui.canvas(), place, {state.dice[at]});
      if (kept) ui.canvas().outline(place.inset(-3), colour::gold, place.width / 5, 2);
      ui.add({.role = Role::Image,
              .name = die_name(index, state.dice[at]) + (kept ? ", kept" : ""),
              .rect = place,
              .look = die_look(state.dice[at])});
    }
  }
  std::optional<yahtzee::Box> latest;
  if (moment.moves > 0) {
    const auto move = yahtzee::Yahtzee::parse(moment.match.record().moves[moment.moves - 1]);
    if (move->kind == yahtzee::Move::Kind::Score) latest = move->box;
  }
  scorecard(ui, area, state.cards[static_cast<std::size_t>(moment.seat())], latest);
}

void war_picture(Ui& ui, Rect area, const Moment& moment) {
  const war::State& state = moment.position.state<war::War>();
  players(ui, area, moment, {state.side(0).held(), state.side(1).held()});
  for (int seat = 0; seat < duel::seats; ++seat) {
    const war::Side& side = state.side(seat);
    const Rect half = area.column(seat, duel::seats, space::large).inset(space::small);
    Rect card = half.centred(half.width * 0.7F, 220).fitted(card_aspect);
    if (side.laid.empty()) draw_pile(ui.canvas(), card, side.held());
    const auto gaps = static_cast<float>(std::max(side.laid.size() - 1, 1));
    const float step = std::min(card.width * card_index_width, (half.width - card.width) / gaps);
    card.x -= side.laid.size() > 1 ? step * gaps / 2 : 0;
    std::vector<std::string> shown;
    for (int index = 0; const Card laid : side.laid.cards()) {
      const bool face_up = side.is_face_up(index++);
      draw_card(ui.canvas(), card, {laid, face_up ? 1.0F : 0.0F, 0, moment.four_colour_deck});
      card.x += step;
      if (face_up) shown.push_back(card_name(laid));
    }
    picture(ui, half,
            concat(moment.match.player(seat).name, " turned up ",
                   shown.empty() ? "nothing" : join(shown, ", ")));
  }
}

void lottery_picture(Ui& ui, Rect area, const Moment& moment) {
  constexpr int most_coins = 48;
  const lottery::State& state = moment.position.state<lottery::Lottery>();
  players(ui, area, moment);
  const int shown = std::min(state.flips, most_coins);
  const Squares squares(area, shown, 112);
  for (int index = 0; index < shown; ++index) {
    draw_coin(ui.canvas(), squares.at(index), {state.side_of(state.flips - shown + index + 1)});
  }
  picture(ui, area,
          concat(counted(state.flips, "flip"), state.one_seen ? ", the last a 1" : ", no 1"));
}

void word_picture(Ui& ui, Rect area, const Moment& moment) {
  const word::State& state = moment.position.state<word::Word>();
  players(ui, area, moment);
  const std::string_view letters = state.letters;
  const Squares squares(area, static_cast<int>(letters.size()), 80);
  for (std::size_t index = 0; index < letters.size(); ++index) {
    draw_tile(ui, squares.at(static_cast<int>(index)), letters.substr(index, 1),
              state.author(index), index + 1 == letters.size());
  }
  picture(ui, area, concat("Letters: ", letters.empty() ? "none" : letters));
}

void twenty_one_picture(Ui& ui, Rect area, const Moment& moment) {
  const twenty_one::State& state = moment.position.state<twenty_one::TwentyOne>();
  players(ui, area, moment);
  constexpr float seven_by_three = 7.0F / 3;
  const Squares squares(area.fitted(seven_by_three), twenty_one::last_number, area.width);
  for (int number = 1; number <= twenty_one::last_number; ++number) {
    const Rect place = squares.at(number - 1);
    const auto said = std::find(state.said.begin(), state.said.end(), number);
    if (said != state.said.end()) {
      const auto index = static_cast<std::size_t>(said - state.said.begin());
      draw_tile(ui, place, concat(number), state.speaker(index), number == state.number());
    } else {
      ui.canvas().outline(place, colour::line, place.width / 6);
      draw_label(ui, place, concat(number), {font::small, colour::text_muted, Align::Centre});
    }
  }
  picture(ui, area, concat("The count is at ", state.number()));
}

}  // namespace

void position_picture(Ui& ui, Rect area, const Moment& moment) {
  const std::string_view game = moment.position.info().id;
  if (game == yahtzee::Yahtzee::info.id) yahtzee_picture(ui, area, moment);
  if (game == war::War::info.id) war_picture(ui, area, moment);
  if (game == lottery::Lottery::info.id) lottery_picture(ui, area, moment);
  if (game == word::Word::info.id) word_picture(ui, area, moment);
  if (game == twenty_one::TwentyOne::info.id) twenty_one_picture(ui, area, moment);
}

}  // namespace chance::ui
