// History: the games that can be continued, the finished ones, and what those add up to.
#include <algorithm>

#include "app/friends/friend_text.hpp"
#include "app/history/people.hpp"
#include "app/history/summary_text.hpp"
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/history/filter_tabs.hpp"
#include "ui/screens/history/game_row.hpp"
#include "ui/screens/history/people_questions.hpp"
#include "ui/screens/history/results.hpp"
#include "ui/screens/history/standings_panel.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

// The part of a long list that is on show.
class Pages {
 public:
  Pages(std::string_view id, Message newer, Message older, std::size_t size)
      : id_(id), newer_(newer), older_(older), size_(size) {}

  void rewind() { page_ = 0; }

  // Draws the present page's rows by their index, and then the buttons that turn it.
  void draw(Ui& ui, Rect& room, std::size_t count, const std::function<void(std::size_t)>& row) {
    page_ = std::min(page_, (std::max<std::size_t>(count, 1) - 1) / size_);
    const std::size_t first = page_ * size_;
    const std::size_t end = std::min(first + size_, count);
    for (std::size_t index = first; index < end; ++index) row(index);
    if (count <= size_) return;

    room.cut_top(space::tiny);
    const auto number = [](std::size_t value) { return grouped(static_cast<std::int64_t>(value)); };
    const Stepper pager{
        .id = std::string(id_),
        .text = tr("{first}–{last} of {total}", number(first + 1), number(end), number(count)),
        .less = newer_.text(),
        .more = older_.text(),
        .value = static_cast<int>(page_),
        .most = static_cast<int>((count - 1) / size_),
        .pages = true};
    if (const auto turned = stepper(ui, room.cut_top(size::touch), pager)) {
      page_ = static_cast<std::size_t>(*turned);
      ui.announce(tr("Page {number}", page_ + 1));
    }
  }

 private:
  std::string_view id_;
  Message newer_;
  Message older_;
  std::size_t size_;
  std::size_t page_ = 0;
};

class HistoryScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    asking_ = false;
    standings_.reset();
    questions_.reset();
  }

  void follow(app::App& app) override { results_.follow(app); }

  void draw(Rect area) override {
    const app::History& history = app().history();
    const auto unfinished = app().games().saved().unfinished();
    title_row(cut_top_row(ui(), area));
    if (!history.loaded()) {
      label(ui(), area, tr("Opening the history…"),
            {font::body, colour::text_muted, Align::Centre});
    } else if (history.games().empty() && unfinished.empty()) {
      nothing_yet(area);
    } else {
      page_.scroll(ui(), "history-page", area, [&](Rect& room) { page(room, unfinished); });
    }
    if (asking_ && confirm(ui(), tr("Delete this game?"), question_, tr("Delete"), asking_)) {
      ui().act(delete_);
      ui().announce(tr("Deleted"));
    }
    standings_.draw_dialogs();
    questions_.draw_dialog();
  }

 private:
  void title_row(Rect row) {
    const Button import{
        .id = "import", .text = tr("Import"), .icon = Icon::Upload, .emphasis = Emphasis::Quiet};
    if (button(ui(), row.cut_right(button_width(ui(), import)), import)) ui().act(app::choose_file);
    if (const app::Importer& importer = app().importer(); importer.busy()) {
      const Rect bar = row.cut_right(row.width / 2).inset(space::small, 0);
      progress_bar(ui(), bar.centred(bar.width, space::small), tr("Importing"),
                   static_cast<float>(importer.progress()));
    }
    page_title(ui(), row, tr("History"));
  }

  void nothing_yet(Rect area) {
    Rect room = area.centred(400, empty_flow_.height());
    empty_flow_.draw(ui(), room, [this](Rect& inside) {
      draw_game_picture(ui().canvas(),
                        inside.cut_top(ui().shape() == Shape::Short ? 80 : 160, space::small),
                        daily_game().id);
      const bool blocked = app().history().blocked();
      flow_paragraph(ui(), inside, blocked ? tr("The history cannot be read") : tr("No games yet"),
                     {font::heading, colour::text, Align::Centre, Role::Heading});
      flow_paragraph(
          ui(), inside,
          blocked ? tr("Storage is blocked. Games that you finish are listed until you leave.")
                  : tr("Each game that you play is kept here, to continue, replay or review."),
          {font::body, colour::text_muted, Align::Centre}, space::large);
      if (button(ui(), inside.cut_top(size::touch).centred(200, size::touch),
                 {.id = "to-games", .text = tr("Choose a game"), .emphasis = Emphasis::Primary})) {
        ui().act(app::go({"games"}));
      }
    });
  }

  void page(Rect& room, const std::vector<const app::GameSession*>& unfinished) {
    const auto in_progress = [&](Rect& column) {
      if (unfinished.empty()) return;
      unfinished_flow_.panel(ui(), column, tr("In progress"), [&](Rect& inside) {
        unfinished_pages_.draw(ui(), inside, unfinished.size(), [&](std::size_t index) {
          unfinished_row(inside, *unfinished[index]);
        });
      });
    };
    if (app().history().games().empty()) return in_progress(room);
    // The headlines belong in the first view, so in a single column they go above the games.
    const float whole_width = room.width;
    flow_columns(
        ui(), room, 0.58F,
        [&](Rect& column) {
          questions_.draw(column);
          if (column.width == whole_width) results_.draw_headlines(column);
          in_progress(column);
          finished_flow_.panel(ui(), column, tr("Finished games"),
                               [this](Rect& inside) { finished(inside); });
        },
        [&](Rect& column) {
          if (column.width != whole_width) results_.draw_headlines(column);
          standings_.draw(column);
          results_.draw(column, questions_);
        });
  }

  void unfinished_row(Rect& room, const app::GameSession& session) {
    const Match& match = session.match();
    const Record& record = match.record();
    const app::Summary summary = app::summarise(match);
    const std::string date =
        record.started == 0 ? ""
                            : tr("Begun {date}", app::describe_day(app().clock(), record.started));
    const GameRow row{.id = "saved-" + record.id,
                      .game = record.game,
                      .headline = {app::describe_unfinished(session)},
                      .detail = date,
                      .marks = app::describe_marks(summary),
                      .scores = app::describe_scores(summary)};
    const RowAction action = game_row(ui(), room, row);
    if (action == RowAction::Open) ui().act(app::resume(record.id));
    if (asks_to_delete(row, action)) {
      std::string what = concat(app::describe_progress(match), ". ", row.scores.sentence(), '.');
      if (const app::Membership* const ours = app().friends().find(record.id)) {
        what += ' ' + tr("You are playing it with {names}, who will be told that you resign.",
                         app::names_at(ours->party, ours->token));
      }
      ask_to_delete(what, app::delete_unfinished(record.id));
    }
  }

  void finished(Rect& room) {
    if (const auto picked = filter_tabs(ui(), room, listed_games(), filter_)) {
      filter_ = *picked;
      standings_.show_game(filter_);
      finished_pages_.rewind();
    }
    std::vector<const app::Summary*> shown;
    for (const app::Summary* summary : app().history().people().games()) {
      if (filter_.empty() || summary->game == filter_) shown.push_back(summary);
    }
    if (shown.empty()) {
      label(ui(), room.cut_top(size::main_action), tr("None yet."),
            {font::small, colour::text_muted, Align::Centre});
    }
    finished_pages_.draw(ui(), room, shown.size(),
                         [&](std::size_t index) { finished_row(room, *shown[index]); });
  }

  void finished_row(Rect& room, const app::Summary& summary) {
    const GameRow row{
        summary.id,
        summary.game,
        app::describe_result(summary),
        concat(app::title_of(summary), " · ", app::describe_day(app().clock(), summary.ended)),
        app::describe_marks(summary),
        find_review(summary.game) != nullptr && !summary.has(app::Summary::Mark::FinalDiceOnly)};
    const RowAction action = game_row(ui(), room, row);
    if (asks_to_delete(row, action)) {
      ask_to_delete(concat(row.detail, ". ", row.headline.sentence(), '.'),
                    [id = summary.id](app::App& app) { app.games().delete_finished(id); });
    } else if (action != RowAction::None) {
      const bool reviews = action != RowAction::Open;
      app::Route route = app::route_to(reviews ? "review" : app::replay_page, summary.id);
      if (reviews) route.parameters.push_back({"from", "history"});
      ui().act(app::go(route));
    }
  }

  // In every frame of the question, which so follows its row and the language.
  bool asks_to_delete(const GameRow& row, RowAction action) {
    if (action == RowAction::Delete) {
      asking_ = true;
      asked_row_ = row.id;
    }
    return asking_ && asked_row_ == row.id;
  }

  void ask_to_delete(std::string_view what, app::Action deed) {
    delete_ = std::move(deed);
    question_ = concat(what, ' ', tr("Once deleted, it cannot be brought back."));
  }

  StandingsPanel standings_{ui(), app()};
  PeopleQuestions questions_{ui(), app()};
  ResultPanels results_{ui(), app()};
  Flow page_;
  Flow empty_flow_;
  Flow unfinished_flow_;
  Flow finished_flow_;
  Pages unfinished_pages_{"unfinished", msg("Newer games in progress"),
                          msg("Older games in progress"), 3};
  Pages finished_pages_{"finished", msg("Newer games"), msg("Older games"), 6};
  std::string_view filter_;  // a game's id; empty for all

  bool asking_ = false;
  std::string asked_row_;
  app::Action delete_;
  std::string question_;
};

}  // namespace

std::unique_ptr<Screen> make_history_screen(Ui& ui, const app::App& app) {
  return std::make_unique<HistoryScreen>(ui, app);
}

}  // namespace chance::ui
