// The review of a finished game of Yahtzee, one player at a time.
#include <numeric>

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/perfect_play.hpp"
#include "base/text.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/review/decision_list.hpp"
#include "ui/games/yahtzee/review/retry_dialog.hpp"
#include "ui/games/yahtzee/review/summary.hpp"
#include "ui/games/yahtzee/review/win_panel.hpp"
#include "ui/screen.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

// A review of a game in progress would be a hint that leaves no mark.
std::string fault_of(const app::Viewed& viewed) {
  if (viewed.match == nullptr) return std::string(viewed.fault);
  if (const Status reviewable = yahtzee::check_reviewable(*viewed.match); !reviewable) {
    return reviewable.error().message;
  }
  return viewed.match->finished() ? "" : "This game is not finished. Its review opens at the end.";
}

class ReviewScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { retry_.close(); }

  void follow(app::App& app) override {
    const app::Viewed viewed = app.games().viewed();
    if (viewed.match == nullptr || !fault_of(viewed).empty()) return;
    const Match& match = *viewed.match;
    const yahtzee::Strategy* const strategy =
        load_strategy(app.resources(), match.state<yahtzee::Yahtzee>().rules);
    if (strategy == nullptr) return;
    if (match.record() != record_) {
      record_ = match.record();
      tab_ = Tab::Summary;
      seat_ = app::first_person(record_).value_or(0);
      reviewed_seat_.reset();
    }
    if (reviewed_seat_ != seat_) review_seat(match, *strategy);
    win_panel_.update(match, *strategy, app.resources(), review_);
    if (!percentile_) {
      percentile_ = perfect_percentile(app.cache(), app.resources(), review_.rules, review_.score);
    }
  }

  void draw(Rect area) override {
    if (app().router().route().parameters.empty()) {
      return draw_fault(area,
                        "Finish a game such as Yahtzee, or choose one in History, to review it.");
    }
    const app::Viewed viewed = app().games().viewed();
    if (const std::string fault = fault_of(viewed); !fault.empty()) return draw_fault(area, fault);
    if (viewed.match == nullptr) return;
    const yahtzee::RuleSet rules = viewed.match->state<yahtzee::Yahtzee>().rules;
    const yahtzee::Strategy* const strategy = await_strategy(ui(), area, app().resources(), rules);
    if (strategy == nullptr) return;

    ui().is_roomy() ? draw_roomy(area) : draw_compact(area);
    if (retry_.is_open() && retry_.draw(ui(), *strategy, retried_ + 1 < listed().size())) {
      open_decision(retried_ + 1);
    }
  }

 private:
  enum class Tab : std::uint8_t { Summary, Winning, Costliest, All };

  void review_seat(const Match& match, const yahtzee::Strategy& strategy) {
    reviewed_seat_ = seat_;
    name_ = match.display_name(seat_);
    review_ = review(match, strategy, seat_);
    win_panel_.open(match, seat_);
    percentile_.reset();
    page_ = 0;
    retry_.close();
    ui().announce(concat("Review of ", name_, ": ", review_.score, " points."));
  }

  void draw_fault(Rect area, std::string_view fault) {
    constexpr float widest = 420;
    const float padding = ui().padding();
    const float text = paragraph_height(ui(), std::min(widest, area.width) - 2 * padding, fault);
    auto scope = panel(ui(), area.centred(widest, text + space::large + size::touch + 2 * padding));
    flow_paragraph(ui(), scope.content, fault, {.align = Align::Centre, .may_shorten = true},
                   space::large);
    const auto buttons = row_group(ui(), scope.content);
    link(scope.content.column(0, 2, space::small), "History", "history");
    link(scope.content.column(1, 2, space::small), "Yahtzee", "yahtzee");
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
    Button back{.id = "review-back", .text = "Back", .icon = Icon::Back};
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
    const std::string name = concat(ui().is_roomy() ? "Review: " : "", name_);
    const int players = static_cast<int>(record_.players.size());
    if (players > 1) {
      seat_ = pager(ui(), area, "player", name, seat_, players);
      return;
    }
    label(ui(), area.inset(space::medium, 0), name,
          {.font = font::body.bold(), .align = Align::Centre, .may_shorten = true});
  }

  void draw_roomy(Rect area) {
    constexpr float summary_height = 212;
    const float gap = ui().gap();
    const bool wide = area.is_wide();
    if (wide) area = area.centred(area.width, 760);
    Rect lists =
        wide ? area.cut_right(area.width * 0.45F, gap) : area.cut_bottom(area.height * 0.39F, gap);
    draw_header(area.cut_top(size::touch, gap));
    review_summary(ui(), area.cut_top(summary_height, gap), review_, !win_panel_.working(),
                   percentile_);
    if (win_panel_.applies()) {
      const Rect half = area.width > area.height ? area.cut_left((area.width - gap) / 2, gap)
                                                 : area.cut_top((area.height - gap) / 2, gap);
      win_panel_.draw(ui(), half, app().resources(), review_);
    }
    review_chart(ui(), area, review_, cursor_);
    draw_tabs(lists.cut_top(size::touch, wide ? gap : space::small), Tab::Costliest);
    draw_list(lists);
  }

  void draw_compact(Rect area) {
    constexpr float summary_height = 164;
    const float gap = ui().gap();
    const bool wide = area.is_wide();
    Rect top = area.cut_top(size::touch, gap);
    draw_header(wide ? top.cut_left(top.width * 0.47F, gap) : top);
    draw_tabs(wide ? top : area.cut_top(size::touch, gap), Tab::Summary);
    if (tab_ == Tab::Winning) return win_panel_.draw(ui(), area, app().resources(), review_);
    if (tab_ != Tab::Summary) return draw_list(area);
    const Rect summary =
        wide ? area.cut_left(area.width * 0.47F, gap) : area.cut_top(summary_height, gap);
    review_summary(ui(), summary, review_, !win_panel_.working(), percentile_);
    review_chart(ui(), area, review_, cursor_);
  }

  void draw_tabs(Rect area, Tab first) {
    std::vector<Tab> tabs;
    std::vector<std::string> names;
    int chosen = 0;
    for (const auto& [tab, name] : {std::pair(Tab::Summary, "Summary"),
                                    {Tab::Winning, "Winning"},
                                    {Tab::Costliest, "Costliest"},
                                    {Tab::All, ui().is_roomy() ? "All decisions" : "All moves"}}) {
      if (tab < first || (tab == Tab::Winning && !win_panel_.applies())) continue;
      if (tab == tab_) chosen = static_cast<int>(tabs.size());
      tabs.push_back(tab);
      names.emplace_back(name);
    }
    const auto picked = segmented(ui(), area, "tab", "Show", names, chosen);
    if (!picked) return;
    tab_ = tabs[static_cast<std::size_t>(*picked)];
    page_ = 0;
  }

  // The decisions of the open tab.
  std::vector<std::size_t> listed() const {
    if (tab_ != Tab::All) return review_.mistakes();
    std::vector<std::size_t> all(review_.decisions.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  void draw_list(Rect area) {
    auto scope = panel(ui(), area);
    Rect room = area.inset(ui().is_roomy() ? space::large : space::small);
    // Until then a gamble that was right would be listed as a mistake.
    if (win_panel_.working()) return win_panel_.draw_progress(ui(), room);
    const std::vector<std::size_t> shown = listed();
    if (shown.empty()) {
      Rect block = room.centred(room.width, size::main_action + size::touch);
      draw_icon(ui().canvas(), block.cut_top(size::main_action), Icon::Trophy, colour::gold);
      return label(ui(), block, review_.loss > 0 ? "No mistakes." : "Perfect play: no points lost.",
                   {.align = Align::Centre});
    }
    const bool for_retry = tab_ != Tab::All;
    if (for_retry) {
      label(ui(), room.cut_top(space::huge, space::small),
            review_.decisions.front().win ? "By win chance lost. Press one to retry it."
                                          : "Press one to retry it, then see the answer.",
            {font::small, colour::text_muted, Align::Centre});
    }
    const auto pressed = decision_list(ui(), room, {review_.decisions, shown, for_retry}, page_);
    if (pressed) open_decision(*pressed);
  }

  void open_decision(std::size_t place) {
    retried_ = place;
    retry_.open(review_.decisions[listed()[place]], tab_ == Tab::All);
  }

  Record record_;
  int seat_ = 0;  // the one asked for
  std::optional<int> reviewed_seat_;
  std::string name_;
  yahtzee::PlayerReview review_;
  std::optional<double> percentile_;
  Tab tab_ = Tab::Summary;
  int page_ = 0;
  ChartCursor cursor_;
  WinPanel win_panel_;
  RetryDialog retry_;
  std::size_t retried_ = 0;  // a place in listed()
};

}  // namespace

std::unique_ptr<Screen> make_review_screen(Ui& ui, const app::App& app) {
  return std::make_unique<ReviewScreen>(ui, app);
}

}  // namespace chance::ui
