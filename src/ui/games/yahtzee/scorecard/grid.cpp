// Scorecards as a grid: a row for each line and a column for each player. Where the screen is low
// and wide, the lower section stands beside the upper one.
#include <algorithm>
#include <numeric>
#include <span>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/short_names.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float least_label_width = 80;
constexpr float least_cell_width = 36;
constexpr float most_label_width = 168;
constexpr float most_cell_width = 120;
constexpr float most_row_height = 52;
constexpr float comfortable_row_height = 34;
constexpr float grid_radius = 12;
constexpr Font narrow_name = {10};
constexpr Colour turn_tint = colour::gold_face.faded(0.28F);

// Places in a card's lines.
using GridLines = std::span<const std::size_t>;

bool is_gone(const Scorecards& grid, int seat) { return std::ranges::count(grid.gone, seat) > 0; }

bool is_over(const Scorecards& grid) {
  for (int seat = 0; const app::CardModel& card : grid.cards) {
    if (!is_gone(grid, seat++) && !card.complete) return false;
  }
  return true;
}

bool takes_press(const Scorecards& grid, CardCell::Kind kind) {
  using enum CardCell::Kind;
  return kind == Heading ? !is_over(grid) : kind == Box || kind == ExtraYahtzees;
}

float least_line_height(const Scorecards& grid, const app::CardLine& line) {
  if (grid.shown && line.kind == CardCell::Kind::Total) return 0;
  if (grid.use != Scorecards::Use::Writing) return 17;
  return takes_press(grid, line.kind) ? size::least_touch : 20;
}

class GridPainter {
 public:
  GridPainter(Ui& ui, const Scorecards& grid)
      : ui_(ui),
        grid_(grid),
        seats_(static_cast<int>(grid.cards.size())),
        shown_(grid.shown.value_or(Scorecards::Columns{0, seats_})) {}

  std::optional<CardCell> draw(Rect area) {
    std::vector<std::size_t> lines(card(0).lines.size());
    std::iota(lines.begin(), lines.end(), 0U);
    const auto bonus = lines.begin() + (card(0).find(Kind::Bonus) - card(0).lines.data());
    std::vector<std::size_t> lower(bonus, lines.end());
    lower.front() = 0;  // the heading again

    const float gap = ui_.gap();
    const bool cramped = area.height < comfortable_row_height * static_cast<float>(lines.size());
    const bool halves_fit =
        area.width >= 2 * table_width(least_label_width, least_cell_width) + gap &&
        area.height >= least_height(lower);
    const float widest = table_width(most_label_width, most_cell_width);
    if (cramped && halves_fit && area.is_wide()) {
      area = area.centred(2 * widest + gap, most_row_height * static_cast<float>(lower.size()));
      draw_table(area.column(0, 2, gap), {lines.begin(), bonus + 1}, tr("Upper section"));
      second_ = true;
      draw_table(area.column(1, 2, gap), lower, tr("Lower section"));
    } else {
      area = area.centred(widest, most_row_height * static_cast<float>(lines.size()));
      draw_table(area, lines, tr("All scorecards"));
    }
    if (writable()) follow_arrows();
    return pressed_;
  }

 private:
  using Kind = CardCell::Kind;

  const app::CardModel& card(int seat) const { return grid_.cards[static_cast<std::size_t>(seat)]; }
  const PlayerTag& player(int seat) const { return grid_.players[static_cast<std::size_t>(seat)]; }
  bool writable() const { return grid_.use == Scorecards::Use::Writing; }
  bool shows_turn() const { return seats_ > 1 && !is_over(grid_); }
  // The names can be pressed once, and not where they are pinned over what scrolls.
  bool heading_is_live() const { return !second_ && !scrolls_; }

  float table_width(float label, float cell) const {
    return label + cell * static_cast<float>(shown_.count);
  }

  float least_height(GridLines lines) const {
    float height = 0;
    for (const std::size_t index : lines) height += least_line_height(grid_, card(0).lines[index]);
    return height;
  }

