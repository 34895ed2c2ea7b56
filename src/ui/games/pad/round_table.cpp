// Painting the rounds, and describing them.
#include "ui/games/pad/round_table.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pad/rounds.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float least_round_row = size::least_touch;
constexpr float most_round_row = 76;
constexpr float most_round_heading = 36;
constexpr float trophy_width = 20;
constexpr float round_table_radius = 12;

class RoundPainter {
 public:
  RoundPainter(Ui& ui, Rect area, const PadView& view, const RoundTable& table,
               std::optional<int>& last_shown)
      : ui_(ui),
        view_(view),
        table_(table),
        last_shown_(last_shown),
        paper_(area.cut_top(std::min(area.height, most_round_table_height(view)))) {
    const auto rows = static_cast<float>(view.seats.size());
    heading_height_ = std::min(paper_.height / (rows + 1), most_round_heading);
    row_height_ = (paper_.height - heading_height_) / rows;
    for (const int seat : view.seats) running_.push_back(running_totals(view.pad, view.now, seat));
    share_width();
    rounds_ = std::max(rounds_begun(view.pad), view.is_over() ? 1 : view.now.round + 1);
    int last = view.is_over() ? rounds_ - 1 : view.now.round;
    if (table.marked &&
        (table.marked->line.index > last || table.marked->line.index <= last - shown_))
      last = table.marked->line.index;
    first_ = std::max(0, std::min(last_shown.value_or(last), rounds_ - 1) + 1 - shown_);
  }

  std::optional<PadPress> draw() {
    paint_paper();
    const auto table = ui_.open(
        {.role = Role::Table, .name = tr("Scores by round"), .rect = paper_, .look = "grid"});
    Rect room = paper_;
    draw_names(room.cut_left(name_width_));
    const Rect totals = room.cut_right(total_width_);
    for (int round = 0; round < std::max(rounds_, first_ + shown_); ++round) {
      const bool in_view = round >= first_ && round < first_ + shown_;
      draw_round(in_view ? room.column(round - first_, shown_) : Rect{}, round);
    }
    draw_totals(totals);
    return pressed_;
  }

 private:
  bool is_low() const { return row_height_ < 32; }
  bool is_tall() const { return row_height_ >= 52; }
  Font name_font() const { return (is_low() ? font::small : font::body).bold(); }
  Font figure_font() const { return is_low() ? font::small : font::body; }
  Font total_font() const {
    return is_low() ? font::body.bold() : is_tall() ? font::title : font::heading;
  }

  // Totals come first, then names, and the rounds have the rest.
  void share_width() {
    float name = 0;
    float total = std::max(wanted_width(ui_, "000", total_font()),
                           ui_.canvas().text_width(tr("Total"), font::caption.bold()));
    float figure =
        ui_.canvas().text_width(view_.pad.rounds()->farkle ? tr("Farkle") : "000", font::small);
    for (const int seat : view_.seats) {
      name = std::max(name, wanted_width(ui_, view_.match.display_name(seat), name_font()));
      total =
          std::max(total, ui_.canvas().text_width(signed_grouped(view_.total(seat)), total_font()));
      for (const pad::Cell& cell : view_.now.columns[static_cast<std::size_t>(seat)].cells) {
        if (std::abs(cell.points.value_or(0)) < 1000) continue;
        figure =
            std::max(figure, ui_.canvas().text_width(signed_grouped(*cell.points), font::small));
      }
    }
    const float cell = std::max(figure + space::small, paper_.width > 560 ? 72.0F : size::touch);
    total_width_ = std::min(total + space::large, paper_.width * 0.3F);
    const float rest = paper_.width - total_width_;
    name_width_ = std::min({std::max(name + trophy_width + space::large, 92.0F),
                            paper_.width * 0.38F, rest - 2 * cell});
    shown_ = std::max(2, static_cast<int>((rest - name_width_) / cell));
  }

  Rect heading_of(Rect column) const {
    return column == Rect{} ? column : column.cut_top(heading_height_);
  }

  Rect row_of(Rect column, std::size_t row) const {
    if (column == Rect{}) return column;
    return {column.x, column.y + heading_height_ + row_height_ * static_cast<float>(row),
            column.width, row_height_};
  }

  void paint_paper() {
    Canvas& canvas = ui_.canvas();
    draw_paper(canvas, paper_, round_table_radius);
    for (std::size_t row = 0; row < view_.seats.size(); ++row) {
      const Rect rect = row_of(paper_, row);
      const int seat = view_.seats[row];
      canvas.fill({rect.x, rect.y, rect.width, row == 0 ? 1.5F : 1},
                  row == 0 ? colour::ink_muted : colour::paper_line);
      const bool has_turn = seat == view_.now.next && view_.seats.size() > 1;
      if (has_turn || (view_.is_over() && view_.leads(seat))) {
        canvas.fill(rect.inset(2, 1.5F).moved({0, 0.5F}),
                    colour::gold_face.faded(has_turn ? 0.35F : 1), space::small);
      }
      // The tint is colour alone.
      if (has_turn)
        canvas.fill(Rect(rect).cut_left(6).inset(1, space::tiny).moved({2, 0}), colour::ink, 2);
    }
    const Rect totals = Rect(paper_).cut_right(total_width_);
    canvas.fill({totals.x, totals.y, 1.5F, totals.height}, colour::ink_muted);
  }

