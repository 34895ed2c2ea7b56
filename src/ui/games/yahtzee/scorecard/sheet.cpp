// A scorecard as one player's sheet, the upper section beside the lower one. An open box is a light
// slot with a green preview; a filled one is shaded from end to end, with its points in ink.
#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/icons.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using app::CardLine;
using app::CardModel;
using yahtzee::Box;

constexpr float least_name_width = 104;
constexpr float least_column_width = 38;
constexpr float least_two_line_row = 32;
constexpr float least_row_with_worth = 38;  // under the name; in a lower one it goes beside
constexpr float header_height = 36;
constexpr float slot_radius = space::small;
constexpr Colour filled_colour = mix(colour::paper_shade, colour::paper_line, 0.35F);

class SheetPainter {
 public:
  SheetPainter(Ui& ui, Rect area, const Scorecards& sheet)
      : ui_(ui),
        sheet_(sheet),
        own_(card(sheet.seat)),
        full_(area.width >= 520 && area.height >= 360),
        inside_(full_ ? area.inset(space::medium) : area.inset(space::tiny + 2, space::tiny)) {
    // The upper section's last row is its bonus. A small sheet evens out its two halves, so that
    // a long lower section begins under that.
    const auto boxes = std::ranges::count(own_.lines, Kind::Box, &CardLine::kind);
    rows_ = {face_count + 1, static_cast<int>(boxes) - face_count};
    carried_ = full_ ? 0 : std::max(0, rows_[1] - rows_[0]) / 2;
    const int cards = static_cast<int>(sheet.cards.size());
    const float each = (half(0).width - least_name_width) / static_cast<float>(cards);
    const bool everyone = full_ && each >= least_column_width;
    first_seat_ = everyone ? 0 : sheet.seat;
    columns_ = everyone ? cards : 1;
    column_width_ = full_ ? 52 : 40;
    if (everyone)
      column_width_ = std::clamp(each - space::small, least_column_width, column_width_);
    const float names = half(0).width - column_width_ * static_cast<float>(columns_);
    if (names >= least_name_width + space::huge && !is_low(row(1, 0))) name_font_ = font::body;
  }

  std::optional<CardCell> draw() {
    std::size_t line = 1;  // past the heading
    for (const int section : {0, 1}) {
      const auto group =
          row_group(ui_, half(section), section == 0 ? tr("Upper section") : tr("Lower section"));
      if (full_) draw_header(section);
      for (int index = 0; index < rows_[static_cast<std::size_t>(section)]; ++index, ++line) {
        if (own_.lines[line].kind == Kind::Box) {
          draw_box(row(section, index), line);
        } else if (sheet_.upper_total) {
          draw_upper_total(row(section, index), *sheet_.upper_total);
        } else {
          draw_upper_bonus(row(section, index), line);
        }
      }
    }
    if (own_.is_position()) return pressed_;
    if (own_.find(Kind::ExtraYahtzees) != nullptr) {
      draw_sum(0, own_.variant->extra_bonus_name,
               [](const CardModel& each) { return each.extra_bonus; });
    } else {
      draw_sum(0, tr("Upper total"), [](const CardModel& each) { return each.upper_total; });
    }
    draw_sum(1, tr("Total"), [](const CardModel& each) { return each.total(); });
    return pressed_;
  }

 private:
  using Kind = CardLine::Kind;
  using Use = Scorecards::Use;

  static bool is_low(Rect rect) { return rect.height < least_two_line_row; }

  const CardModel& card(int seat) const { return sheet_.cards[static_cast<std::size_t>(seat)]; }

  Rect half(int section) const {
    return inside_.column(section, 2, full_ ? space::large : space::tiny);
  }

  Rect row(int section, int index) const {
    if (!full_) {
      const int count = std::max(rows_[0] + carried_, rows_[1] - carried_);
      if (section == 0) return half(0).row(index, count);
      return index < carried_ ? half(0).row(rows_[0] + index, count)
                              : half(1).row(index - carried_, count);
    }
    Rect rows = half(section);
    rows.cut_top(header_height);
    rows.cut_bottom(sum_height());
    return rows.row(index, rows_[static_cast<std::size_t>(section)]);
  }

