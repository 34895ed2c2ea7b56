// Playing Yahtzee: joins the dice, the scorecard and the coach to the game.
#include <algorithm>

#include "app/app.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/dice_tray.hpp"
#include "app/yahtzee/live_coach.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/coach/strategy.hpp"
#include "ui/games/yahtzee/box_keys.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/dice_row.hpp"
#include "ui/games/yahtzee/ending.hpp"
#include "ui/games/yahtzee/layout.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/scene.hpp"
#include "ui/games/yahtzee/setup.hpp"
#include "ui/play/game_screen.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

using app::DiceTray;
using yahtzee::Box;
using yahtzee::Move;
using yahtzee::Yahtzee;

// A bot's turn, in seconds: it waits for a person's second thoughts, rolls, shows what it has
// chosen once the dice have landed, and then does it.
constexpr double second_thoughts_seconds = 2.5;
constexpr double handover_seconds = 0.7;
constexpr float bot_shows_choice_seconds = 0.7F;
constexpr double bot_decides_seconds = 1.4;

constexpr float cheer_seconds = 0.9F;
constexpr double long_ago = -1e9;

// What a player asks for. It is done once the screen has been drawn, so nothing changes under it.
struct Wish {
  enum class Kind : std::uint8_t { None, Roll, PressDie, Enter, Score, Hint, Mark };

  Kind kind = Kind::None;
  std::size_t place = 0;
  Face face = 0;
  Move move = {};
};

class YahtzeeScreen final : public GameScreen {
 public:
  YahtzeeScreen(Ui& ui, app::App& app) : GameScreen(ui, app, rules_of<Yahtzee>, yahtzee_help()) {}

 private:
  using Kind = Wish::Kind;

  const yahtzee::State& state() const { return match().state<Yahtzee>(); }
  const Player& player() const { return match().player(state().seat); }
  const yahtzee::Table* table() const { return app().solved_tables().table(state().rules); }

  LineupForm lineup_form(const app::Lineup& lineup) const override { return yahtzee_form(lineup); }
  void reconcile(const app::Lineup& before, app::Lineup& after) const override {
    reconcile_yahtzee(before, after);
  }
  std::string outcome() const override { return app::yahtzee_outcome(match()); }

  void reset() override {
    coach_ = {};
    viewed_.reset();
    seen_changes_.reset();
    thrown_at_ = long_ago;
    warning_open_ = false;
    moves_open_ = false;
  }

  void moved(std::size_t first) override {
    const DiceTray tray(session());
    ui().announce(app::narrate(match(), tray, first));
    const bool rolled = !state().roll_due;
    const bool thrown = rolled && match().record().seed;
    thrown_at_ = thrown ? ui().motion().now() : long_ago;
    if (thrown) app().play_sound(app::Sound::Dice);
    if (state().rolls_made == 0 && !state().finished()) app().play_sound(app::Sound::Score);
    if (session().awaits_person() || state().finished()) viewed_.reset();
    if (state().finished()) ui().focus("again");
  }

  std::optional<std::string> automatic_move(const Match& /*match*/,
                                            ByteSource& /*source*/) override {
    const auto move = bot_move(state(), player().bot, table());
    return move ? std::optional(Yahtzee::format(*move)) : std::nullopt;
  }

  double bot_pause() const override {
    if (!state().roll_due) return bot_decides_seconds;
    return person_just_scored() ? second_thoughts_seconds : handover_seconds;
  }

  // After a slip people tap the box that they meant, which must not make a bot roll.
  bool tap_ends_pause() const override { return !person_just_scored() || ui().tapped_outside({}); }

  bool person_just_scored() const {
    return state().rolls_made == 0 && !match().turns().empty() &&
           match().player(match().turns().back().seat).is_person();
  }

  // Works out again what is too costly for every frame, if the game has changed.
  void catch_up() {
    if (const std::string news = coach_.update(session(), table()); !news.empty())
      ui().announce(news);
    if (std::exchange(seen_changes_, session().changes()) != session().changes()) {
      turns_ = app::scored_turns(match());
      bot_choice_.reset();
    }
    if (!bot_choice_ && !state().roll_due && !player().is_person()) {
      bot_choice_ = bot_move(state(), player().bot, table());
    }
  }

