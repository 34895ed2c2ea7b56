// Laying out and drawing the grid of all cards.
#include "ui/games/yahtzee/pad/card_grid.hpp"

#include <algorithm>
#include <span>

#include "app/yahtzee/card_model.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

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
constexpr Colour turn_tint = colour::gold.faded(0.28F);

// One row of the grid.
struct GridLine {
  enum class Kind : std::uint8_t { Names, Box, Bonus, ExtraYahtzees, Total };

  Kind kind = Kind::Box;
  std::size_t section = 0;  // with `index`, where a box is in the model
  std::size_t index = 0;
};

using GridLines = std::span<const GridLine>;

class GridPainter {
 public:
  GridPainter(Ui& ui, const CardGrid& grid)
      : ui_(ui), grid_(grid), seats_(static_cast<int>(grid.players.size())) {
    for (int seat = 0; seat < seats_; ++seat) cards_.emplace_back(grid.state, seat);
    lines_.push_back({Kind::Names});
    for (const std::size_t section : {0U, 1U}) {
      for (std::size_t index = 0; index < cards_[0].sections[section].size(); ++index) {
        lines_.push_back({Kind::Box, section, index});
      }
      if (section == 0) lines_.push_back({Kind::Bonus});
    }
    if (grid.state.variant().extra_bonus > 0) lines_.push_back({Kind::ExtraYahtzees});
    lines_.push_back({Kind::Total});
  }

  std::optional<GridCell> draw(Rect area) {
    const auto lower_start = std::ranges::find(lines_, Kind::Bonus, &GridLine::kind) + 1;
    std::vector<GridLine> lower(lower_start - 1, lines_.end());
    lower.front() = {Kind::Names};

    const float gap = ui_.gap();
    const bool cramped = area.height < comfortable_row_height * static_cast<float>(lines_.size());
    const bool halves_fit =
        area.width >= 2 * table_width(least_label_width, least_cell_width) + gap &&
        area.height >= least_height(lower);
    const float widest = table_width(most_label_width, most_cell_width);
    if (cramped && halves_fit && area.is_wide()) {
      area = area.centred(2 * widest + gap, most_row_height * static_cast<float>(lower.size()));
      draw_table(area.column(0, 2, gap), {lines_.begin(), lower_start}, "Upper section");
      second_ = true;
      draw_table(area.column(1, 2, gap), lower, "Lower section");
    } else {
      area = area.centred(widest, most_row_height * static_cast<float>(lines_.size()));
      draw_table(area, lines_, "All scorecards");
    }
    if (grid_.writable) follow_arrows();
    return pressed_;
  }

  float least_height() const { return least_height(lines_); }

 private:
  using Kind = GridLine::Kind;

  float table_width(float label, float cell) const {
    return label + cell * static_cast<float>(seats_);
  }

  const app::CardRow& box_row(const GridLine& line, int seat) const {
    return cards_[static_cast<std::size_t>(seat)].sections[line.section][line.index];
  }

  // What a line has to be pressed, if anything.
  std::optional<GridCell> target(const GridLine& line, int seat) const {
    if (line.kind == Kind::Box) return GridCell{GridCell::Kind::Box, seat, box_row(line, seat).box};
    if (line.kind == Kind::ExtraYahtzees) return GridCell{GridCell::Kind::ExtraYahtzees, seat};
    if (line.kind != Kind::Names || grid_.state.finished() || second_ || scrolls_) return {};
    return GridCell{GridCell::Kind::Name, seat};
  }

  float least_height(const GridLine& line) const {
    if (!grid_.writable) return 17;
    const bool pressed =
        line.kind == Kind::Names ? !grid_.state.finished() : target(line, 0).has_value();
    return pressed ? size::least_touch : 20;
  }

  float least_height(GridLines lines) const {
    float height = 0;
    for (const GridLine& line : lines) height += least_height(line);
    return height;
  }