  float sum_height() const {
    const auto rows = static_cast<float>(std::max(rows_[0], rows_[1]) + 1);
    return own_.is_position() ? 0 : (inside_.height - header_height) / rows;
  }

  static Rect slot_in(Rect cell) {
    return cell.inset(3, is_low(cell) ? 1.5F : space::tiny).centred(cell.width, 32);
  }

  // Cuts the seats' columns from a row, and leaves what is for its name.
  template <class DrawCell>
  void each_cell(Rect& row, const DrawCell& draw_cell) const {
    row.cut_left(full_ ? space::small : space::tiny + 2);
    Rect cells = row.cut_right(column_width_ * static_cast<float>(columns_), 2);
    for (int seat = first_seat_; seat < first_seat_ + columns_; ++seat) {
      draw_cell(cells.cut_left(column_width_), seat);
    }
  }

  void draw_header(int section) {
    Rect header = half(section).cut_top(header_height - space::tiny);
    each_cell(header, [&](Rect cell, int seat) {
      if (sheet_.players.empty()) return;
      draw_badge(ui_, cell.centred(26, 26), sheet_.players[static_cast<std::size_t>(seat)]);
      if (seat == sheet_.seat && columns_ > 1) ui_.canvas().ring(cell.centre(), 15, colour::ink, 2);
    });
    draw_label(ui_, header, section == 0 ? tr_in("section", "UPPER") : tr_in("section", "LOWER"),
               {font::caption.bold(), colour::ink_muted});
  }

  void draw_box(Rect rect, std::size_t line) {
    const CardLine& entry = own_.lines[line];
    const CardCell place{Kind::Box, sheet_.seat, entry.box};
    Node node{.id = box_node_id(entry.box), .name = own_.in_words(entry), .rect = rect};
    if (sheet_.use != Use::Reading) node.role = Role::Button;
    if (sheet_.use == Use::Marking) node.pressed = entry.filled;
    node.disabled = sheet_.use == Use::Waiting || (sheet_.use == Use::Scoring && !entry.award) ||
                    (sheet_.use == Use::Correcting && !entry.filled);
    const Interaction touch = ui_.add(std::move(node));

    // On a complete card there are no open boxes to tell the filled ones from.
    const bool spent = entry.filled && !own_.complete;
    draw_row_face(rect, spent, touch, sheet_.marked == place);
    each_cell(rect, [&](Rect cell, int seat) {
      if (card(seat).lines[line].filled) {
        draw_filled(cell, seat, card(seat).lines[line].points);
      } else if (seat == sheet_.seat) {
        draw_slot(slot_in(cell), entry);
      }
    });
    draw_box_name(rect, entry, spent || entry.barred);
    if (touch.activated) pressed_ = place;
  }

  void draw_row_face(Rect rect, bool spent, const Interaction& touch, bool marked) {
    Canvas& canvas = ui_.canvas();
    const Rect face = rect.inset(0, is_low(rect) ? 1 : 1.5F);
    if (spent && !touch.hovered && !touch.held) {
      canvas.fill(face, filled_colour, slot_radius);
    } else if (touch.hovered || touch.held) {
      canvas.fill(face, colour::paper_green.faded(touch.held ? 1 : 0.6F), slot_radius);
    } else if (rect.bottom() < inside_.bottom() - 1) {
      canvas.fill({rect.x + slot_radius, rect.bottom() - 0.5F, rect.width - 2 * slot_radius, 1},
                  colour::paper_shade);
    }
    if (!marked) return;
    canvas.fill(face, colour::gold_face.faded(0.25F), slot_radius);
    canvas.outline(face, colour::gold_dark, slot_radius, 2);
  }

  void draw_filled(Rect cell, int seat, std::optional<int> points) {
    if (seat != sheet_.seat && !own_.complete) {
      ui_.canvas().fill(slot_in(cell), filled_colour, slot_radius);
    }
    if (points) return draw_figure(cell, seat, *points);
    draw_icon(ui_.canvas(), cell.centred(18, 18), Icon::Check, colour::ink);
  }