  void draw_game(Rect area) override {
    catch_up();
    wish_ = {};
    if (state().finished()) return draw_ending(area);

    DiceTray tray(session());
    const YahtzeeLayout layout = playing_layout(ui(), area);
    const YahtzeeScene scene = scene_of(tray, layout);
    if (const auto seat =
            player_tabs(ui(), layout.players, match(), match().position(), scene.shown_seat))
      viewed_ = seat;
    if (const bool undone = draw_turn(layout, scene); undone) return;
    if (const auto box = score_sheet(ui(), layout.sheet, scene.sheet()))
      wish_for(Move::score(*box));
    if (layout.has_aside()) draw_aside(layout.aside, scene);
    read_keys(tray);
    draw_dialogs(layout);
    grant(tray);
  }

  YahtzeeScene scene_of(const DiceTray& tray, const YahtzeeLayout& layout) const {
    Motion& motion = ui().motion();
    const bool expert_is_due = player().bot == yahtzee::expert_level && !state().roll_due;
    YahtzeeScene scene{.session = session(),
                       .tray = tray,
                       .coach = coach_,
                       .turns = turns_,
                       .shown_seat = shown_seat(),
                       .waits_for_table = (coach_.asked() || expert_is_due) && table() == nullptr,
                       .hint_is_beside = layout.has_aside(),
                       .tumble = motion.progress(thrown_at_, tumble_seconds)};
    if (bot_choice_ && motion.progress(thrown_at_, bot_shows_choice_seconds) >= 1) {
      scene.bot_choice = bot_choice_;
    }
    if (!state().roll_due && most_alike(frequencies(state().dice)) == dice_count) {
      constexpr float whole = tumble_seconds + cheer_seconds;
      scene.cheer = 1 - (1 - motion.progress(thrown_at_, whole)) * whole / cheer_seconds;
    }
    return scene;
  }

  int shown_seat() const {
    if (viewed_) return *viewed_;
    if (state().finished()) return app::best_person(match());
    // A person's card stays up while their box can be taken back before a bot rolls.
    return !session().awaits_person() && person_just_scored() ? turns_.back().seat : state().seat;
  }

  // Returns whether a move has just been undone.
  bool draw_turn(const YahtzeeLayout& layout, const YahtzeeScene& scene) {
    draw_panel(ui().canvas(), layout.panel);
    const auto region = ui().open(
        {.role = Role::Region, .id = "turn", .name = "Turn", .rect = layout.turn, .look = "panel"});
    const Rect words = turn_heading(ui(), layout.status, match(), layout.large);
    if (scene.waits_for_table && !layout.has_aside()) {
      brief_wait(ui(), words, app().solved_tables(), state().rules);
    } else {
      remark(ui(), words, scene.remark(), layout.large);
    }
    if (const auto place = dice_row(ui(), layout.dice, scene.dice()))
      wish_ = {Kind::PressDie, *place};

    const auto group = row_group(ui(), layout.actions);
    return scene.tray.entering() ? draw_entry(layout.actions, scene.tray)
                                 : draw_actions(layout.actions, scene);
  }

  bool draw_actions(Rect area, const YahtzeeScene& scene) {
    const ActionRow row = action_row(area);
    if (button(ui(), row.main, scene.main_button())) wish_.kind = Kind::Roll;
    if (button(ui(), row.hint, scene.hint_button(row.worded))) wish_.kind = Kind::Hint;
    return undo_move(row.undo);
  }

  // Undo takes back the dice of a half-entered roll one by one, and only then a move.
  bool draw_entry(Rect area, const DiceTray& tray) {
    const Rect undo = area.cut_right(size::touch, space::tiny);
    if (const auto face = keypad(ui(), area)) wish_ = {.kind = Kind::Enter, .face = *face};
    const auto last = tray.last_entered();
    if (!last) return undo_move(undo);
    if (button(ui(), undo, {.id = "undo", .name = "Undo", .icon = Icon::Undo}))
      wish_ = {Kind::PressDie, *last};
    return false;
  }

