// The review of a finished game, one player at a time.
#include <algorithm>
#include <numeric>
#include <utility>

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "ui/coach/review.hpp"
#include "ui/games/registry.hpp"
#include "ui/play/waiting.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

Result<std::unique_ptr<GameReview>> open_review(const Match& match, int seat) {
  MakeReview* const make = find_review(match.record().game);
  if (make == nullptr) return refuse("{game} has no review.", match.rules().info.title);
  Result<std::unique_ptr<GameReview>> review = make(match, seat);
  if (!review || match.finished()) return review;
  // A review of a game in progress would be a hint that leaves no mark.
  return refuse("This game is not finished. Its review opens at the end.");
}

std::vector<std::string> findings_of(const ReviewContent& content) {
  std::vector<std::string> lines = {content.meaning};
  if (content.is_graded())
    lines.push_back(mistakes_text(content.mistakes.size(), content.decisions.size()));
  lines.insert(lines.end(), content.findings.begin(), content.findings.end());
  return lines;
}

class ReviewScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { retry_.close(); }

  void follow(app::App& app) override {
    const app::Viewed viewed = app.games().viewed();
    fault_ = viewed.fault;
    if (app.router().route().parameters.empty()) {
      fault_ = tr("Finish a game such as Yahtzee, or choose one in History, to review it.");
    }
    if (viewed.match == nullptr || !fault_.empty()) return;
    const Match& match = *viewed.match;
    if (match.record() != record_) {
      record_ = match.record();
      tab_ = Tab::Summary;
      seat_ = app::first_person(record_).value_or(0);
      review_.reset();
    }
    if (!review_ || reviewed_seat_ != seat_) review_seat(match);
    if (!review_) return;
    awaited_ = review_->follow(app, match);
    if (awaited_) return;
    name_ = match.display_name(seat_);
    content_ = review_->content();
    if (std::exchange(announced_, true)) return;
    ui().announce(tr_n("Review of {name}: {count} point.", "Review of {name}: {count} points.",
                       match.position().scores()[static_cast<std::size_t>(seat_)], name_));
  }

  void draw(Rect area) override {
    if (!fault_.empty()) return draw_fault(area, fault_);
    if (app().games().viewed().match == nullptr) return;
    if (awaited_) return full_wait(ui(), area, app().resources(), *awaited_);

    ui().is_roomy() ? draw_roomy(area) : draw_compact(area);
    if (!retry_.is_open()) return;
    const std::vector<std::size_t> shown = listed();
    if (retry_.draw(ui(), content_.decisions[shown[retried_]].moment,
                    retried_ + 1 < shown.size())) {
      open_decision(retried_ + 1);
    }
  }

 private:
  enum class Tab : std::uint8_t { Summary, Winning, Costliest, All };

  struct NamedTab {
    Tab tab;
    const char* name;
  };

  void review_seat(const Match& match) {
    auto opened = open_review(match, seat_);
    if (!opened) {
      fault_ = opened.error().message;
      return;
    }
    review_ = *std::move(opened);
    reviewed_seat_ = seat_;
    announced_ = false;
    page_ = 0;
    retry_.close();
  }

  void draw_fault(Rect area, std::string_view fault) {
    constexpr float widest = 420;
    const float padding = ui().padding();
    const float text = paragraph_height(ui(), std::min(widest, area.width) - 2 * padding, fault);
    auto scope = panel(ui(), area.centred(widest, text + space::large + size::touch + 2 * padding));
    flow_paragraph(ui(), scope.content, fault, {.align = Align::Centre, .may_shorten = true},
                   space::large);
    const auto buttons = row_group(ui(), scope.content);
    link(scope.content.column(0, 2, space::small), tr("History"), "history");
    link(scope.content.column(1, 2, space::small), tr("Games"), "games");
  }

  void link(Rect rect, const char* text, const char* page) {
    if (button(ui(), rect,
               {.id = concat("to-", page), .text = text, .address = concat("#/", page)})) {
      ui().act(app::go({page}));
    }
  }

  // To where the game came from: its own screen, a link or History.
  void draw_way_back(Rect& area) {
    const bool played_here = app().router().route().parameter("from") != "history" &&
                             app().games().saved().find(record_.id) != nullptr;
    const bool linked = app().router().route().parameter(app::link_parameter).has_value();
    Button back{.id = "review-back", .text = tr("Back"), .icon = Icon::Back};
    // With no room for its text, an arrow would look like the one to the previous player.
    if (area.width < 300) back = tool_button(back.id, back.text, Icon::Close);
    if (!button(ui(), area.cut_left(button_width(ui(), back), space::small), back)) return;
    if (played_here) {
      ui().act(app::resume(record_.id));
    } else if (linked) {
      ui().act(app::go({std::string(app::shared_page), app().router().route().parameters}));
    } else {
      ui().act(app::go({"history"}));
    }
  }

  void draw_header(Rect area) {
    draw_way_back(area);
    draw_panel(ui().canvas(), area);
    const std::string name = ui().is_roomy() ? tr("Review: {name}", name_) : name_;
    const int players = static_cast<int>(record_.players.size());
    if (players > 1) {
      seat_ = stepper(ui(), area,
                      {"player", name, tr("Previous player"), tr("Next player"), seat_, 0,
                       players - 1, true})
                  .value_or(seat_);
      return;
    }
    label(ui(), area.inset(space::medium, 0), name,
          {.font = font::body.bold(), .align = Align::Centre, .may_shorten = true});
  }

  void draw_roomy(Rect area) {
    const float gap = ui().gap();
    const bool wide = area.is_wide();
    if (wide) area = area.centred(area.width, 760);
    Rect lists =
        wide ? area.cut_right(area.width * 0.45F, gap) : area.cut_bottom(area.height * 0.39F, gap);
    draw_header(area.cut_top(size::touch, gap));
    draw_summary(area, false);
    if (content_.winning) {
      const Rect half = area.width > area.height ? area.cut_left((area.width - gap) / 2, gap)
                                                 : area.cut_top((area.height - gap) / 2, gap);
      draw_winning(half);
    }
    chart(ui(), panel(ui(), area).content, content_.chart, score_cursor_);
    draw_tabs(lists, tabs_from(Tab::Costliest));
    draw_list(lists);
  }

  void draw_compact(Rect area) {
    const float gap = ui().gap();
    const bool wide = area.is_wide();
    Rect top = cut_top_row(ui(), area);
    const std::vector<NamedTab> tabs = tabs_from(Tab::Summary);
    const bool one_row = wide && fit_in(top.width * 0.53F - gap, tabs);
    draw_header(one_row ? top.cut_left(top.width * 0.47F, gap) : top);
    draw_tabs(one_row ? top : area, tabs);
    if (tab_ == Tab::Winning) return draw_winning(area);
    if (tab_ != Tab::Summary) return draw_list(area);
    draw_summary(area, wide);
    chart(ui(), panel(ui(), area).content, content_.chart, score_cursor_);
  }

  // Cuts itself from the left or the top, and leaves room for a chart.
  void draw_summary(Rect& area, bool beside) {
    constexpr float least_chart = 160;
    const std::vector<std::string> findings = findings_of(content_);
    const float height = std::min(summary_height(ui(), area.width, content_.terms, findings),
                                  area.height - least_chart);
    const Rect place =
        beside ? area.cut_left(area.width * 0.47F, ui().gap()) : area.cut_top(height, ui().gap());
    review_summary(ui(), place, content_.terms, findings);
  }

  void draw_winning(Rect area) {
    win_panel(ui(), area, app().resources(), *content_.winning, win_cursor_);
  }

  std::vector<NamedTab> tabs_from(Tab first) const {
    std::vector<NamedTab> tabs = {
        {Tab::Summary, tr("Summary")},
        {Tab::Winning, tr("Winning")},
        {Tab::Costliest, tr("Costliest")},
        {Tab::All, ui().is_roomy() ? tr("All decisions") : tr("All moves")}};
    std::erase_if(tabs, [&](const NamedTab& each) {
      return each.tab < first || (each.tab == Tab::Winning && !content_.winning);
    });
    return tabs;
  }

  bool fit_in(float width, std::span<const NamedTab> tabs) const {
    for (const NamedTab& each : tabs) {
      width -= ui().canvas().text_width(each.name, font::small.bold()) + space::small;
    }
    return width >= 0;
  }

  // Cuts a row from the top, or two if their names are long.
  void draw_tabs(Rect& area, std::span<const NamedTab> tabs) {
    if (tabs.size() <= 2 || fit_in(area.width, tabs)) {
      return draw_tab_row(area.cut_top(top_row_height(ui()), space::small), "tab", tabs);
    }
    draw_tab_row(area.cut_top(36, space::tiny), "tab", tabs.first(tabs.size() - 2));
    draw_tab_row(area.cut_top(36, space::small), "list", tabs.last(2));
  }

  void draw_tab_row(Rect row, std::string_view id, std::span<const NamedTab> tabs) {
    std::vector<std::string> names;
    names.reserve(tabs.size());
    for (const NamedTab& each : tabs) names.emplace_back(each.name);
    // Where the summary is always in view, the list is that of the mistakes.
    const Tab open = ui().is_roomy() ? std::max(tab_, Tab::Costliest) : tab_;
    const auto chosen = std::ranges::find(tabs, open, &NamedTab::tab) - tabs.begin();
    const auto picked = segmented(ui(), row, id, tr("Show"), names, static_cast<int>(chosen));
    if (!picked) return;
    tab_ = tabs[static_cast<std::size_t>(*picked)].tab;
    page_ = 0;
  }

  // The decisions of the open tab.
  std::vector<std::size_t> listed() const {
    if (tab_ != Tab::All) return content_.mistakes;
    std::vector<std::size_t> all(content_.decisions.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  void draw_list(Rect area) {
    auto scope = panel(ui(), area);
    Rect room = area.inset(ui().is_roomy() ? space::large : space::small);
    if (!content_.is_graded()) return win_progress(ui(), room, *content_.winning);
    const std::vector<std::size_t> shown = listed();
    if (shown.empty()) {
      Rect block = room.centred(room.width, size::main_action + size::touch);
      draw_icon(ui().canvas(), block.cut_top(size::main_action), Icon::Trophy, colour::gold);
      const bool perfect = std::ranges::all_of(
          content_.decisions, [](const GradedDecision& made) { return made.grade == Grade::Best; });
      return label(ui(), block, perfect ? tr("Every move was the best.") : tr("No mistakes."),
                   {.align = Align::Centre});
    }
    const bool for_retry = tab_ != Tab::All;
    if (for_retry) {
      flow_paragraph(ui(), room,
                     content_.by_chance
                         ? tr("How much chance of winning each cost. Press one to retry it.")
                         : tr("How many points each cost. Press one to retry it."),
                     {font::small, colour::text_muted, Align::Centre});
    }
    const auto pressed = decision_list(ui(), room, {content_.decisions, shown, for_retry}, page_);
    if (pressed) open_decision(*pressed);
  }

  void open_decision(std::size_t place) {
    retried_ = place;
    retry_.open(review_->retry(listed()[place]), tab_ == Tab::All);
  }

  Record record_;
  int seat_ = 0;  // the one asked for
  int reviewed_seat_ = 0;
  std::unique_ptr<GameReview> review_;
  bool announced_ = false;

  // Of this frame.
  std::string fault_;
  std::optional<Resource> awaited_;
  std::string name_;
  ReviewContent content_;

  Tab tab_ = Tab::Summary;
  int page_ = 0;
  ChartCursor score_cursor_;
  ChartCursor win_cursor_;
  RetryDialog retry_;
  std::size_t retried_ = 0;  // a place in listed()
};

}  // namespace

std::unique_ptr<Screen> make_review_screen(Ui& ui, const app::App& app) {
  return std::make_unique<ReviewScreen>(ui, app);
}

}  // namespace chance::ui
