// Drawing the scorecard. An open box is a light slot with a green preview; a filled one is shaded
// from end to end, with its points in ink.
#include "ui/games/yahtzee/score_sheet.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"
#include "ui/art/die_art.hpp"
#include "ui/art/icons.hpp"
#include "ui/games/yahtzee/box_keys.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Award;
using yahtzee::Box;
using yahtzee::Scorecard;
using yahtzee::State;

constexpr int box_rows = 7;  // the upper section's last is its bonus
constexpr float least_name_width = 104;
constexpr float least_column_width = 38;
constexpr float header_height = 36;
constexpr float corner = space::small;
constexpr Colour filled_colour = mix(colour::paper_shade, colour::paper_line, 0.35F);

constexpr std::array<std::string_view, yahtzee::box_count - face_count> lower_worths = {
    "Sum of all dice", "Sum of all dice", "25 points",      "30 points",
    "40 points",       "50 points",       "Sum of all dice"};

std::string in_words(const Scorecard& card, Box box, const std::optional<Award>& award) {
  if (const auto points = card.points(box)) return concat("filled with ", *points);
  if (!award) return "open";
  const int bonus = award->total() - award->points;
  return concat("score ", award->points, bonus > 0 ? concat(" and a bonus of ", bonus) : "");
}

std::string bonus_in_words(const Scorecard& card) {
  const std::string progress = concat(card.upper_total(), " of ", yahtzee::upper_target);
  if (card.upper_bonus() > 0) return concat(card.upper_bonus(), " earned, with ", progress);
  return card.upper_bonus_in_reach() ? progress : progress + ", out of reach";
}

std::string upper_progress(const Scorecard& card) {
  return concat(card.upper_total(), '/', yahtzee::upper_target);
}

class SheetPainter {
 public:
  SheetPainter(Ui& ui, Rect area, const ScoreSheet& sheet)
      : ui_(ui), sheet_(sheet), state_(sheet.match.state<yahtzee::Yahtzee>()) {
    full_ = area.width >= 520 && area.height >= 360;
    inside_ = area.inset(full_ ? space::medium : space::tiny + 2);
    const int players = sheet.match.setup().players;
    const float each = (half(0).width - least_name_width) / static_cast<float>(players);
    const bool everyone = full_ && each >= least_column_width;
    first_seat_ = everyone ? 0 : sheet.seat;
    columns_ = everyone ? players : 1;
    column_width_ = full_ ? 52 : 40;
    if (everyone)
      column_width_ = std::clamp(each - space::small, least_column_width, column_width_);
    const float names = half(0).width - column_width_ * static_cast<float>(columns_);
    if (names >= least_name_width + space::huge) name_font_ = font::body;
  }

  std::optional<Box> draw() {
    std::optional<Box> chosen;
    for (const int section : {0, 1}) {
      const auto group =
          row_group(ui_, half(section), section == 0 ? "Upper section" : "Lower section");
      if (full_) draw_header(section);
      for (const Box box : section == 0 ? yahtzee::upper_boxes : yahtzee::lower_boxes) {
        if (box_button(box)) chosen = box;
      }
      if (section == 0) upper_bonus(row(0, face_count));
    }
    sum_row(0, "Yahtzee bonus", &Scorecard::yahtzee_bonus);
    sum_row(1, "Total", &Scorecard::total);
    return chosen;
  }

 private:
  const Scorecard& card(int seat) const { return state_.cards[static_cast<std::size_t>(seat)]; }
  bool in_play() const { return sheet_.seat == state_.seat && !state_.roll_due; }

  Rect half(int section) const {
    return inside_.column(section, 2, full_ ? space::large : space::tiny);
  }

  Rect row(int section, int index) const {
    Rect rows = half(section);
    if (full_) rows.cut_top(header_height);
    return rows.row(index, full_ ? box_rows + 1 : box_rows);
  }