  // Returns whether it has just been pressed.
  bool add_button(Node node) {
    const Rect rect = node.rect;
    const auto holder = ui_.open({.role = Role::Group, .rect = rect, .look = "cell"});
    node.role = Role::Button;
    const Interaction touch = ui_.add(std::move(node));
    if (touch.hovered || touch.held) ui_.canvas().fill(rect, colour::ink_green.faded(0.1F), 3);
    return touch.activated;
  }

  void draw_names(Rect column) {
    const auto line = ui_.open({.role = Role::Row, .rect = column});
    const Rect corner = heading_of(column);
    if (const auto button = table_.writable ? view_.corner_button() : std::nullopt) {
      if (card_corner_button(ui_, corner, *button)) pressed_ = {PadPress::Kind::Corner};
    } else {
      ui_.add({.role = Role::ColumnHeader, .name = tr("Round"), .rect = corner});
    }
    const float width = name_width_ - space::medium - trophy_width;
    const std::vector<std::string> names =
        view_.names_within(ui_, width, {font::small.size, Weight::Bold});
    for (std::size_t row = 0; row < view_.seats.size(); ++row) {
      const int seat = view_.seats[row];
      const std::string& name = view_.match.display_name(seat);
      Rect rect = row_of(column, row);
      Node node{
          .role = Role::ColumnHeader, .name = name, .rect = rect, .value = name, .look = "figure"};
      if (table_.writable && !view_.is_over()) {
        node.id = concat("name-of-", seat + 1);
        node.name = tr("Rename {name}", name);
        if (add_button(std::move(node))) pressed_ = {PadPress::Kind::Name, {seat}};
      } else {
        ui_.add(std::move(node));
      }
      rect.cut_left(space::medium);
      const Rect trophy = rect.cut_right(trophy_width).centred(16, 16);
      if (view_.leads(seat)) draw_icon(ui_.canvas(), trophy, Icon::Trophy, colour::ink);
      const bool gone = view_.has_left(seat);
      draw_label(
          ui_, rect, names[row],
          {gone ? Font{name_font().size} : name_font(), gone ? colour::ink_muted : colour::ink});
    }
  }

  void draw_round(Rect column, int round) {
    if (column != Rect{})
      ui_.canvas().fill({column.x, column.y, 1, column.height}, colour::paper_line);
    if (round >= rounds_)
      return draw_label(ui_, heading_of(column), concat(round + 1),
                        {font::caption, colour::ink_muted, Align::Centre});
    const auto line = ui_.open({.role = Role::Row, .rect = column});
    draw_round_number(heading_of(column), round);
    for (std::size_t row = 0; row < view_.seats.size(); ++row)
      draw_cell(row_of(column, row), row, round);
  }

  // The outermost numbers turn to the rounds beyond them.
  void draw_round_number(Rect rect, int round) {
    const std::string number = concat(round + 1);
    const bool earlier = round == first_ && round > 0;
    const bool later = round == first_ + shown_ - 1 && round + 1 < rounds_;
    if (!table_.writable || (!earlier && !later)) {
      ui_.add({.role = Role::RowHeader, .name = number, .rect = rect});
      if (rect != Rect{})
        draw_label(ui_, rect, number, {font::caption.bold(), colour::ink_muted, Align::Centre});
      return;
    }
    ui_.canvas().fill(rect.inset(3, 2), colour::paper_green, space::small);
    if (add_button({.id = earlier ? "earlier-rounds" : "later-rounds",
                    .name = earlier ? tr("Earlier rounds") : tr("Later rounds"),
                    .rect = rect,
                    .value = earlier ? "‹ " + number : number + " ›",
                    .look = "figure"})) {
      last_shown_ = earlier ? std::max(first_, shown_) - 1 : std::min(round + shown_, rounds_ - 1);
    }
    rect = rect.centred(40, rect.height);
    const Rect arrow = earlier ? rect.cut_left(16) : rect.cut_right(16);
    draw_icon(ui_.canvas(), arrow, earlier ? Icon::Back : Icon::Next, colour::ink_green);
    draw_label(ui_, rect, number, {font::caption.bold(), colour::ink_green, Align::Centre});
  }

