// The upper boxes on the left, and the lower on the right.
#include "ui/games/yahtzee/training/box_table.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

struct AverageRow {
  std::string_view name;
  std::string own;
  std::string perfect;
  std::string_view short_name = name;
  bool is_sum = false;
};

void average_rows(Ui& ui, Rect area, std::string_view name, std::span<const AverageRow> rows,
                  int most_rows) {
  const auto table = ui.open({.role = Role::Table, .name = std::string(name), .rect = area});
  const bool narrow = area.width < 260;
  const Font font = narrow ? font::small : font::body;
  // Translators: The headings of narrow columns: the player's averages, and perfect play's.
  const AverageRow header{tr("Box"), tr_in("column", "You"), tr_in("column", "Perfect")};
  const auto line = [&](Rect row, const AverageRow& texts, bool is_header) {
    const auto scope = ui.open({.role = Role::Row, .rect = row});
    const float needed = ui.canvas().text_width(texts.perfect, font::caption) + 2;
    const Rect right = row.cut_right(std::max(narrow ? 45.0F : 72.0F, needed), space::tiny);
    const Rect middle = row.cut_right(narrow ? 38 : 72, space::tiny);
    ui.add({.role = is_header ? Role::ColumnHeader : Role::RowHeader,
            .name = std::string(texts.name),
            .rect = row});
    const Font type = is_header ? font::caption : font;
    const Role role = is_header ? Role::ColumnHeader : Role::Cell;
    const Colour ink = is_header ? colour::ink_muted : colour::ink;
    draw_label(ui, row, narrow ? texts.short_name : texts.name,
               {texts.is_sum ? type.bold() : type, ink});
    label(ui, middle, texts.own, {is_header ? type : type.bold(), ink, Align::Right, role});
    label(ui, right, texts.perfect, {type, colour::ink_muted, Align::Right, role});
  };
  line(area.cut_top(20), header, true);
  for (int index = 0; const AverageRow& each : rows) {
    const Rect row = area.row(index++, most_rows);
    ui.canvas().line(row.origin(), {row.right(), row.y}, colour::paper_line);
    line(row, each, false);
  }
}

}  // namespace

void box_table(Ui& ui, Rect area, const yahtzee::Variant& variant, const yahtzee::BoxTotals& own,
               const yahtzee::BoxTotals& perfect) {
  const auto yours = [&](const std::string& figure) { return own.games() > 0 ? figure : "–"; };
  const yahtzee::BoxTotals& shown = own.games() > 0 ? own : perfect;
  const auto rows_of = [&](std::span<const yahtzee::BoxRule> section) {
    std::vector<AverageRow> rows;
    for (const yahtzee::BoxRule& line : section) {
      rows.push_back({variant.box_name(line.box), yours(decimal(shown.mean(line.box), 1)),
                      decimal(perfect.mean(line.box), 1), variant.box_short_name(line.box)});
    }
    return rows;
  };
  const auto rate = [](const yahtzee::BoxTotals& totals) {
    return percent(totals.bonus_rate(), 0);
  };
  std::vector<AverageRow> upper = rows_of(variant.upper_section());
  std::vector<AverageRow> lower = rows_of(variant.lower_section());
  upper.push_back({tr("Bonus rate"), yours(rate(shown)), rate(perfect), tr("Bonus"), true});
  upper.push_back({tr_in("noun", "Score"), yours(decimal(shown.mean_score(), 0)),
                   decimal(perfect.mean_score(), 0), tr_in("noun", "Score"), true});

  draw_paper(ui.canvas(), area);
  Rect room = area.inset(ui.is_roomy() ? space::huge : space::small);
  flow_paragraph(
      ui, room,
      own.games() > 0
          ? tr_n("Averages of your last game, and of {thousands} perfect ones.",
                 "Averages of your last {count} games, and of {thousands} perfect ones.",
                 own.games(), grouped(perfect.games()))
          : tr("Finish a game to see your averages beside those of {thousands} perfect ones.",
               grouped(perfect.games())),
      {font::small, colour::ink_muted, Align::Centre}, space::tiny);
  const int most_rows = static_cast<int>(std::max(upper.size(), lower.size()));
  const float gap = room.width < 520 ? space::medium : 2 * space::huge;
  // Side by side on a phone, the two tables would grow unequally.
  const auto fit = ui.fit_text([&] { return room.width >= 300 * ui.text_scale(); });
  average_rows(ui, room.cut_left((room.width - gap) * 0.46F, gap), tr("Upper boxes"), upper,
               most_rows);
  average_rows(ui, room, tr("Lower boxes"), lower, most_rows);
}

}  // namespace chance::ui
