// War: the table, a chart of who holds the cards, and three ways to go through the battles.
#include <algorithm>

#include "base/text.hpp"
#include "games/war/timeline.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/war/battlefield.hpp"
#include "ui/play/board_screen.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using war::War;

constexpr std::string_view how_to_play =
    "Each player has half the deck. In a battle both turn up a card, and the higher takes both. "
    "Aces are high and suits do not count.\n"
    "A tie is a war: each lays three cards face down (or one, if you choose) and turns up another. "
    "The higher takes them all.\n"
    "Won cards are shuffled when the draw pile runs out. Take all 52 to win.";

constexpr std::array auto_speeds = {1, 3, 10};
constexpr float battle_seconds = 0.45F;
constexpr float war_seconds = 0.9F;   // more, for each war in a battle
constexpr float look_seconds = 0.8F;  // between battles in auto-play
constexpr float least_chart_height = 112;

struct ButtonPlaces {
  Rect battle;
  Rect auto_play;
  Rect speed;
  Rect skip;
};

// In one row, or with Battle under the others, where the result has no button.
ButtonPlaces place_buttons(const Ui& ui, Rect area) {
  if (ui.shape() == Shape::Short) {
    const Rect battle = area.cut_bottom(size::main_action, space::small);
    const Rect row = area.cut_bottom(size::touch);
    return {battle, row.column(0, 3, space::small), row.column(1, 3, space::small),
            row.column(2, 3, space::small)};
  }
  constexpr float icon_width = 48;
  const Rect skip = area.cut_right(ui.is_roomy() ? 156 : icon_width, space::small);
  const Rect speed = area.cut_right(ui.is_roomy() ? 104 : icon_width, space::small);
  const Rect auto_play = area.cut_right(ui.is_roomy() ? 136 : icon_width, space::small);
  return {area, auto_play, speed, skip};
}

class WarScreen final : public BoardScreen {
 public:
  WarScreen(Ui& ui, app::App& app) : BoardScreen(ui, app, rules_of<War>, how_to_play) {}

 private:
  const war::State& state() const { return match().state<War>(); }

  const war::Timeline& timeline() const {
    timeline_.follow(match().setup(), match().record().moves);
    return timeline_;
  }

  float pace() const { return playing_ ? static_cast<float>(auto_speeds[speed_]) : 1; }
  float animation_seconds() const {
    return (battle_seconds + war_seconds * static_cast<float>(state().wars)) / pace();
  }

  // Of the latest battle's animation. A battle that undo returns to is not fought again.
  float progress() const {
    const bool fought = animated_changes_ == session().changes();
    return fought ? ui().motion().progress(session().changed_at(), animation_seconds()) : 1;
  }
  bool shows_end() const override { return progress() >= 1; }

  void reset() override {
    timeline_ = {};
    playing_ = false;
    wants_chart_ = false;
    animated_changes_.reset();
  }

  LineupForm lineup_form(const app::Lineup& /*lineup*/) const override {
    return {{{"down",
              "Cards face down in a war",
              {{"3", "Three", "The usual rule."}, {"1", "One", "A longer game."}}}}};
  }

  std::optional<int> seat_to_play() const override { return std::nullopt; }

  std::string figure(int seat) const override {
    return concat((shows_end() ? state() : timeline().before_battle()).side(seat).held());
  }

  std::string battle_result() const {
    if (!state().taker) return "Neither has a card left to turn up.";
    std::string wars = state().wars == 1 ? "War! " : "";
    if (state().wars > 1) wars = concat(state().wars, " wars! ");
    return concat(wars, short_name(*state().taker), " takes ", cards_on_table(state()), " cards.");
  }

  Line status() const override {
    if (state().battles == 0) return {"The higher card takes both."};
    const std::string battle = concat("Battle ", grouped(state().battles));
    return {shows_end() ? concat(battle, ": ", battle_result()) : battle};
  }

  std::string ending() const override {
    return concat("It took ", counted(state().battles, "battle"), " and ",
                  counted(timeline().wars(), "war"), '.');
  }

  void moved(std::size_t /*first*/) override {
    animated_changes_ = session().changes();
    cursor_.index = state().battles;
    ui().sound(app::Sound::Card);
    if (playing_) return;  // a screen reader could not keep up
    ui().announce(concat(laid_in_words(state().side(0)), " against ",
                         laid_in_words(state().side(1)), ". ", battle_result()));
  }

  bool battle() { return state().phase == war::Phase::Ready && play(War::format({})); }

