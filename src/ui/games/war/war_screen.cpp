// War: the table, a chart of who holds the cards, and three ways to go through the battles.
#include <algorithm>
#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/war/timeline.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/war/battlefield.hpp"
#include "ui/games/war/views.hpp"
#include "ui/play/board.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using war::War;

constexpr std::array how_to_play = {
    msg("Each player has half the deck. In a battle both turn up a card, and the higher takes "
        "both. "
        "Aces are high and suits do not count."),
    msg("A tie is a war: each lays three cards face down (or one, if you choose) and turns up "
        "another. "
        "The higher takes them all."),
    msg("Won cards are shuffled when the draw pile runs out. Take all 52 to win.")};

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

LineupForm war_form(const app::Lineup& /*lineup*/) {
  const LineupForm::Question down{
      "down",
      tr("Cards face down in a war"),
      {{"3", tr("Three"), tr("The usual rule.")}, {"1", tr("One"), tr("A longer game.")}}};
  return {.questions = {down}};
}

class WarScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) {
      timeline_ = {};
      wants_chart_ = false;
    }
    if (!news.changed) return;
    timeline_.follow(match().setup(), match().record().moves);
    fought_ = news.first_move.has_value();
    if (fought_) tell_battle();
    if (!fought_ || match().finished()) playing_ = false;
  }

  void draw(Rect area) override {
    heading_.draw(area);
    draw_game(area);
    heading_.draw_dialogs({.how_to_play = how_to_play, .form = war_form});
    if (playing_) play_on();
  }

 private:
  const Match& match() const { return game_.match(); }
  const war::State& state() const { return match().state<War>(); }

  float pace() const { return playing_ ? static_cast<float>(auto_speeds[speed_]) : 1; }
  float animation_seconds() const {
    return (battle_seconds + war_seconds * static_cast<float>(state().wars)) / pace();
  }

  // Of the latest battle's animation. A battle that undo returns to is not fought again.
  float progress() const {
    return fought_ ? ui().motion().progress(game_.session().changed_at(), animation_seconds()) : 1;
  }
  bool caught_up() const { return progress() >= 1; }

  std::string figure(int seat) const {
    return concat((caught_up() ? state() : timeline_.before_battle()).side(seat).held());
  }

  std::string battle_result() const {
    if (!state().taker) return tr("Neither has a card left to turn up.");
    std::string taken = tr_n("{name} takes {count} card.", "{name} takes {count} cards.",
                             cards_on_table(state()), board_.short_name(*state().taker));
    if (state().wars == 0) return taken;
    return concat(tr_n("War!", "{count} wars!", state().wars), ' ', taken);
  }

  StatusLine status() const {
    if (state().battles == 0) return {tr("The higher card takes both.")};
    const std::string battle = tr("Battle {number}", grouped(state().battles));
    return {caught_up() ? concat(battle, ": ", battle_result()) : battle};
  }

  std::string story() const {
    if (!match().finished()) return {};
    return concat(tr_n("It took {count} battle.", "It took {count} battles.", state().battles), ' ',
                  tr_n("There was {count} war.", "There were {count} wars.", timeline_.wars()));
  }

  void tell_battle() {
    cursor_.index = state().battles;
    ui().sound(app::Sound::Card);
    if (playing_) return;  // a screen reader could not keep up
    ui().announce(concat(tr("{these} against {those}.", laid_in_words(state().side(0)),
                            laid_in_words(state().side(1))),
                         ' ', battle_result()));
  }

  void battle() {
    if (state().phase == war::Phase::Ready) game_.play(War::format({}));
  }

  void play_on() {
    const double due = game_.session().changed_at() + animation_seconds() + look_seconds / pace();
    game_.change_unasked([this, due](app::App&, app::GameSession& session) {
      if (ui().motion().now() < due) return ui().motion().wake_at(due);
      playing_ = static_cast<bool>(session.play(War::format({})));
    });
  }

  void draw_game(Rect area) {
    BoardContent content{.status = status(),
                         .story = story(),
                         .figures = {figure(0), figure(1)},
                         .marks_turn = false,
                         .caught_up = caught_up(),
                         .controls_height = size::main_action};
    if (!has_room_for_chart()) {
      content.tool = {
          .id = "chart", .name = tr("Chart"), .icon = Icon::Odds, .pressed = wants_chart_};
    }
    auto [board, controls, wants_other_view] = board_.draw(area, content);
    if (wants_other_view) wants_chart_ = !wants_chart_;
    const std::optional<Rect> chart_place = cut_chart(board);
    if (has_room_for_chart() || !wants_chart_) draw_cards(board);
    // While there are buttons the chart is read after them, so that in the plain view its growing
    // table does not move them.
    const bool over = match().finished() && caught_up();
    if (chart_place && over) draw_chart(*chart_place);
    if (!board_.draw_in_place_of_controls(controls)) draw_buttons(controls);
    if (chart_place && !over) draw_chart(*chart_place);
  }

  void draw_cards(Rect area) {
    const bool tapped = draw_battlefield(ui(), area,
                                         {state(),
                                          timeline_.before_battle(),
                                          {board_.short_name(0), board_.short_name(1)},
                                          progress(),
                                          app().settings().get().four_colour_deck});
    if (tapped) battle();
  }

  void draw_chart(Rect area) {
    Chart held{
        .id = "held",
        .title = tr("Cards held"),
        .shows_title = area.height >= 2 * least_chart_height,
        .x = {.title = tr("Battle"), .least = 0, .most = std::max(10.0, 1.0 * state().battles)},
        .y = {.title = tr("Cards"), .least = 0, .most = deck_size}};
    for (int seat = 0; seat < duel::seats; ++seat) {
      held.series.push_back({board_.short_name(seat),
                             seat == 0 ? Series::Style::Line : Series::Style::DashedLine,
                             seat_colour(seat), timeline_.held(seat)});
    }
    chart(ui(), area, held, cursor_);
  }

  // Where the cards need all of the board, the chart takes their place on request.
  bool has_room_for_chart() const {
    constexpr float tall_phone = 660;
    return ui().is_roomy() ||
           (ui().shape() == Shape::Narrow && ui().viewport().height >= tall_phone);
  }

  // Takes from the board what the chart is to have of it.
  std::optional<Rect> cut_chart(Rect& area) const {
    if (!has_room_for_chart()) return wants_chart_ ? std::optional(area) : std::nullopt;
    if (ui().is_roomy() && area.width > 1.6F * area.height)
      return area.cut_right(area.width * 0.42F, 2 * space::huge);
    return area.cut_bottom(std::max(least_chart_height, area.height * 0.3F), space::tiny);
  }

  void draw_buttons(Rect area) {
    const auto group = row_group(ui(), area);
    const bool worded = ui().is_roomy();
    const auto [battle_place, auto_place, speed_place, skip_place] = place_buttons(ui(), area);

    const bool turned = button(ui(), battle_place,
                               {.id = "battle",
                                .text = tr_in("verb", "Battle"),
                                .emphasis = Emphasis::Primary,
                                .key = "b"});
    if (turned) battle();
    Button auto_play =
        tool_button("auto", tr("Auto-play"), playing_ ? Icon::Pause : Icon::Play, worded);
    auto_play.pressed = playing_;
    if (button(ui(), auto_place, auto_play)) {
      playing_ = !playing_;
      if (playing_)
        battle();
      else
        ui().announce(status().text);
    }
    const std::string speed = tr("Speed {times}×", auto_speeds[speed_]);
    if (button(ui(), speed_place,
               {.id = "speed",
                .text = worded ? speed : concat(auto_speeds[speed_], "×"),
                .name = speed})) {
      speed_ = (speed_ + 1) % auto_speeds.size();
    }
    if (button(ui(), skip_place, tool_button("skip", tr("Skip to end"), Icon::Skip, worded))) {
      playing_ = false;
      game_.change([](app::App&, app::GameSession& session) {
        while (!session.match().finished() && session.play(War::format({}))) {
        }
      });
    }
  }

  war::Timeline timeline_;
  bool wants_chart_ = false;
  ChartCursor cursor_;
  bool fought_ = false;  // the latest change was a battle, and not an undo
  bool playing_ = false;
  std::size_t speed_ = 0;
  OpenGame game_{ui(), app(), rules_of<War>};
  GameHeading heading_{game_};
  Board board_{game_};
};

}  // namespace

std::unique_ptr<Screen> make_war_screen(Ui& ui, const app::App& app) {
  return std::make_unique<WarScreen>(ui, app);
}

}  // namespace chance::ui
