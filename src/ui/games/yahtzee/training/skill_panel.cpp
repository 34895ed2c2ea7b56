// What the games of five dice add to History: the skill number, the ladder of bots, and the
// calendar of daily games.
#include <algorithm>

#include "app/history/people.hpp"
#include "base/date.hpp"
#include "base/locale.hpp"
#include "base/memo.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/yahtzee/ending/calendar.hpp"
#include "ui/games/yahtzee/training/skill_text.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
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
    if (played().empty()) return;
    flow_.panel(ui(), room, tr("Your skill in {game}", variant_of(log_.rules()).name),
                [this](Rect& inside) {
                  if (played().size() > 1) choice(inside.cut_top(size::touch, space::small));
                  figure(inside);
                  ladder(inside);
                  ways_on(inside.cut_top(size::touch));
                  if (details_open_ || ui().is_roomy()) details(inside);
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

  // The number, and beside it whether it is rising.
  void figure(Rect& room) {
    const std::optional<yahtzee::Skill> skill = log_.skill();
    const std::string sentence = skill_sentence(log_);
    const std::string range = skill ? skill_range(*skill) : "";
    const float number_width = ui().canvas().text_width("000", font::display) + space::tiny;
    const float width = room.width - number_width - space::medium;
    const float words = paragraph_height(ui(), width, sentence, font::body.bold()) +
                        paragraph_height(ui(), width, range, font::small);
    Rect row = room.cut_top(std::max(words, 64.0F), space::small);
    const Rect number = row.cut_left(number_width, space::medium);
    if (skill) {
      label(ui(), number, concat(skill->score), {font::display, colour::gold, Align::Centre});
    } else {
      draw_label(ui(), number, "?", {font::display, colour::text_muted, Align::Centre});
    }
    row = row.centred(width, words);
    const bool rising = skill && yahtzee::skill_change(log_.losses()) > 0;
    flow_paragraph(ui(), row, sentence, {font::body.bold(), rising ? colour::mint : colour::text},
                   0);
    flow_paragraph(ui(), row, range, {font::small, colour::text_muted}, 0);
  }

  // Each bot with its average, a trophy if you have beaten it, and a ring if it is the one to play.
  void ladder(Rect& room) {
    flow_paragraph(ui(), room, rival_sentence(log_), {font::small, colour::text_muted},
                   space::tiny);
    const Rect row =
        room.cut_top(2 * wanted_line_height(ui(), font::caption) + space::medium, space::small);
    const auto list = ui().open({.role = Role::List, .name = tr("Bots"), .rect = row});
    constexpr int count = yahtzee::rated_levels.size();
    for (int index = 0; const std::string_view level : yahtzee::rated_levels) {
      Rect step = row.column(index++, count, space::tiny);
      const bool beaten = std::ranges::count(log_.beaten(), level) > 0;
      const bool suggested = level == log_.rival();
      const std::string average = decimal(average_of_bot(log_.rules(), level), 0);
      ui().add({.role = Role::ListItem,
                .name = sentences(
                    {concat(level_title(level), ": ", average),
                     beaten ? tr_in("a bot", "Beaten") : "", suggested ? tr("Suggested") : ""},
                    " · "),
                .rect = step});
      ui().canvas().fill(step, colour::chrome.faded(0.6F), size::control_radius);
      if (suggested) ui().canvas().outline(step, colour::gold_mark, size::control_radius, 2);
      step = step.inset(space::tiny);
      draw_label(ui(), step.cut_top(step.height / 2), level_title(level),
                 {font::caption, colour::text_muted, Align::Centre});
      if (beaten) {
        step = step.centred(wanted_width(ui(), average, font::small.bold()) + 20, step.height);
        draw_icon(ui().canvas(), step.cut_left(16, space::tiny), Icon::Trophy, colour::gold);
      }
      draw_label(ui(), step, average, {font::small.bold(), colour::text, Align::Centre});
    }
  }

  void ways_on(Rect row) {
    const auto group = row_group(ui(), row);
    const Rect last = ui().is_roomy() ? Rect() : row.cut_right(row.width * 0.34F, space::small);
    const Button train{
        .id = "skill-training", .text = tr("Your costliest habit"), .address = "#/training"};
    if (button(ui(), row, train)) ui().act(app::go({"training"}));
    const Button more{.id = "skill-details", .text = tr("Details"), .pressed = details_open_};
    if (!ui().is_roomy() && button(ui(), last, more)) details_open_ = !details_open_;
  }

  void details(Rect& room) {
    room.cut_top(space::medium);
    const std::optional<yahtzee::Skill> skill = log_.skill();
    const bool charted = log_.losses().size() >= yahtzee::fewest_skill_games;
    if (charted) chart(ui(), room.cut_top(170, space::small), course(), cursor_);
    const std::string meaning =
        skill ? tr_n("What you would average with ordinary luck, by your last unaided game.",
                     "What you would average with ordinary luck, by your last {count} unaided "
                     "games.",
                     skill->games)
              : tr("Your number is what you would average with ordinary luck.");
    const std::string dots = charted ? tr("A dot is one game, with its luck taken out.") : "";
    const std::string trend =
        skill && yahtzee::skill_change(log_.losses())
            ? tr_n("The trend sets your last game against the one before.",
                   "The trend sets your last {count} games against as many before them.",
                   yahtzee::trend_games(log_.losses().size()))
            : "";
    flow_paragraph(ui(), room, sentences({meaning, trend, dots}),
                   {font::small, colour::text_muted, Align::Centre}, 0);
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
      each.values.push_back(score_with_loss(log_.rules(), log_.losses()[game]));
      const auto skill = skill_of(log_.rules(), log_.losses().first(game + 1));
      number.values.push_back(skill ? skill->score : no_value);
    }
    drawn.series = {std::move(each), std::move(number)};
    return drawn;
  }

  Memo<std::vector<yahtzee::RuleSet>, app::Listing> played_;
  std::optional<yahtzee::RuleSet> chosen_;  // until then, the one played last
  app::SkillLog log_;
  bool details_open_ = false;  // a large screen always has them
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