  void advance() override {
    BoardScreen::advance();
    const bool undone = animated_changes_ != session().changes();
    if (match().finished() || undone) playing_ = false;
    if (!playing_) return;
    const double due = session().changed_at() + animation_seconds() + look_seconds / pace();
    if (ui().motion().now() < due) {
      ui().motion().wake_at(due);
    } else if (battle()) {
      ui().motion().redraw();
    }
  }

  void draw_chart(Rect area) {
    Chart held{.id = "held",
               .title = "Cards held",
               .shows_title = area.height >= 2 * least_chart_height,
               .x = {.title = "Battle", .least = 0, .most = std::max(10.0, 1.0 * state().battles)},
               .y = {.title = "Cards", .least = 0, .most = deck_size}};
    for (int seat = 0; seat < duel::seats; ++seat) {
      held.series.push_back({short_name(seat),
                             seat == 0 ? Series::Style::Line : Series::Style::DashedLine,
                             seat_colour(seat), timeline().held(seat)});
    }
    chart(ui(), area, held, cursor_);
  }

  // Where the cards need all of the board, the chart takes their place on request.
  bool has_room_for_chart() const {
    constexpr float tall_phone = 660;
    return ui().is_roomy() ||
           (ui().shape() == Shape::Narrow && ui().viewport().height >= tall_phone);
  }

  std::optional<Button> tool() const override {
    if (has_room_for_chart()) return std::nullopt;
    return Button{.id = "chart", .name = "Chart", .icon = Icon::Odds, .pressed = wants_chart_};
  }
  void use_tool() override { wants_chart_ = !wants_chart_; }

  // Takes from the board what the chart is to have of it.
  std::optional<Rect> cut_chart(Rect& area) const {
    if (!has_room_for_chart()) return wants_chart_ ? std::optional(area) : std::nullopt;
    if (ui().is_roomy() && area.width > 1.6F * area.height)
      return area.cut_right(area.width * 0.42F, 2 * space::huge);
    return area.cut_bottom(std::max(least_chart_height, area.height * 0.3F), space::tiny);
  }

  void draw_board(Rect area) override {
    chart_place_ = cut_chart(area);
    const bool shows_cards = has_room_for_chart() || !wants_chart_;
    const bool tapped = shows_cards && draw_battlefield(ui(), area,
                                                        {state(),
                                                         timeline().before_battle(),
                                                         {short_name(0), short_name(1)},
                                                         progress(),
                                                         app().settings().get().four_colour_deck});
    if (chart_place_ && match().finished() && shows_end()) draw_chart(*chart_place_);
    if (tapped) battle();
  }

  float controls_height() const override { return size::main_action; }

  // The chart is read after the buttons, so that in the plain view its growing table does not move
  // them.
  void draw_controls(Rect area) override {
    draw_buttons(area);
    if (chart_place_) draw_chart(*chart_place_);
  }

  void draw_buttons(Rect area) {
    const auto group = row_group(ui(), area);
    const bool worded = ui().is_roomy();
    const auto [battle_place, auto_place, speed_place, skip_place] = place_buttons(ui(), area);

    const bool turned = button(ui(), battle_place,
                               {.id = "battle", .text = "Battle", .emphasis = Emphasis::Primary});
    if (turned || ui().key("b")) battle();
    if (button(ui(), auto_place,
               {.id = "auto",
                .text = worded ? "Auto-play" : "",
                .name = "Auto-play",
                .icon = playing_ ? Icon::Pause : Icon::Play,
                .pressed = playing_})) {
      playing_ = !playing_ && battle();
      if (!playing_) ui().announce(status().text);
    }
    const std::string speed = concat("Speed ", auto_speeds[speed_], "×");
    if (button(ui(), speed_place,
               {.id = "speed",
                .text = worded ? speed : concat(auto_speeds[speed_], "×"),
                .name = speed})) {
      speed_ = (speed_ + 1) % auto_speeds.size();
    }
    if (button(ui(), skip_place,
               {.id = "skip",
                .text = worded ? "Skip to end" : "",
                .name = "Skip to end",
                .icon = Icon::Skip})) {
      playing_ = false;
      while (battle()) {
      }
    }
  }

  mutable war::Timeline timeline_;
  std::optional<Rect> chart_place_;
  bool wants_chart_ = false;
  ChartCursor cursor_;
  std::optional<int> animated_changes_;  // the session's count of changes after the latest battle
  bool playing_ = false;
  std::size_t speed_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_war_screen(Ui& ui, app::App& app) {
  return std::make_unique<WarScreen>(ui, app);
}

}  // namespace chance::ui