  void draw_table(Rect paper, GridLines lines, const char* name) {
    ui_.canvas().shadow(paper, grid_radius, space::small);
    ui_.canvas().fill(paper, colour::paper, grid_radius);
    const float share = paper.width / (static_cast<float>(seats_) + 1.75F);
    label_width_ = std::clamp(1.75F * share, least_label_width, most_label_width);
    if (!grid_.state.finished() && seats_ > 1) {
      ui_.canvas().fill(cell_place(paper, grid_.state.seat), turn_tint, grid_radius - 2);
    }

    float spare = (paper.height - least_height(lines)) / static_cast<float>(lines.size());
    scrolls_ = spare < -0.01F;
    std::optional<Ui::Scope> scroll;
    if (scrolls_) {
      constexpr float pinned_height = 26;
      paint_line(paper.cut_top(pinned_height), lines.front());
      paint_line(paper.cut_bottom(pinned_height), lines.back());
      spare = space::small;
      const GridLines between = lines.subspan(1, lines.size() - 2);
      const float height = least_height(between) + spare * static_cast<float>(between.size());
      scroll.emplace(ui_.scroll("grid-boxes", "Boxes", paper, height));
    }
    visible_ = paper;
    Rect room = scroll ? scroll->content : paper;
    const auto table = ui_.open({.role = Role::Table, .name = name, .rect = room, .look = "grid"});
    for (const GridLine& line : lines) {
      const bool pinned = scrolls_ && (line.kind == Kind::Names || line.kind == Kind::Total);
      const Rect rect = pinned ? Rect{} : room.cut_top(least_height(line) + spare);
      if (!pinned) paint_line(rect, line);
      add_line(rect, line);
    }
  }

  Rect cell_place(Rect row, int seat) const {
    if (row == Rect{}) return row;
    row.cut_left(label_width_);
    return row.column(seat, seats_);
  }

  std::string_view line_name(const GridLine& line) const {
    if (line.kind == Kind::Names) return box_name(grid_.state.variant().five_alike);
    if (line.kind == Kind::Bonus) return "Bonus";
    const std::optional<GridCell> cell = target(line, 0);
    return cell ? cell->row_name() : "Total";
  }

  // What is written in a cell; empty if nothing is.
  std::string figure(const GridLine& line, int seat) const {
    const auto index = static_cast<std::size_t>(seat);
    const app::CardModel& card = cards_[index];
    switch (line.kind) {
      case Kind::Names: return grid_.players[index].name;
      case Kind::Box: {
        const std::optional<int> points = box_row(line, seat).points;
        return points ? concat(*points) : "";
      }
      case Kind::Bonus:
        if (card.bonus_earned()) return concat(card.upper_bonus);
        return card.bonus_in_reach ? concat(card.upper_total, '/', card.upper_target) : "0";
      case Kind::ExtraYahtzees: {
        const int bonus = grid_.state.cards[index].yahtzee_bonus();
        return bonus > 0 ? concat(bonus) : "";
      }
      case Kind::Total: break;
    }
    return concat(grid_.state.cards[index].total());
  }

  void paint_line(Rect rect, const GridLine& line) {
    Canvas& canvas = ui_.canvas();
    const bool sum = line.kind == Kind::Bonus || line.kind == Kind::Total;
    const bool last = line.kind == Kind::Total || rect.bottom() > visible_.bottom() - 1;
    if (line.kind == Kind::Bonus) {
      canvas.fill(rect, colour::paper_line.faded(0.45F), last && !scrolls_ ? grid_radius : 0);
    }
    if (line.kind != Kind::Names) {
      const bool total = line.kind == Kind::Total;
      canvas.fill(canvas.snapped({rect.x, rect.y, rect.width, total ? 1.5F : 1}),
                  total ? colour::ink_muted : colour::paper_line);
    }
    const bool large = rect.height >= comfortable_row_height && label_width_ >= 128;
    const Font font = large ? font::body : rect.height < 20 ? font::caption : font::small;
    paint_label(Rect(rect).cut_left(label_width_), line, sum ? font.bold() : font);

    for (int seat = 0; seat < seats_; ++seat) {
      const Rect cell = cell_place(rect, seat);
      if (line.kind == Kind::Names) {
        paint_name(cell, seat, font.bold());
        continue;
      }
      if (!sum) canvas.fill(canvas.snapped({cell.x, cell.y, 1, cell.height}), colour::paper_shade);
      const std::string text = figure(line, seat);
      TextStyle style{(large               ? font::heading
                       : rect.height >= 22 ? font::body
                                           : font)
                          .bold(),
                      colour::ink, Align::Centre};
      if (text.find('/') != std::string::npos) {
        style = {cell.width < 52 ? font::caption : font, colour::ink_muted, Align::Centre};
      }
      if (text == "0" && line.kind != Kind::Total) style.colour = colour::ink_muted;
      if (line.kind == Kind::Total && wins(seat)) {
        canvas.fill(cell.inset(1, 2).moved({0, 0.5F}), colour::gold, space::small);
      }
      draw_label(ui_, cell, text, style);
    }
  }

