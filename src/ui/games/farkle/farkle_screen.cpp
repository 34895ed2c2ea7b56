// Playing Farkle: carries out what the player asks for, and paces the bots and the moments.
#include <algorithm>

#include "app/farkle/advisor.hpp"
#include "app/farkle/marks.hpp"
#include "app/play/outcome.hpp"
#include "app/play/sounds.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "ui/art/confetti.hpp"
#include "ui/coach/hints.hpp"
#include "ui/games/farkle/ending.hpp"
#include "ui/games/farkle/how_to_play.hpp"
#include "ui/games/farkle/turn/remarks.hpp"
#include "ui/games/farkle/turn/turn_view.hpp"
#include "ui/games/farkle/views.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/play/house_rules_view.hpp"
#include "ui/play/result.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

class FarkleScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    app::GameSession& open = app.games().session(match().rules());
    if (news.undone) app::reopen_keep(open);
    if (news.opened || news.undone) reset();
    if (news.changed) hint_ = {};
    if (news.first_move) tell_moves(*news.first_move);
    if (hint_.follow(open, app.resources())) {
      ui().announce(sentences({hint_.text()->sentence, hint_.text()->reason}));
    }
  }

  void draw(Rect area) override {
    // Of friends, only the host has chosen the rules.
    const std::string note = game_.with_friends() ? rules_->brief(match().record().options) : "";
    heading_.draw(area, {.note = note, .short_note = note});
    if (!draw_resignation(game_, area)) draw_game(area);
    heading_.draw_dialogs(
        {.draw_help = [this](Rect& room) { farkle_help(ui(), room, state().rules); },
         .form =
             [this](const app::Lineup& lineup) {
               return LineupForm{.further = rules_->editor(lineup)};
             },
         .more = more_actions()});
    // A tap that was meant for the dice must not sweep away the end of a turn.
    game_.move_others(pause_for_others(), !state().rolls.empty());
  }

 private:
  using Kind = FarkleRequest::Kind;
  using Stage = ShownTurn::Stage;

  // In seconds at normal speed.
  static constexpr double farkle_stays = 2.4;     // before a bot, a friend or the result comes
  static constexpr double farkle_stops = 1.2;     // before a person can go on
  static constexpr double second_thoughts = 2.0;  // for a person to undo a bank
  static constexpr double bank_stays = 1.3;
  static constexpr double roll_stays = 1.2;
  static constexpr double keep_stays = 0.9;
  static constexpr double hot_dice_stay = 1.6;
  static constexpr double never = -1e9;

  const app::GameSession& session() const { return game_.session(); }
  const Match& match() const { return game_.match(); }
  const farkle::State& state() const { return match().state<farkle::Farkle>(); }
  ShownTurn shown_turn() const { return ShownTurn(state(), app::marked_places(session())); }

  void reset() {
    thrown_at_ = hot_at_ = farkled_at_ = never;
    farkle_unheard_ = false;
    just_ended_ = false;
    hints_.close();
  }

  void tell_moves(std::size_t first) {
    const ShownTurn turn = shown_turn();
    const bool passed = state().rolls.empty() && !state().finished();
    ui().announce(sentences(
        {narrate_farkle(match(), first),
         passed && state().closer
             ? tr("Last round: beat {score}", grouped(state().banked[state().leader])) + '.'
             : "",
         passed && session().awaits_person() ? app::whose_turn(match(), state().seat()) : ""}));
    const double now = ui().motion().now();
    farkle_unheard_ = turn.stage == Stage::Farkled;
    const bool thrown = farkle_unheard_ || state().phase == farkle::Phase::Keeping;
    thrown_at_ = thrown ? now : never;
    farkled_at_ = farkle_unheard_ ? now : never;
    if (thrown) {
      ui().sound(app::Sound::Dice);
    } else if (turn.stage == Stage::Banked) {
      ui().sound(app::Sound::Score);
    } else if (state().phase == farkle::Phase::Deciding) {
      sound_keep(turn);
    }
    just_ended_ = state().finished();
  }

  void sound_keep(const ShownTurn& turn) {
    hot_at_ = turn.is_hot() ? ui().motion().now() : never;
    ui().sound(turn.is_hot() ? app::Sound::Coin : app::Sound::Tap);
  }

  double pause_for_others() const {
    const ShownTurn turn(state());
    switch (turn.stage) {
      case Stage::Farkled: return farkle_stays;
      case Stage::Banked: return match().record().is_own(turn.seat) ? second_thoughts : bank_stays;
      case Stage::InPlay:
        return turn.is_hot() ? hot_dice_stay : turn.scores() ? keep_stays : roll_stays;
      case Stage::Unrolled: break;
    }
    return keep_stays;
  }

  // It goes by the clock and not by Motion, which a tap or reduced motion would end at once.
  bool farkled_within(double seconds) {
    const double end = farkled_at_ + game_.paced(seconds);
    if (ui().motion().now() >= end) return false;
    ui().motion().wake_at(end);
    return true;
  }

  FarkleScene scene() {
    constexpr float jolt_seconds = 0.5F;
    constexpr float hop_seconds = 0.9F;
    Motion& motion = ui().motion();
    FarkleScene scene{shown_turn()};
    scene.paused = farkled_within(farkle_stops);
    scene.dice.tumble = motion.progress(thrown_at_, tumble_seconds);
    scene.dice.cheer = motion.progress(hot_at_, hop_seconds);
    if (scene.turn.stage != Stage::Farkled) return scene;
    if (scene.dice.tumble < 1) {
      scene.turn.stage = Stage::InPlay;  // nobody knows yet
      return scene;
    }
    const float whole = tumble_seconds + jolt_seconds;
    scene.dice.jolt =
        std::max(0.0F, 1 - (1 - motion.progress(thrown_at_, whole)) * whole / jolt_seconds);
    if (std::exchange(farkle_unheard_, false)) ui().sound(app::Sound::Lose);
    return scene;
  }

  void draw_game(Rect area) {
    constexpr float confetti_seconds = 1.6F;
    if (state().finished() && !farkled_within(farkle_stays)) {
      if (std::exchange(just_ended_, false)) ui().focus("again");
      return draw_farkle_ending(game_, area);
    }
    const FarkleLayout layout(ui(), area, state().players());
    const FarkleScene now = scene();
    FarkleRequest request = farkle_turn_view(game_, layout, now, hint_);
    draw_confetti(ui().canvas(), ui().viewport(), layout.dice.centre(),
                  ui().motion().progress(hot_at_, confetti_seconds));
    const auto move =
        hints_.draw_dialogs(hint_.text(), layout.has_aside() ? Ranking{} : hint_.ranking());
    if (move) request = request_for(hint_.advice()->choices[*move], now.turn);
    carry_out(request);
  }

  void carry_out(const FarkleRequest& request) {
    switch (request.kind) {
      case Kind::None: break;
      case Kind::Mark: return mark(request.marks);
      case Kind::Roll: return play(farkle::Move::Kind::Roll);
      case Kind::Bank: return play(farkle::Move::Kind::Bank);
      case Kind::Skip: return skip_others();
      case Kind::Friend: return game_.friends().press_main(match());
      case Kind::Hint: return hints_.press(hint_.advice().has_value());
      case Kind::Why: return hints_.explain();
    }
  }

  void mark(const std::vector<bool>& marks) {
    const ShownTurn turn(state(), marks);
    sound_keep(turn);
    const std::string kept = format_faces(state().rolls.back().dice_at(marks), ", ");
    ui().announce(kept.empty()    ? tr("No die is kept.")
                  : turn.scores() ? sentences({tr("Keeping {dice}, for {points} this turn.", kept,
                                                  grouped(turn.total())),
                                               turn.is_hot() ? tr("Hot dice!") : ""})
                                  : turn.refusal);
    game_.change([marks](app::App&, app::GameSession& open) { app::mark_places(open, marks); });
  }

  void play(farkle::Move::Kind then) {
    ui().focus("roll");
    game_.change([then](app::App& app, app::GameSession& open) {
      if (const Status played = app::play_marked(open, then); !played)
        app.notices().tell(played.error().message);
    });
  }

  // Up to a person's turn; at a table of bots alone, one round.
  void skip_others() {
    game_.change([this](app::App& app, app::GameSession& open) {
      const int last = state().turns_ended + state().players();
      while (state().turns_ended < last && open.advance(app.resources(), 0)) {
      }
    });
  }

  std::vector<MoreAction> more_actions() {
    return {{"to-advisor", tr("Advisor"), Icon::Hint,
             [this] { ui().act(app::go(app::FarkleQuestion{state().rules}.route())); }}};
  }

  OpenGame game_{ui(), app(), rules_of<farkle::Farkle>};
  GameHeading heading_{game_};
  std::unique_ptr<HouseRulesView> rules_ = make_farkle_rules(ui());
  FarkleHint hint_;
  Hints hints_{ui(), app(), [this] { hint_.ask(); }};
  bool just_ended_ = false;  // until the result has been shown
  double thrown_at_ = never;
  double hot_at_ = never;
  double farkled_at_ = never;
  bool farkle_unheard_ = false;  // its sound waits for the dice to land
};

}  // namespace

std::unique_ptr<Screen> make_farkle_screen(Ui& ui, const app::App& app) {
  return std::make_unique<FarkleScreen>(ui, app);
}

}  // namespace chance::ui