  void draw_table(Rect paper, GridLines lines, const char* name) {
    ui_.canvas().shadow(paper, grid_radius, space::small);
    ui_.canvas().fill(paper, colour::paper, grid_radius);
    const float share = paper.width / (static_cast<float>(shown_.count) + 1.75F);
    label_width_ = std::clamp(1.75F * share, least_label_width, most_label_width);
    // Longer words take what the cells can spare.
    const float most = paper.width - table_width(0, least_cell_width - space::tiny);
    for (const app::CardLine& line : card(0).lines) {
      const float width = ui_.canvas().text_width(line.short_name, font::caption) + space::small;
      label_width_ = std::max(label_width_, std::min(width, most));
    }
    if (shows_turn() && cell_place(paper, grid_.seat) != Rect{})
      ui_.canvas().fill(cell_place(paper, grid_.seat), turn_tint, grid_radius - 2);

    float spare = (paper.height - least_height(lines)) /
                  static_cast<float>(lines.size() - (grid_.shown ? 1 : 0));
    scrolls_ = spare < -0.01F;
    std::optional<Ui::Scope> scroll;
    if (scrolls_) {
      constexpr float pinned_height = 26;
      paint_line(paper.cut_top(pinned_height), lines.front());
      paint_line(paper.cut_bottom(pinned_height), lines.back());
      spare = space::small;
      const GridLines between = lines.subspan(1, lines.size() - 2);
      const float height = least_height(between) + spare * static_cast<float>(between.size());
      scroll.emplace(ui_.scroll("grid-boxes", tr("Boxes"), paper, height));
    }
    visible_ = paper;
    Rect room = scroll ? scroll->content : paper;
    const auto table = ui_.open({.role = Role::Table, .name = name, .rect = room, .look = "grid"});
    for (const std::size_t index : lines) {
      const app::CardLine& line = card(0).lines[index];
      const bool pinned = line.kind == Kind::Total ? scrolls_ || grid_.shown
                                                   : scrolls_ && line.kind == Kind::Heading;
      const Rect rect = pinned ? Rect{} : room.cut_top(least_line_height(grid_, line) + spare);
      if (!pinned) paint_line(rect, index);
      add_line(rect, index);
    }
  }

  Rect cell_place(Rect row, int seat) const {
    if (row == Rect{} || seat < shown_.first || seat >= shown_.first + shown_.count) return {};
    row.cut_left(label_width_);
    return row.column(seat - shown_.first, shown_.count);
  }

  // What is written in a cell; empty if nothing is.
  std::string figure(std::size_t index, int seat) const {
    const app::CardLine& line = card(seat).lines[index];
    if (line.points) return concat(*line.points);
    if (line.kind == Kind::Heading) return player(seat).name;
    if (line.kind == Kind::Bonus) return card(seat).progress();
    return is_gone(grid_, seat) ? "–" : "";
  }

  void paint_line(Rect rect, std::size_t index) {
    Canvas& canvas = ui_.canvas();
    const app::CardLine& line = card(0).lines[index];
    const bool total = line.kind == Kind::Total;
    const bool sum = total || line.kind == Kind::Bonus;
    if (line.kind == Kind::Bonus) {
      const bool last = !scrolls_ && rect.bottom() > visible_.bottom() - 1;
      canvas.fill(rect, colour::paper_line.faded(0.45F), last ? grid_radius : 0);
    }
    if (line.kind != Kind::Heading) {
      canvas.fill({rect.x, rect.y, rect.width, total ? 1.5F : 1},
                  total ? colour::ink_muted : colour::paper_line);
    }
    const bool large = rect.height >= comfortable_row_height && label_width_ >= 128;
    const Font font = large ? font::body : rect.height < 20 ? font::caption : font::small;
    const Font figures = large ? font::heading : rect.height >= 22 ? font::body : font;
    paint_label(Rect(rect).cut_left(label_width_), line, sum ? font.bold() : font);

    if (line.kind == Kind::Heading) return paint_names(rect, font.bold());
    for (int seat = shown_.first; seat < shown_.first + shown_.count; ++seat) {
      const Rect cell = cell_place(rect, seat);
      if (!sum) canvas.fill({cell.x, cell.y, 1, cell.height}, colour::paper_shade);
      if (total && wins(seat)) {
        canvas.fill(cell.inset(1, 2).moved({0, 0.5F}), colour::gold_face, space::small);
      }
      if (total && !is_over(grid_) && std::ranges::count(grid_.leading, seat) > 0) {
        canvas.outline(cell.inset(1, 2).moved({0, 0.5F}), colour::gold_dark, space::small, 2);
      }
      const std::optional<int> points = card(seat).lines[index].points;
      const Font modest = cell.width < 52 ? font::caption : font;
      draw_label(ui_, cell.inset(ui_.text_scale() > 1 ? 2 : 0, 0), figure(index, seat),
                 {points ? figures.bold() : modest,
                  (total || points > 0) && !is_gone(grid_, seat) ? colour::ink : colour::ink_muted,
                  Align::Centre});
    }
  }

