// Drawing the month.
#include "ui/games/yahtzee/ending/calendar.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using std::chrono::year_month;

constexpr int week_length = 7;

year_month month_of(Date date) {
  const std::chrono::year_month_day parts(date);
  return parts.year() / parts.month();
}

void draw_day(Ui& ui, Rect cell, int number, Date date, const app::DailyLog& log) {
  const auto score = log.score_on(date);
  if (score) {
    ui.add({.role = Role::ListItem, .name = concat(long_date(date), ": ", *score), .rect = cell});
    ui.canvas().fill(cell, date == log.today ? colour::gold_face : colour::mint_face, 6);
    if (cell.height >= 34) {
      cell = cell.centred(cell.width, 32);
      draw_label(ui, cell.cut_top(14), concat(number), {font::caption, colour::ink, Align::Centre});
    }
    return draw_label(ui, cell, concat(*score), {font::small.bold(), colour::ink, Align::Centre});
  }
  if (date == log.today) ui.canvas().outline(cell, colour::gold_mark, 6);
  draw_label(ui, cell, concat(number),
             {font::caption,
              date > log.today ? colour::text_muted.faded(0.68F, 0.84F) : colour::text_muted,
              Align::Centre});
}

void draw_month(Ui& ui, Rect area, year_month month, const app::DailyLog& log) {
  const Date first(month / 1);
  const int blanks = static_cast<int>((std::chrono::weekday(first) - first_weekday()).count());
  const auto length = static_cast<int>(static_cast<unsigned>((month / std::chrono::last).day()));
  const int weeks = (blanks + length + week_length - 1) / week_length;
  constexpr float gap = 3;

  const Rect letters = area.cut_top(font::caption.line_height());
  for (int column = 0; column < week_length; ++column) {
    draw_label(ui, letters.column(column, week_length, gap),
               weekday_letter(first_weekday() + std::chrono::days(column)),
               {font::caption.bold(), colour::text_muted, Align::Centre});
  }
  area.height = std::min(area.height, size::main_action * static_cast<float>(weeks));
  const auto list = ui.open({.role = Role::List, .name = tr("Daily scores"), .rect = area});
  for (int day = 0; day < length; ++day) {
    draw_day(ui, area.cell(blanks + day, week_length, weeks, gap), day + 1,
             first + std::chrono::days(day), log);
  }
}

}  // namespace

void DailyCalendar::draw(Ui& ui, Rect area, const app::DailyLog& log) {
  const auto group = ui.open({.role = Role::Group, .name = tr("Calendar"), .rect = area});
  const year_month now = month_of(log.today);
  const int months =
      log.days.empty()
          ? 0
          : std::max(0, static_cast<int>((now - month_of(log.days.back().date)).count()));
  months_back_ = std::min(months_back_, months);
  const year_month shown = now - std::chrono::months(months_back_);

  const bool spacious = area.height >= 240;
  const int streak = log.streak();
  const int longest = log.longest_streak();
  const std::string run = tr_n("Streak: {count} day", "Streak: {count} days", streak);
  Rect top = area.cut_top(spacious ? size::touch : 28);
  label(ui,
        spacious ? area.cut_bottom(font::body.line_height(), space::tiny)
                 : top.cut_right(top.width * 0.36F),
        spacious && longest > streak ? concat(run, " · ", tr("longest {days}", longest)) : run,
        {font::small.bold(), colour::gold, spacious ? Align::Centre : Align::Right});
  const std::string text = spacious ? month_text(shown) : short_month_text(shown);
  const int place = months - months_back_;
  months_back_ = months - stepper(ui, top,
                                  {"month", text, tr("Previous month"), tr("Next month"), place, 0,
                                   months, true})
                              .value_or(place);
  draw_month(ui, area, shown, log);
}

}  // namespace chance::ui
