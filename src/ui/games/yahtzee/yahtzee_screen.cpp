// Playing with five dice: carries out what the player asks for, and paces the bots and the coach.
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/advisor.hpp"
#include "app/yahtzee/dice_tray.hpp"
#include "app/yahtzee/live_coach.hpp"
#include "base/date.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/winning/win_coach.hpp"
#include "ui/coach/hints.hpp"
#include "ui/games/yahtzee/cheer.hpp"
#include "ui/games/yahtzee/correction/correction_view.hpp"
#include "ui/games/yahtzee/ending/ending.hpp"
#include "ui/games/yahtzee/how_to_play.hpp"
#include "ui/games/yahtzee/layout.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/rival_finder.hpp"
#include "ui/games/yahtzee/scene.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/games/yahtzee/turn_view.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/play/result.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

using app::DiceTray;
using app::DiceTrayEditor;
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
constexpr float banner_seconds = 1.8F;
constexpr double long_ago = -1e9;

class YahtzeeScreen final : public Screen {
 public:
  YahtzeeScreen(Ui& ui, const app::App& app, const Rules& rules)
      : Screen(ui, app), game_(ui, app, rules) {}

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened || news.undone || (news.changed && correction_.is_open())) reset();
    if (news.changed) {
      turns_ = app::scored_turns(match());
      bot_choice_.reset();
    }
    if (news.first_move) tell_moves(*news.first_move);
    const std::string advice = coach_.update(app.games().session(match().rules()), app.resources());
    if (!advice.empty()) ui().announce(advice);
    if (!state().roll_due) foresee_choice();
    rival_.follow(app);
    if (app.router().route().parameter(app::correction_parameter)) {
      app.router().replace(app::route_to(match().record().game, match().record().id));
      if (match().kind().correctable) correction_.open_list();
    }
  }

  void draw(Rect area) override {
    if (heading_.draw(area, heading())) cards_open_ = true;
    if (!draw_resignation(game_, area)) draw_game(area);
    correction_.draw_list(ui(), session(), turns_);
    all_cards_dialog(ui(), match(), cards_open_);
    heading_.draw_dialogs(
        {.draw_help = [this](Rect& room) { five_dice_help(ui(), room, state().variant()); },
         .form = [this](const app::Lineup& lineup) { return rival_.form(lineup); },
         .more = more_actions()});
    // A bot's move would end the correction. After a slip people tap the box that they meant, which
    // must not make a bot roll.
    if (correction_.is_open()) return;
    game_.move_others(bot_pause(), !person_just_scored() || ui().bare_tap().has_value());
  }

 private:
  using Kind = TurnAction::Kind;

  const app::GameSession& session() const { return game_.session(); }
  const Match& match() const { return game_.match(); }
  const yahtzee::State& state() const { return match().state<Yahtzee>(); }
  const Player& player() const { return match().player(state().seat); }
  const yahtzee::Strategy* strategy() const {
    return load_strategy(app().resources(), state().rules);
  }

  HeadingContent heading() const {
    HeadingContent content;
    if (const auto date = parse_date(app::daily_date(match().record()))) {
      content = {tr("Daily Yahtzee"), long_date(*date), short_date(*date)};
    }
    if (match().setup().players == 1) return content;
    content.tool = {.id = "show-all-cards",
                    .text = ui().is_roomy() ? tr("All cards") : "",
                    .name = tr("All cards"),
                    .icon = Icon::Grid,
                    .emphasis = Emphasis::Quiet};
    return content;
  }

  void reset() {
    ending_.reset();
    coach_ = {};
    correction_ = {};
    viewed_.reset();
    thrown_at_ = cheered_at_ = long_ago;
    cards_open_ = false;
    hints_.close();
  }

  void tell_moves(std::size_t first) {
    const DiceTray tray(session());
    ui().announce(app::narrate(match(), tray, first));
    const bool rolled = !state().roll_due;
    const bool thrown = rolled && match().record().seed;
    thrown_at_ = thrown ? ui().motion().now() : long_ago;
    if (thrown) ui().sound(app::Sound::Dice);
    if (state().rolls_made == 0 && !state().finished()) ui().sound(app::Sound::Score);
    if (session().awaits_person() || state().finished()) viewed_.reset();
    if (shows_five_alike() && match().record().is_own(state().seat)) {
      cheered_at_ = ui().motion().now();
      ui().sound(app::Sound::Win);
    }
    if (state().finished()) ending_.arrive();
  }

  bool shows_five_alike() const {
    return !state().roll_due && most_alike(frequencies(state().dice)) == dice_count;
  }

  std::vector<MoreAction> more_actions() {
    std::vector<MoreAction> actions;
    if (match().kind().correctable && !turns_.empty()) {
      actions.push_back(
          {"to-correction", tr("Correct a turn"), Icon::Undo, [this] { correction_.open_list(); }});
    }
    actions.push_back({"to-advisor", tr("Advisor"), Icon::Hint, [this] {
                         ui().act(app::go(app::FiveDiceQuestion{state().rules}.route()));
                       }});
    return actions;
  }

  double bot_pause() const {
    if (!state().roll_due) return bot_decides_seconds;
    return person_just_scored() ? second_thoughts_seconds : handover_seconds;
  }

  bool person_just_scored() const {
    return state().rolls_made == 0 && !match().turns().empty() &&
           match().record().is_own(match().turns().back().seat);
  }

  // What a bot or a friend is about to do with the dice, so that it can be shown first.
  void foresee_choice() {
    if (const std::string* const next = session().next_friends_move()) {
      bot_choice_ = *Yahtzee::parse(*next);
    } else if (!bot_choice_ && !player().is_person()) {
      bot_choice_ = bot_move(state(), player().bot, app().resources());
    }
  }

  void draw_game(Rect area) {
    if (correction_.is_open()) return correction_.draw(game_, area);
    if (state().finished()) return ending_.draw(area, coach_.comment());

    const DiceTray tray(session());
    const YahtzeeLayout layout = playing_layout(ui(), area);
    const YahtzeeScene scene = scene_of(tray, layout);
    TurnAction action = turn_view(game_, layout, scene);
    if (shows_five_alike()) {
      draw_cheer(ui(), layout.sheet, state().situation(),
                 after_tumble(cheered_at_, banner_seconds));
    }
    const auto move = hints_.draw_dialogs(scene.remark().advice,
                                          layout.has_aside() ? Ranking{} : scene.hinted_moves());
    if (move) action = {.kind = Kind::Choose, .move = coach_.hint()[*move].move};
    carry_out(action);
  }

  // What a hint or a bot is still waiting for.
  std::optional<Resource> awaited() const {
    const bool hint_is_due = coach_.asked() && coach_.hint().empty();
    const bool bot_is_due = !player().is_person() && !state().roll_due && !bot_choice_;
    if (!hint_is_due && !bot_is_due) return std::nullopt;
    if (strategy() == nullptr) return solved_strategy(state().rules);
    const auto contest = contest_of(state(), match().record().challenge);
    return contest ? std::optional(ending_chances_of(*contest)) : std::nullopt;
  }

  YahtzeeScene scene_of(const DiceTray& tray, const YahtzeeLayout& layout) {
    Motion& motion = ui().motion();
    YahtzeeScene scene{.session = session(),
                       .tray = tray,
                       .coach = coach_,
                       .turns = turns_,
                       .shown_seat = shown_seat(),
                       .awaited = awaited(),
                       .hint_is_beside = layout.has_aside(),
                       .tumble = motion.progress(thrown_at_, tumble_seconds)};
    scene.friend_button = game_.friends().main_button(session());
    scene.long_wait = game_.friends().long_wait(session());
    if (bot_choice_ && motion.progress(thrown_at_, bot_shows_choice_seconds) >= 1) {
      scene.bot_choice = bot_choice_;
    }
    if (shows_five_alike()) scene.cheer = after_tumble(thrown_at_, cheer_seconds);
    return scene;
  }

  // The progress of something that begins once the dice have landed; below 0 until then.
  float after_tumble(double thrown_at, float seconds) const {
    const float whole = tumble_seconds + seconds;
    return 1 - (1 - ui().motion().progress(thrown_at, whole)) * whole / seconds;
  }

  int shown_seat() const {
    if (viewed_) return *viewed_;
    // A person's card stays up while their box can be taken back before a bot rolls.
    return !session().awaits_person() && person_just_scored() ? turns_.back().seat : state().seat;
  }

  void carry_out(const TurnAction& action) {
    if (action.kind != Kind::None) viewed_.reset();
    switch (action.kind) {
      case Kind::None: break;
      case Kind::Roll:
        if (session().awaits_friend()) return game_.friends().press_main(match());
        return session().awaits_person() ? edit([this](DiceTrayEditor& dice) { roll(dice); })
                                         : skip_bots();
      case Kind::PressDie:
        return edit([this, action](DiceTrayEditor& dice) { press_die(dice, action.place); });
      case Kind::Enter:
        return edit([this, action](DiceTrayEditor& dice) { enter_die(dice, action.face); });
      case Kind::Choose:
        return edit([this, action](DiceTrayEditor& dice) { take_choice(dice, action.move); });
      case Kind::Hint: return hints_.press(!coach_.hint().empty());
      case Kind::Why: return hints_.explain();
      case Kind::Correct: return correction_.open(ui(), session(), action.seat, action.move.box);
      case Kind::ShowCard: viewed_ = action.seat;
    }
  }

  void edit(std::function<void(DiceTrayEditor&)> deed) {
    game_.change([deed = std::move(deed)](app::App&, app::GameSession& game) {
      DiceTrayEditor dice(game);
      deed(dice);
    });
  }

  // A keep only marks the dice: the roll is still the player's to make.
  void take_choice(DiceTrayEditor& tray, const Move& move) {
    if (move.kind == Move::Kind::Score) return score(tray, move.box);
    tray.mark(tray.places_for(move));
    ui().announce(describe(state().variant(), move));
    ui().focus("roll");
  }

  void roll(DiceTrayEditor& tray) {
    if (!tray.can_roll()) return;
    coach_.drop_comment();
    if (tray.choosing()) watch(Move::keep(tray.dice(), tray.kept()));
    expect_ok(tray.roll());
  }

  void score(DiceTrayEditor& tray, Box box) {
    coach_.drop_comment();
    watch(Move::score(box));
    expect_ok(tray.score(box));
    if (!state().finished()) ui().focus(match().record().seed ? "roll" : "enter-1");
  }

  void watch(const Move& move) {
    if (app().settings().get().live_coach && match().kind().allows_help)
      coach_.watch(session(), move);
  }

  void press_die(DiceTrayEditor& tray, std::size_t place) {
    const bool corrects = tray.can_take_back(place);
    if (corrects) {
      tray.take_back(place);
    } else {
      tray.toggle(place);
    }
    ui().sound(app::Sound::Tap);
    // A screen reader already tells the state of the die that has the focus.
    if (!corrects && ui().focused() == concat("die-", place + 1)) return;
    if (corrects) return ui().announce(tr("Die {number} taken back", place + 1));
    ui().announce(tray.kept()[place] ? tr("Die {number} kept", place + 1)
                                     : tr("Die {number} freed", place + 1));
  }

  void enter_die(DiceTrayEditor& tray, Face face) {
    if (state().rolls_made == 0) coach_.drop_comment();
    expect_ok(tray.enter(face));
    ui().sound(app::Sound::Tap);
    if (tray.entering()) ui().announce(concat(face));
  }

  // Up to a person's turn; at a table of bots alone, one round.
  void skip_bots() {
    game_.change([this](app::App& app, app::GameSession& game) {
      const int seat = state().seat;
      const int round = state().round;
      while ((state().round == round || state().seat != seat) && game.advance(app.resources(), 0)) {
      }
    });
  }

  OpenGame game_;
  RivalFinder rival_{ui()};
  GameHeading heading_{game_};
  app::LiveCoach coach_;
  Hints hints_{ui(), app(), [this] { coach_.ask(session()); }};
  CorrectionView correction_;
  std::optional<int> viewed_;  // the seat whose card was asked for
  EndingView ending_{game_};
  double thrown_at_ = long_ago;
  double cheered_at_ = long_ago;  // when a person last rolled five alike
  bool cards_open_ = false;

  // Too costly to work out for every frame.
  std::vector<app::ScoredTurn> turns_;
  std::optional<Move> bot_choice_;
};

}  // namespace

std::unique_ptr<Screen> make_dice_screen(Ui& ui, const app::App& app, const Rules& rules) {
  return std::make_unique<YahtzeeScreen>(ui, app, rules);
}

}  // namespace chance::ui