  bool wins(int seat) const {
    for (int other = 0; other < seats_; ++other) {
      if (!is_gone(grid_, other) && card(other).total() > card(seat).total()) return false;
    }
    return seats_ > 1 && is_over(grid_) && !is_gone(grid_, seat);
  }

  void paint_label(Rect rect, const app::CardLine& line, Font font) {
    const bool heading = line.kind == Kind::Heading;
    if (heading && (second_ || (grid_.corner && !scrolls_))) return;
    rect.cut_left(rect.width >= 128 ? space::medium : space::small - 1);
    // All are shortened or none, so that the column reads as one list.
    const bool shortened = std::ranges::any_of(card(0).lines, [&](const app::CardLine& each) {
      return ui_.canvas().text_width(each.name, font) > rect.width;
    });
    if (rect.width < 88) font.size = font::caption.size;
    draw_label(ui_, rect, shortened ? line.short_name : line.name,
               {font, heading ? colour::ink_muted : colour::ink});
  }

  void paint_names(Rect row, Font font) {
    const float width = cell_place(row, shown_.first).width - space::tiny;
    const auto fits = [&](std::string_view name, Font tried) {
      return ui_.canvas().text_width(name, tried) <= width;
    };
    std::vector<std::string> names;
    names.reserve(grid_.players.size());
    for (const PlayerTag& each : grid_.players) names.push_back(each.name);
    names = short_names(names, [&](std::string_view name) { return fits(name, narrow_name); });
    // Beside a name in the narrowest type, the others are no larger than they must be.
    const auto is_short = [&](std::string_view name) { return fits(name, font::caption.bold()); };
    if (!std::ranges::all_of(names, is_short)) font = font::caption.bold();
    for (int seat = shown_.first; seat < shown_.first + shown_.count; ++seat) {
      const std::string& name = names[static_cast<std::size_t>(seat)];
      paint_name(cell_place(row, seat), seat, name, is_short(name) ? font : narrow_name);
    }
  }

  void paint_name(Rect cell, int seat, std::string_view name, Font font) {
    ui_.canvas().fill(cell.cut_bottom(3).inset(1, 0), player(seat).colour, 1.5F);
    // The tint is colour alone, so the player to move is underlined in ink too.
    if (shows_turn() && seat == grid_.seat) {
      ui_.canvas().fill({cell.x + 1, cell.bottom(), cell.width - 2, 3}, colour::ink, 1.5F);
    }
    // It comes close to its neighbour only where it could be no smaller.
    const Font least = {std::min(font.size, font::caption.size), font.weight};
    const float margin =
        std::clamp((cell.width - ui_.canvas().text_width(name, least)) / 2, 2.0F, 6.0F);
    draw_label(ui_, cell.inset(margin, 0), name,
               {font, is_gone(grid_, seat) ? colour::ink_muted : colour::ink, Align::Centre});
  }

  void add_line(Rect rect, std::size_t index) {
    const app::CardLine& line = card(0).lines[index];
    const auto row = ui_.open({.role = Role::Row, .rect = rect});
    const Rect label = rect == Rect{} ? rect : Rect(rect).cut_left(label_width_);
    if (line.kind == Kind::Heading && grid_.corner && heading_is_live()) {
      if (card_corner_button(ui_, label, *grid_.corner)) pressed_ = {Kind::Heading, seats_};
    } else {
      ui_.add({.role = line.kind == Kind::Heading ? Role::ColumnHeader : Role::RowHeader,
               .name = std::string(line.name),
               .rect = label});
    }
    for (int seat = 0; seat < seats_; ++seat) add_cell(cell_place(rect, seat), index, seat);
  }