  bool wins(int seat) const {
    const std::vector<int> totals = yahtzee::Yahtzee::scores(grid_.state);
    return grid_.state.finished() && seats_ > 1 &&
           totals[static_cast<std::size_t>(seat)] == std::ranges::max(totals);
  }

  void paint_label(Rect rect, const GridLine& line, Font font) {
    if (line.kind == Kind::Names && (second_ || (grid_.corner && !scrolls_))) return;
    rect.cut_left(rect.width >= 128 ? space::medium : space::small - 1);
    // All are shortened or none, so that the column reads as one list.
    const bool shortened = ui_.canvas().text_width("Extra Yahtzees", font) > rect.width;
    std::string_view text = line_name(line);
    if (shortened && line.kind == Kind::Box) text = box_short_name(box_row(line, 0).box);
    if (shortened && line.kind == Kind::ExtraYahtzees) text = "Extras";
    if (rect.width < 88) font.size = font::caption.size;
    draw_label(ui_, rect, text, {font, line.kind == Kind::Names ? colour::ink_muted : colour::ink});
  }

  void paint_name(Rect cell, int seat, Font font) {
    const PlayerTag& player = grid_.players[static_cast<std::size_t>(seat)];
    ui_.canvas().fill(cell.cut_bottom(3).inset(1, 0), player.colour, 1.5F);
    // The tint is colour alone, so the player to move is underlined in ink too.
    if (!grid_.state.finished() && seats_ > 1 && seat == grid_.state.seat) {
      ui_.canvas().fill({cell.x + 1, cell.bottom(), cell.width - 2, 3}, colour::ink, 1.5F);
    }
    cell = cell.inset(2, 0);
    // Two names cut short could look the same, where initials never do.
    const auto fits = [&](Font tried) {
      return ui_.canvas().text_width(player.name, tried) <= cell.width;
    };
    if (!fits(font::caption.bold()) && fits(narrow_name)) font = narrow_name;
    draw_label(ui_, cell, fits(narrow_name) ? player.name : player.initials,
               {font, colour::ink, Align::Centre});
  }

  void add_line(Rect rect, const GridLine& line) {
    const auto row = ui_.open({.role = Role::Row, .rect = rect});
    const Rect label = rect == Rect{} ? rect : Rect(rect).cut_left(label_width_);
    if (line.kind == Kind::Names && grid_.corner && !second_ && !scrolls_) {
      const auto holder = ui_.open({.role = Role::Group, .rect = label, .look = "cell"});
      grid_.corner(label);
    } else {
      ui_.add({.role = line.kind == Kind::Names ? Role::ColumnHeader : Role::RowHeader,
               .name = std::string(line_name(line)),
               .rect = label});
    }
    for (int seat = 0; seat < seats_; ++seat) add_cell(cell_place(rect, seat), line, seat);
  }

