// What the games of five dice add to History: the skill number, and the calendar of daily games.
#include <algorithm>

#include "app/history/people.hpp"
#include "base/date.hpp"
#include "base/memo.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/yahtzee/ending/calendar.hpp"
#include "ui/games/yahtzee/training/skill_text.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

class SkillPanel final : public HistoryPanel, Part {
 public:
  using Part::Part;

  void follow(app::App& app) override {
    dailies_ = app.dailies().log();
    if (played().empty()) return;
    if (chosen_ && std::ranges::count(played(), *chosen_) == 0) chosen_.reset();
    log_.follow(app.history(), app.resources(), chosen_.value_or(played().front()));
  }

  void draw_headline(Rect& room) override {
    if (played().empty() || (played().size() == 1 && !log_.skill() && !log_.working())) return;
    flow_.panel(ui(), room, tr("Your skill in {game}", variant_of(log_.rules()).name),
                [this](Rect& inside) {
                  if (played().size() > 1) choice(inside.cut_top(size::touch, space::small));
                  figure(inside);
                });
  }

  void draw(Rect& room) override {
    if (dailies_.days.empty()) return;
    calendar_flow_.panel(ui(), room, tr("Daily games"), [&](Rect& inside) {
      calendar_.draw(ui(), inside.cut_top(290), dailies_);
    });
  }

 private:
  const std::vector<yahtzee::RuleSet>& played() const {
    const app::History& history = app().history();
    return played_.of(history.listing(), [&] { return app::games_with_skill(history.people()); });
  }

  void choice(Rect row) {
    std::vector<yahtzee::RuleSet> games = played();
    std::ranges::sort(games);
    std::vector<std::string> names;
    names.reserve(games.size());
    for (const yahtzee::RuleSet rules : games) names.push_back(variant_of(rules).name.text());
    const auto shown = static_cast<int>(std::ranges::find(games, log_.rules()) - games.begin());
    if (const auto picked = segmented(ui(), row, "skill-game", tr("Your skill"), names, shown)) {
      chosen_ = games[static_cast<std::size_t>(*picked)];
      ui().motion().redraw();
    }
  }

  void figure(Rect& room) {
    const std::optional<yahtzee::Skill> skill = log_.skill();
    if (!skill) {
      label(ui(), room.cut_top(120),
            log_.working() ? tr("The coach is looking at your games…") : tr("None yet."),
            {font::small, colour::text_muted, Align::Centre});
      return;
    }
    label(ui(), room.cut_top(font::display.line_height()), skill_figure(*skill),
          {font::display, colour::gold, Align::Centre});
    const bool rising = yahtzee::skill_change(log_.losses()) > 0;
    flow_paragraph(ui(), room, trend_sentence(log_),
                   {font::body.bold(), rising ? colour::mint : colour::text, Align::Centre});
    if (skill->games > 2) chart(ui(), room.cut_top(170, space::small), course(), cursor_);
    flow_paragraph(
        ui(), room,
        sentences({tr_n("What you would average with ordinary luck, by your last unaided game.",
                        "What you would average with ordinary luck, by your last {count} unaided "
                        "games.",
                        skill->games),
                   rival_sentence(log_)}),
        {font::small, colour::text_muted, Align::Centre});
    const Button train{.id = "skill-training",
                       .text = tr("Training"),
                       .icon = Icon::Hint,
                       .address = "#/training"};
    if (button(ui(), room.cut_top(size::touch).centred(240, size::touch), train))
      ui().act(app::go({"training"}));
  }

  // Each game by itself, and the number as those up to it give it.
  Chart course() const {
    Chart drawn{.id = "skill",
                .title = tr("Your skill"),
                .shows_title = false,
                .x = {.title = tr("Game, oldest first")},
                .y = {.title = tr("Points")}};
    Series number{.name = tr("Your skill")};
    // Translators: what the choices of a single game were worth.
    Series each{.name = tr("Each game"), .style = Series::Style::Dots, .colour = colour::mint_mark};
    for (std::size_t game = 0; game < log_.losses().size(); ++game) {
      const auto date = parse_date(app().clock().local_date(log_.endings()[game]));
      drawn.positions.push_back(static_cast<double>(game + 1));
      drawn.names.push_back(tr("Game {number}, {date}", game + 1, date ? numeric_date(*date) : ""));
      each.values.push_back(skill_of(log_.rules(), log_.losses().subspan(game, 1)).score);
      number.values.push_back(skill_of(log_.rules(), log_.losses().first(game + 1)).score);
    }
    drawn.series = {std::move(each), std::move(number)};
    return drawn;
  }

  Memo<std::vector<yahtzee::RuleSet>, app::Listing> played_;
  std::optional<yahtzee::RuleSet> chosen_;  // until then, the one played last
  app::SkillLog log_;
  app::DailyLog dailies_;
  DailyCalendar calendar_;
  Flow calendar_flow_;
  Flow flow_;
  ChartCursor cursor_;
};

}  // namespace

std::unique_ptr<HistoryPanel> make_skill_panel(Ui& ui, const app::App& app) {
  return std::make_unique<SkillPanel>(ui, app);
}

}  // namespace chance::ui