  void draw_figure(Rect cell, int seat, int points) {
    const Font own = cell.width >= size::touch ? font::heading : font::body.bold();
    draw_label(ui_, cell, concat(points),
               seat == sheet_.seat ? TextStyle{own, colour::ink, Align::Centre}
                                   : TextStyle{font::body, colour::ink_muted, Align::Centre});
  }

  void draw_slot(Rect slot, const CardLine& entry) {
    Canvas& canvas = ui_.canvas();
    if (entry.barred)
      return draw_icon(canvas, slot.centred(16, 16), Icon::Close, colour::ink_muted);
    canvas.outline(slot, colour::paper_line, slot_radius);
    if (!entry.award) return;
    const float shown = sheet_.previews;
    TextStyle style{font::body, colour::ink_muted.faded(shown), Align::Centre};
    if (entry.award->points > 0) {
      canvas.fill(slot, colour::ink_green.faded(shown), slot_radius);
      style = {font::body.bold(), colour::paper.faded(shown), Align::Centre};
    }
    draw_label(ui_, slot.inset(3, 0), concat(entry.award->points), style);
  }

  // It is a reminder, and How to play has it too.
  bool has_room_for_worth(const CardLine& entry, float width) const {
    const float needed = ui_.canvas().text_width(entry.worth, font::caption);
    return needed > 0 && needed * narrowest_letters <= width;
  }

  // Under the name goes a bonus or what the box is worth. A low row has room only for one earned.
  void draw_box_name(Rect rect, const CardLine& entry, bool muted) {
    Canvas& canvas = ui_.canvas();
    if (is_upper(entry.box) && rect.width >= 88) {
      const float side = std::min(full_ ? 26.0F : 20.0F, rect.height - space::tiny - 2);
      const Rect picture = rect.cut_left(side, space::small).centred(side, side);
      canvas.fill(picture.inset(-1), colour::paper_line, side / 4);
      draw_die(canvas, picture, {.face = face_of(entry.box), .opacity = muted ? 0.6F : 1});
    }
    // Short names are worth it once the long ones would get under half of the enlargement.
    const float room = rect.width / mix(1, ui_.text_scale(), 0.5F);
    const bool long_names = std::ranges::all_of(own_.lines, [&](const CardLine& each) {
      return each.kind != Kind::Box || canvas.text_width(each.name, name_font_) <= room;
    });

    int bonus = !full_ && entry.box == Box::Yahtzee ? own_.extra_bonus : 0;
    if (entry.award && sheet_.previews > 0 && !is_low(rect)) {
      bonus = entry.award->total() - entry.award->points;
    }
    const std::string note = concat('+', bonus);
    const TextStyle bonus_style{font::caption.bold(), colour::ink_green};
    if (bonus > 0 && is_low(rect)) {
      draw_label(ui_, rect.cut_right(canvas.text_width(note, bonus_style.font)), note, bonus_style);
    } else if (bonus == 0 && full_ && rect.height < least_row_with_worth) {
      const float spare = rect.width - canvas.text_width(entry.name, name_font_);
      if (canvas.text_width(entry.worth, font::caption) + space::medium <= spare) {
        draw_label(ui_, rect.inset(space::tiny, 0), entry.worth,
                   {font::caption, colour::ink_muted, Align::Right});
      }
    } else if (bonus > 0 || (full_ && has_room_for_worth(entry, rect.width))) {
      rect = rect.centred(rect.width, name_font_.size + font::caption.size + space::tiny);
      const Rect under = rect.cut_bottom(font::caption.size, 2);
      if (bonus == 0) draw_label(ui_, under, entry.worth, {font::caption, colour::ink_muted});
      const std::string worded = tr("+{points} bonus", bonus);
      const bool fits = canvas.text_width(worded, bonus_style.font) + space::large <= rect.width;
      if (bonus > 0) draw_label(ui_, under, fits ? worded : note, bonus_style);
    }
    draw_label(ui_, rect, long_names ? entry.name : entry.short_name,
               {name_font_, muted ? colour::ink_muted : colour::ink});
  }