  void add_cell(Rect rect, std::size_t index, int seat) {
    const app::CardLine& line = card(seat).lines[index];
    const std::string& name = player(seat).name;
    const CardCell cell{line.kind, seat, line.box};
    const bool pressable = writable() && rect != Rect{} && takes_press(grid_, line.kind) &&
                           (line.kind != Kind::Heading || heading_is_live());
    Node node{.role = Role::Cell, .rect = rect, .value = figure(index, seat), .look = "figure"};
    node.name = !line.points ? tr("{name}, {box}: empty", name, line.name)
                             : tr("{name}, {box}: {points}", name, line.name, node.value);
    if (line.kind == Kind::Bonus) {
      node.name = concat(name, ", ", card(seat).bonus_in_words());
    } else if (line.kind == Kind::Heading) {
      node.role = Role::ColumnHeader;
      node.name = pressable ? tr("Rename {name}", name) : name;
    }

    if (pressable) {
      const auto holder = ui_.open({.role = Role::Group, .rect = rect, .look = "cell"});
      node.role = Role::Button;
      node.id = cell_node_id(cell);
      const Interaction touch = ui_.add(std::move(node));
      if (touch.hovered || touch.held) ui_.canvas().fill(rect, colour::ink_green.faded(0.1F), 3);
      const std::optional<Point> tap = ui_.bare_tap();
      const bool tapped_through = tap && grid_.covered && !grid_.covered->contains(*tap) &&
                                  rect.intersection(visible_).contains(*tap);
      if (touch.activated || tapped_through) pressed_ = cell;
    } else {
      ui_.add(std::move(node));
    }
    if (cell == grid_.marked && rect != Rect{}) ui_.canvas().outline(rect, colour::ink_green, 3, 2);
  }

  void follow_arrows() {
    const int across =
        static_cast<int>(ui_.key("ArrowRight")) - static_cast<int>(ui_.key("ArrowLeft"));
    const int down = static_cast<int>(ui_.key("ArrowDown")) - static_cast<int>(ui_.key("ArrowUp"));
    if (across == 0 && down == 0) return;
    std::vector<app::CardLine> lines = card(0).lines;
    std::erase_if(lines, [this](const app::CardLine& line) {
      return line.kind == Kind::Heading || !takes_press(grid_, line.kind);
    });
    const int rows = static_cast<int>(lines.size());
    const int columns = shown_.count;
    const auto id_at = [&](int row, int seat) {
      const app::CardLine& line = lines[static_cast<std::size_t>((row + rows) % rows)];
      return cell_node_id({line.kind, shown_.first + (seat + columns) % columns, line.box});
    };
    for (int place = 0; place < rows * columns; ++place) {
      if (ui_.focused() != id_at(place / columns, place % columns)) continue;
      return ui_.focus(id_at(place / columns + down, place % columns + across));
    }
    ui_.focus(id_at(0, std::clamp(grid_.seat - shown_.first, 0, columns - 1)));
  }

  Ui& ui_;
  const Scorecards& grid_;
  int seats_;
  Scorecards::Columns shown_;
  std::optional<CardCell> pressed_;

  // Of the table that is being drawn.
  float label_width_ = 0;
  Rect visible_;
  bool scrolls_ = false;
  bool second_ = false;
};

}  // namespace

std::optional<CardCell> draw_as_grid(Ui& ui, Rect area, const Scorecards& cards) {
  return GridPainter(ui, cards).draw(area);
}

bool card_corner_button(Ui& ui, Rect rect, const Button& button) {
  const auto holder = ui.open({.role = Role::Group, .rect = rect, .look = "cell"});
  const Interaction touch = ui.add(
      {.role = Role::Button, .id = button.id, .name = button.name, .rect = rect, .look = "action"});
  const Rect face = rect.inset(3, 2);
  ui.canvas().fill(face, touched(colour::paper_green, touch), space::small);
  draw_label(ui, face, button.text, {font::small.bold(), colour::ink_green, Align::Centre});
  return touch.activated;
}

std::string cell_node_id(const CardCell& cell) {
  const std::string_view line = cell.kind == CardCell::Kind::Heading ? "name" : "extras";
  return concat("cell-", cell.seat + 1, '-',
                cell.kind == CardCell::Kind::Box ? box_id(cell.box) : line);
}

}  // namespace chance::ui