  Rect slot_in(Rect cell) const { return cell.inset(3).centred(cell.width, full_ ? 32 : 28); }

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
      const Rect badge = cell.centred(26, 26);
      draw_badge(ui_, badge, sheet_.match, seat);
      if (seat == sheet_.seat && columns_ > 1)
        ui_.canvas().ring(badge.centre(), 15, colour::ink, 2);
    });
    draw_label(ui_, header, section == 0 ? "UPPER" : "LOWER",
               {font::caption.bold(), colour::ink_muted});
  }

  bool box_button(Box box) {
    const int index = static_cast<int>(box);
    Rect rect = is_upper(box) ? row(0, index) : row(1, index - face_count);
    const Scorecard& own = card(sheet_.seat);
    const bool filled = own.points(box).has_value();
    std::optional<Award> award;
    if (in_play()) award = preview(state_.rules, own.standing(), frequencies(state_.dice), box);
    const bool barred = in_play() && !filled && !award;
    const Interaction touch =
        ui_.add({.role = Role::Button,
                 .id = box_node_id(box),
                 .name = concat(box_name(box), ": ",
                                barred ? "not allowed for this joker" : in_words(own, box, award)),
                 .rect = rect,
                 .disabled = !sheet_.choosable || !award});

    // On a finished card there are no open boxes to tell the filled ones from.
    const bool spent = filled && !state_.finished();
    draw_row_face(rect, spent, touch, sheet_.marked == box);
    each_cell(rect, [&](Rect cell, int seat) {
      if (const auto points = card(seat).points(box)) {
        if (!state_.finished()) ui_.canvas().fill(slot_in(cell), filled_colour, corner);
        draw_figure(cell, seat, concat(*points));
      } else if (seat == sheet_.seat) {
        draw_slot(cell, award, barred);
      }
    });
    draw_box_name(rect, box, award, spent || barred);
    return touch.activated;
  }

  void draw_row_face(Rect rect, bool filled, const Interaction& touch, bool marked) {
    Canvas& canvas = ui_.canvas();
    const Rect face = rect.inset(0, 1.5F);
    if (filled) {
      canvas.fill(face, filled_colour, corner);
    } else if (touch.hovered || touch.held) {
      canvas.fill(face, colour::paper_green.faded(touch.held ? 1 : 0.6F), corner);
    } else if (full_ || rect.bottom() < inside_.bottom() - 1) {
      canvas.fill({rect.x + corner, rect.bottom() - 0.5F, rect.width - 2 * corner, 1},
                  colour::paper_shade);
    }
    if (!marked) return;
    canvas.fill(face, colour::gold.faded(0.25F), corner);
    canvas.outline(face, colour::gold_dark, corner, 2);
  }

  void draw_figure(Rect cell, int seat, const std::string& text) {
    const Font own = cell.width >= size::touch ? font::heading : font::body.bold();
    draw_label(ui_, cell, text,
               seat == sheet_.seat
                   ? TextStyle{own, colour::ink, Align::Centre}
                   : TextStyle{full_ ? font::body : font::small, colour::ink_muted, Align::Centre});
  }

  void draw_slot(Rect cell, const std::optional<Award>& award, bool barred) {
    Canvas& canvas = ui_.canvas();
    const Rect slot = slot_in(cell);
    if (barred) return draw_icon(canvas, slot.centred(16, 16), Icon::Close, colour::ink_muted);
    canvas.outline(slot, colour::paper_line, corner);
    if (!award) return;
    const float shown = sheet_.previews;
    TextStyle style{font::body, colour::ink_muted.faded(shown), Align::Centre};
    if (award->points > 0) {
      canvas.fill(slot, colour::ink_green.faded(shown), corner);
      style = {font::body.bold(), colour::paper.faded(shown), Align::Centre};
    }
    draw_label(ui_, slot, concat(award->points), style);
  }

  void draw_box_name(Rect rect, Box box, const std::optional<Award>& award, bool spent) {
    const Scorecard& own = card(sheet_.seat);
    if (is_upper(box) && rect.width >= 88) {
      const float side = std::min(full_ ? 26.0F : 20.0F, rect.height - space::small);
      const Rect picture = rect.cut_left(side, space::small).centred(side, side);
      ui_.canvas().fill(picture.inset(-1), colour::paper_line, side / 4);
      draw_die(ui_.canvas(), picture, {.face = face_of(box), .opacity = spent ? 0.6F : 1});
    }

    std::string note;
    const int bonus = award && sheet_.previews > 0 ? award->total() - award->points : 0;
    const int earned = box == Box::Yahtzee && !full_ ? own.yahtzee_bonus() : 0;
    if (full_ && !is_upper(box)) note = lower_worths[index_of(box) - face_count];
    if (bonus + earned > 0) note = concat('+', bonus + earned, rect.width >= 76 ? " bonus" : "");

    const Font font = name_font_;
    if (!note.empty()) {
      rect = rect.centred(rect.width, font.size + font::caption.size + space::tiny + 2);
      draw_label(ui_, rect.cut_bottom(font::caption.size, 2), note,
                 bonus + earned > 0 ? TextStyle{font::caption.bold(), colour::ink_green}
                                    : TextStyle{font::caption, colour::ink_muted});
    }
    const bool long_names =
        ui_.canvas().text_width(box_name(Box::ThreeOfAKind), font) <= rect.width;
    draw_label(ui_, rect, long_names ? box_name(box) : box_short_name(box),
               {font, spent ? colour::ink_muted : colour::ink});
  }

  void upper_bonus(Rect rect) {
    const Scorecard& own = card(sheet_.seat);
    ui_.add({.name = "Upper bonus: " + bonus_in_words(own), .rect = rect});
    each_cell(rect, [&](Rect cell, int seat) {
      const Scorecard& each = card(seat);
      if (each.upper_bonus() > 0 || !each.upper_bonus_in_reach()) {
        draw_figure(cell, seat, concat(each.upper_bonus()));
      } else {
        const std::string others = cell.width >= size::touch ? upper_progress(each) : "";
        draw_label(ui_, cell,
                   seat == sheet_.seat ? concat('+', yahtzee::upper_bonus_points) : others,
                   {font::caption, colour::ink_muted, Align::Centre});
      }
    });

    rect = rect.centred(rect.width, 28);
    Rect track = rect.cut_bottom(6, 2);
    const std::string progress = upper_progress(own);
    const Font font = rect.width >= 120 ? font::small : font::caption;
    draw_label(ui_, rect.cut_right(ui_.canvas().text_width(progress, font.bold()), 2), progress,
               {font.bold(), colour::ink});
    draw_label(ui_, rect, "Bonus", {name_font_, colour::ink});

    const float share = ui_.motion().approach(
        concat("upper-", sheet_.seat),
        std::min(1.0F, static_cast<float>(own.upper_total()) / yahtzee::upper_target));
    ui_.canvas().fill(track, colour::paper_line, 3);
    if (share <= 0) return;
    ui_.canvas().fill(track.cut_left(mix(track.height, track.width, share)),
                      own.upper_bonus_in_reach() ? colour::ink_green : colour::ink_muted, 3);
  }

  // On a small sheet the total is on the player's tab, and the bonus under the Yahtzee box's name.
  void sum_row(int section, std::string_view name, int (Scorecard::*sum)() const) {
    Rect rect = full_ ? row(section, box_rows) : Rect{};
    ui_.add({.name = concat(name, ": ", (card(sheet_.seat).*sum)()), .rect = rect});
    if (!full_) return;
    ui_.canvas().fill({rect.x, rect.y + 1, rect.width, 1.5F}, colour::ink_muted);
    rect.cut_top(space::tiny);
    each_cell(rect,
              [&](Rect cell, int seat) { draw_figure(cell, seat, concat((card(seat).*sum)())); });
    draw_label(ui_, rect, name, {section == 1 ? font::body.bold() : font::body, colour::ink});
  }

  Ui& ui_;
  const ScoreSheet& sheet_;
  const State& state_;
  Rect inside_;
  bool full_ = false;  // with a header, the boxes' worths and a row of sums
  int first_seat_ = 0;
  int columns_ = 1;
  float column_width_ = 0;
  Font name_font_ = font::small;
};

}  // namespace

std::optional<Box> score_sheet(Ui& ui, Rect area, const ScoreSheet& sheet) {
  draw_paper(ui.canvas(), area);
  const auto region = ui.open({.role = Role::Region,
                               .id = "sheet",
                               .name = concat(sheet.match.player(sheet.seat).name, "’s scorecard"),
                               .rect = area,
                               .look = "panel"});
  return SheetPainter(ui, area, sheet).draw();
}

}  // namespace chance::ui