  void draw_upper_total(Rect rect, Scorecards::TypedTotal total) {
    const Rect field =
        rect.cut_right(size::main_action, space::tiny).centred(rect.width, size::touch);
    label(ui_, rect.inset(space::tiny + 2, 0), tr("Upper total"),
          {font::small.bold(), total.invalid ? colour::red : colour::ink});
    if (text_field(ui_, field, {"upper", tr("Upper total"), true, total.invalid}, total.text)
            .edited) {
      pressed_ = {.kind = Kind::Bonus, .typed = total.text};
    }
    if (!total.invalid) ui_.canvas().outline(field, colour::ink_muted, size::control_radius);
  }

  void draw_upper_bonus(Rect rect, std::size_t line) {
    ui_.add({.name = own_.bonus_in_words(), .rect = rect});
    each_cell(rect, [&](Rect cell, int seat) {
      const CardModel& each = card(seat);
      if (const auto points = each.lines[line].points) return draw_figure(cell, seat, *points);
      const std::string others = cell.width >= size::touch ? each.progress() : "";
      draw_label(ui_, cell, seat == sheet_.seat ? concat('+', each.upper_bonus) : others,
                 {font::caption, colour::ink_muted, Align::Centre});
    });

    rect = rect.centred(rect.width, 28);
    Rect track = is_low(row(0, 0)) ? rect.cut_bottom(3) : rect.cut_bottom(6, 2);
    const Font font = (rect.width >= 120 ? font::small : font::caption).bold();
    const float width =
        std::clamp(rect.width * 0.4F, ui_.canvas().text_width(own_.progress(), font),
                   wanted_width(ui_, own_.progress(), font));
    draw_label(ui_, rect.cut_right(width, 2), own_.progress(), {font, colour::ink});
    draw_label(ui_, rect, tr("Bonus"), {name_font_, colour::ink});

    const float reached =
        static_cast<float>(own_.upper_total) / static_cast<float>(yahtzee::upper_target);
    const float share =
        ui_.motion().approach(concat("upper-", sheet_.seat), std::min(1.0F, reached));
    ui_.canvas().fill(track, colour::paper_line, 3);
    if (share <= 0) return;
    ui_.canvas().fill(track.cut_left(mix(track.height, track.width, share)),
                      own_.bonus_in_reach ? colour::ink_green : colour::ink_muted, 3);
  }

  // On a small sheet the total is on the player's chip, and the bonus by the Yahtzee box's name.
  void draw_sum(int section, std::string_view name, int (*sum_of)(const CardModel&)) {
    Rect rect = full_ ? half(section).cut_bottom(sum_height()) : Rect{};
    ui_.add({.name = concat(name, ": ", sum_of(own_)), .rect = rect});
    if (!full_) return;
    ui_.canvas().fill({rect.x, rect.y + 1, rect.width, 1.5F}, colour::ink_muted);
    rect.cut_top(space::tiny);
    each_cell(rect, [&](Rect cell, int seat) { draw_figure(cell, seat, sum_of(card(seat))); });
    draw_label(ui_, rect, name, {section == 1 ? font::body.bold() : font::body, colour::ink});
  }

  Ui& ui_;
  const Scorecards& sheet_;
  const CardModel& own_;
  bool full_;  // with a header, the boxes' worths and a row of sums
  Rect inside_;
  std::array<int, 2> rows_ = {};  // by section
  int carried_ = 0;               // lower boxes that stand in the upper half
  int first_seat_ = 0;
  int columns_ = 1;
  float column_width_ = 0;
  Font name_font_ = font::small;
  std::optional<CardCell> pressed_;
};

}  // namespace

std::optional<CardCell> draw_scorecards(Ui& ui, Rect area, const Scorecards& cards) {
  if (cards.form == Scorecards::Form::Grid) return draw_as_grid(ui, area, cards);
  draw_paper(ui.canvas(), area);
  const auto shown = static_cast<std::size_t>(cards.seat);
  const auto region =
      ui.open({.role = Role::Region,
               .id = "sheet",
               .name = cards.players.empty() ? tr("Boxes")
                                             : tr("{name}’s scorecard", cards.players[shown].name),
               .rect = area,
               .look = "panel"});
  return SheetPainter(ui, area, cards).draw();
}

std::string box_node_id(yahtzee::Box box) { return concat("box-", box_id(box)); }

}  // namespace chance::ui