  void draw_cell(Rect rect, std::size_t row, int round) {
    const pad::Place place{view_.seats[row], pad::Line::round(round)};
    const pad::Cell cell = view_.now.at(place);
    const std::optional<int> running =
        cell.points ? running_[row][static_cast<std::size_t>(round)] : std::nullopt;
    const bool is_farkle = view_.pad.rounds()->farkle && cell.points == 0;
    const bool away = cell.missed || (!cell.points && view_.has_left(place.seat));
    std::string figure = away ? "–" : "";
    if (cell.points) figure = is_farkle ? tr("Farkle") : signed_grouped(*cell.points);
    if (cell.points && cell.missed) figure = concat('(', figure, ')');

    Node node{.role = Role::Cell,
              .name = cell_name(place, away, running.has_value()),
              .rect = rect,
              .value = figure,
              .look = "figure"};
    if (rect == Rect{} || !table_.writable || !can_choose(view_, place)) {
      ui_.add(std::move(node));
    } else {
      node.id = concat("cell-", place.seat + 1, '-', round + 1);
      if (add_button(std::move(node))) pressed_ = {PadPress::Kind::Cell, place};
    }
    if (rect == Rect{}) return;
    if (place == table_.marked) ui_.canvas().outline(rect.inset(1), colour::ink_green, 5, 2);

    rect = rect.inset(2, 0);
    if (running && is_tall()) {
      rect = rect.centred(rect.width, 42);
      const Rect under = rect.cut_bottom(18);
      if (round > 0) {
        draw_label(ui_, under, signed_grouped(*running),
                   {font::caption, colour::ink_muted, Align::Centre});
      }
    }
    const bool is_loss = is_farkle || (cell.points < 0 && !view_.pad.rounds()->lowest_wins);
    const Colour ink = !running || away ? colour::ink_muted : is_loss ? colour::red : colour::ink;
    draw_label(ui_, rect, figure, {is_farkle ? font::caption : figure_font(), ink, Align::Centre});
    if (cell.points && !running)
      ui_.canvas().fill(rect.centred(rect.width - space::small, 1.5F), colour::ink);
  }

  std::string cell_name(pad::Place place, bool away, bool counts) const {
    const std::string& name = view_.match.display_name(place.seat);
    const int round = place.line.index + 1;
    const std::optional<int> points = view_.now.at(place).points;
    if (!points)
      return away ? tr("{name}, round {round}: away", name, round)
                  : tr("{name}, round {round}: empty", name, round);
    const std::string figure = signed_grouped(*points);
    if (!counts)
      return tr("{name}, round {round}: {points}, which does not count", name, round, figure);
    if (away) return tr("{name}, round {round}: away, and given {points}", name, round, figure);
    if (view_.pad.rounds()->farkle && points == 0)
      return tr("{name}, round {round}: farkle", name, round);
    return tr("{name}, round {round}: {points}", name, round, figure);
  }

  void draw_totals(Rect column) {
    const auto line = ui_.open({.role = Role::Row, .rect = column});
    ui_.add({.role = Role::RowHeader, .name = tr("Total"), .rect = heading_of(column)});
    draw_label(ui_, heading_of(column).inset(space::tiny, 0), tr("Total"),
               {font::caption.bold(), colour::ink_muted, Align::Centre});
    for (std::size_t row = 0; row < view_.seats.size(); ++row) {
      const int seat = view_.seats[row];
      const std::string total = signed_grouped(view_.total(seat));
      const Rect rect = row_of(column, row);
      ui_.add({.role = Role::Cell,
               .name = tr("{name}, {box}: {points}", view_.match.display_name(seat), tr("Total"),
                          total),
               .rect = rect,
               .value = total,
               .look = "figure"});
      draw_label(
          ui_, rect.inset(space::small - 1, 0), total,
          {total_font(), view_.has_left(seat) ? colour::ink_muted : colour::ink, Align::Right});
    }
  }

  Ui& ui_;
  const PadView& view_;
  const RoundTable& table_;
  std::optional<int>& last_shown_;
  Rect paper_;
  std::vector<std::vector<std::optional<int>>> running_;  // for each row
  float heading_height_ = 0;
  float row_height_ = 0;
  float name_width_ = 0;
  float total_width_ = 0;
  int rounds_ = 0;
  int shown_ = 0;  // how many rounds there is room for
  int first_ = 0;
  std::optional<PadPress> pressed_;
};

}  // namespace

std::optional<PadPress> draw_round_table(Ui& ui, Rect area, const PadView& view,
                                         const RoundTable& table, std::optional<int>& last_shown) {
  return RoundPainter(ui, area, view, table, last_shown).draw();
}

float least_round_table_height(const PadView& view) {
  return least_round_row * static_cast<float>(view.seats.size() + 1);
}

float most_round_table_height(const PadView& view) {
  return most_round_heading + most_round_row * static_cast<float>(view.seats.size());
}

bool can_choose(const PadView& view, pad::Place place) {
  return view.pad.at(place).points || is_in_game(view.pad, view.now, place);
}

}  // namespace chance::ui