  bool undo_move(Rect rect) {
    if (!undo_button(rect)) return false;
    reset();
    return true;
  }

  void draw_aside(Rect area, const YahtzeeScene& scene) {
    if (!coach_.asked() && !scene.waits_for_table) {
      return latest_turns(ui(), aside_panel(ui(), area, "Latest turns").content, match(), turns_);
    }
    const auto panel =
        aside_panel(ui(), area, "Coach", scene.waits_for_table ? "" : "expected final score");
    if (await_table(ui(), panel.content, app().solved_tables(), state().rules) == nullptr) return;
    wish_for(hint_list(ui(), panel.content, coach_.hint(), state().card().total()));
  }

  // A keep only marks the dice: the roll is still the player's to make.
  void wish_for(const std::optional<Move>& move) {
    if (move)
      wish_ = {.kind = move->kind == Move::Kind::Keep ? Kind::Mark : Kind::Score, .move = *move};
  }

  void draw_dialogs(const YahtzeeLayout& layout) {
    if (coach_.hint().empty() || layout.has_aside()) moves_open_ = false;
    if (moves_open_)
      wish_for(hint_dialog(ui(), coach_.hint(), state().card().total(), moves_open_));
    if (warning_open_ &&
        confirm(ui(), "Ask the coach?",
                "A hint marks this game as assisted, for good. You will not be asked again.",
                "Show hint", warning_open_)) {
      app::Settings settings = app().settings();
      settings.warned_of_hints = true;
      app().change_settings(std::move(settings));
      wish_.kind = Kind::Hint;
    }
  }

  void read_keys(const DiceTray& tray) {
    for (std::size_t place = 0; tray.can_keep() && place < dice_count; ++place) {
      if (ui().key(concat(place + 1))) wish_ = {Kind::PressDie, place};
    }
    const std::size_t last = tray.last_entered().value_or(dice_count - 1);
    if (tray.can_take_back(last) && ui().key("Backspace")) wish_ = {Kind::PressDie, last};
    if (ui().key("r")) wish_.kind = Kind::Roll;
    if (tray.choosing() && read_arrow_keys(ui(), state().situation())) viewed_.reset();
  }

  void grant(DiceTray& tray) {
    if (wish_.kind != Kind::None) viewed_.reset();
    switch (wish_.kind) {
      case Kind::None: break;
      case Kind::Roll: return session().awaits_person() ? roll(tray) : skip_bots();
      case Kind::PressDie: return press_die(tray, wish_.place);
      case Kind::Enter: return enter_die(tray, wish_.face);
      case Kind::Score: return score(tray, wish_.move.box);
      case Kind::Hint: return ask_for_hint(tray);
      case Kind::Mark:
        tray.mark(tray.places_for(wish_.move));
        ui().announce(describe(wish_.move));
        return ui().focus("roll");
    }
  }

  void roll(DiceTray& tray) {
    if (!tray.can_roll() || !guard_.admits(state(), ui().motion().now())) return;
    coach_.drop_comment();
    if (tray.choosing()) watch(Move::keep(tray.dice(), tray.kept()));
    expect_ok(tray.roll());
  }

  void score(DiceTray& tray, Box box) {
    coach_.drop_comment();
    watch(Move::score(box));
    expect_ok(tray.score(box));
    if (!state().finished()) ui().focus(match().record().seed ? "roll" : "enter-1");
  }

  void watch(const Move& move) {
    if (app().settings().live_coach) coach_.watch(state().situation(), move);
  }