  void add_cell(Rect rect, const GridLine& line, int seat) {
    const std::string& player = grid_.players[static_cast<std::size_t>(seat)].name;
    const std::optional<GridCell> cell = target(line, seat);
    Node node{.role = Role::Cell, .rect = rect, .value = figure(line, seat), .look = "figure"};
    node.name =
        concat(player, ", ", line_name(line), ": ", node.value.empty() ? "empty" : node.value);
    if (line.kind == Kind::Bonus) {
      node.name = concat(player, ", ", cards_[static_cast<std::size_t>(seat)].bonus_in_words());
    } else if (line.kind == Kind::Names) {
      node.role = Role::ColumnHeader;
      node.name = cell && grid_.writable ? "Rename " + player : player;
    }

    if (cell && grid_.writable) {
      const auto holder = ui_.open({.role = Role::Group, .rect = rect, .look = "cell"});
      node.role = Role::Button;
      node.id = cell->node_id();
      const Interaction touch = ui_.add(std::move(node));
      if (touch.hovered || touch.held) ui_.canvas().fill(rect, colour::ink_green.faded(0.1F), 3);
      const bool tapped_through = grid_.covered && ui_.tapped_outside(*grid_.covered) &&
                                  !ui_.tapped_outside(rect.intersection(visible_));
      if (touch.activated || tapped_through) pressed_ = cell;
    } else {
      ui_.add(std::move(node));
    }
    if (cell && cell == grid_.marked) ui_.canvas().outline(rect, colour::ink_green, 3, 2);
  }

  void follow_arrows() {
    const int across =
        static_cast<int>(ui_.key("ArrowRight")) - static_cast<int>(ui_.key("ArrowLeft"));
    const int down = static_cast<int>(ui_.key("ArrowDown")) - static_cast<int>(ui_.key("ArrowUp"));
    if (across == 0 && down == 0) return;
    std::erase_if(lines_, [this](const GridLine& line) {
      return line.kind == Kind::Names || !target(line, 0);
    });
    const int rows = static_cast<int>(lines_.size());
    const auto id_at = [&](int row, int seat) {
      const GridLine& line = lines_[static_cast<std::size_t>((row + rows) % rows)];
      return target(line, (seat + seats_) % seats_).value_or(GridCell{}).node_id();
    };
    for (int place = 0; place < rows * seats_; ++place) {
      if (ui_.focused() != id_at(place / seats_, place % seats_)) continue;
      return ui_.focus(id_at(place / seats_ + down, place % seats_ + across));
    }
    ui_.focus(id_at(0, grid_.state.seat));
  }

  Ui& ui_;
  const CardGrid& grid_;
  int seats_;
  std::vector<app::CardModel> cards_;
  std::vector<GridLine> lines_;
  std::optional<GridCell> pressed_;

  // Of the table that is being drawn.
  float label_width_ = 0;
  Rect visible_;
  bool scrolls_ = false;
  bool second_ = false;
};

}  // namespace

std::string GridCell::node_id() const {
  return concat("cell-", seat + 1, '-',
                kind == Kind::Box    ? box_id(box)
                : kind == Kind::Name ? "name"
                                     : "extras");
}

std::string_view GridCell::row_name() const {
  return kind == Kind::ExtraYahtzees ? "Extra Yahtzees" : box_name(box);
}

std::optional<GridCell> card_grid(Ui& ui, Rect area, const CardGrid& grid) {
  return GridPainter(ui, grid).draw(area);
}

float card_grid_height(Ui& ui, const CardGrid& grid) {
  return GridPainter(ui, grid).least_height();
}

void card_grid_dialog(Ui& ui, const Match& match, bool& open) {
  if (!open) return;
  const Rect box = ui.viewport().centred(ui.viewport().is_wide() ? 1100 : 720, 1000);
  const auto dialog =
      ui.open({.role = Role::Dialog, .id = "all-cards", .name = "Scorecards", .rect = box});
  ui.canvas().fill(ui.viewport(), colour::chrome);
  Rect inside = box.inset(ui.gap());
  Rect top = cut_top_row(ui, inside);
  const Rect corner = top.cut_right(size::touch);
  label(ui, top.inset(space::tiny, 0), "Scorecards",
        {.font = font::heading, .role = Role::Heading});
  const bool closed = button(
      ui, corner,
      {.id = "all-cards-close", .name = "Close", .icon = Icon::Close, .emphasis = Emphasis::Quiet});
  if (closed || ui.key("Escape") || ui.tapped_outside(box)) open = false;
  card_grid(ui, inside, {match.state<yahtzee::Yahtzee>(), player_tags(match)});
}

}  // namespace chance::ui