  void press_die(DiceTray& tray, std::size_t place) {
    const bool corrects = tray.can_take_back(place);
    if (corrects) {
      tray.take_back(place);
    } else {
      tray.toggle(place);
    }
    app().play_sound(app::Sound::Tap);
    // A screen reader already tells the state of the die that has the focus.
    if (!corrects && ui().focused() == concat("die-", place + 1)) return;
    const std::string_view now = tray.kept()[place] ? "kept" : "freed";
    ui().announce(concat("Die ", place + 1, ' ', corrects ? "taken back" : now));
  }

  void enter_die(DiceTray& tray, Face face) {
    if (state().rolls_made == 0) coach_.drop_comment();
    expect_ok(tray.enter(face));
    app().play_sound(app::Sound::Tap);
    if (tray.entering()) ui().announce(concat(face));
  }

  // Up to a person's turn; at a table of bots alone, one round.
  void skip_bots() {
    const int seat = state().seat;
    const int round = state().round;
    const auto choose = [this](const Match& match, ByteSource& source) {
      return automatic_move(match, source);
    };
    while ((state().round == round || state().seat != seat) && session().advance(choose, 0)) {
    }
  }

  void ask_for_hint(const DiceTray& tray) {
    if (!tray.choosing()) return;
    if (!app().settings().warned_of_hints) {
      warning_open_ = true;
    } else if (!coach_.hint().empty()) {
      moves_open_ = true;
    } else {
      coach_.ask(session());
    }
  }

  void draw_ending(Rect area) {
    const float padding = ui().is_roomy() ? space::huge : space::small;
    const float buttons = 2 * size::touch + space::small;
    const Ending ending(ui(), match(), result_width(area) - 2 * padding, coach_.comment());
    const YahtzeeLayout layout =
        finished_layout(ui(), area, ending.height() + ui().gap() + buttons + 2 * padding);
    score_sheet(ui(), layout.sheet,
                sheet_of(match(), state(), shown_seat(), ScoreSheet::Use::Waiting));

    draw_panel(ui().canvas(), layout.turn);
    const auto region = ui().open({.role = Role::Region,
                                   .id = "result",
                                   .name = "Result",
                                   .rect = layout.turn,
                                   .look = "panel"});
    Rect room = layout.turn.inset(padding);
    const Rect rows = room.cut_bottom(buttons, ui().gap());
    if (const auto seat = ending.draw(room, shown_seat())) viewed_ = seat;
    end_buttons(rows.row(0, 2, space::small), "Rematch");
    draw_afterthoughts(rows.row(1, 2, space::small));
  }

  void draw_afterthoughts(Rect row) {
    const auto group = row_group(ui(), row);
    const bool reviewable = static_cast<bool>(yahtzee::check_reviewable(match()));
    const bool daily = !app::daily_date(match().record()).empty();
    const int count = daily ? 2 : 1;
    const Rect undo = row.cut_right(row.width < 300 ? size::touch : row.width / 4, space::small);
    const Rect first = row.column(0, count, space::small);
    if (!reviewable) {
      remark(ui(), first.inset(space::tiny),
             {"For a review, choose “Every roll” in a new game.", colour::text_muted, true}, false);
    } else if (button(ui(), first, {.id = "review", .text = "Review", .icon = Icon::Odds})) {
      app().go(app::route_to("review", match().record().id));
    }
    if (daily && button(ui(), row.column(count - 1, count, space::small),
                        {.id = "copy-result", .text = "Copy result", .icon = Icon::Copy})) {
      app().copy(app::daily_result(match(), app().platform().files), "Result");
    }
    undo_move(undo);
  }

  app::LiveCoach coach_;
  app::RollGuard guard_;
  Wish wish_;
  std::optional<int> viewed_;  // the seat whose card was asked for
  double thrown_at_ = long_ago;
  bool warning_open_ = false;
  bool moves_open_ = false;

  std::optional<int> seen_changes_;  // for which the next two were worked out
  std::vector<app::ScoredTurn> turns_;
  std::optional<Move> bot_choice_;
};

}  // namespace

std::unique_ptr<Screen> make_yahtzee_screen(Ui& ui, app::App& app) {
  return std::make_unique<YahtzeeScreen>(ui, app);
}

}  // namespace chance::ui
