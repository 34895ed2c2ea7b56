// Pig: the race, and Hold and Roll.
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/pig/entry.hpp"
#include "ui/games/pig/race.hpp"
#include "ui/games/pig/views.hpp"
#include "ui/play/board.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/play/waiting.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using pig::Pig;

constexpr std::array how_to_play = {
    msg("Be the first to bank 100 points."),
    msg("On your turn, roll the die as often as you dare. Each roll adds to the turn’s total, but "
        "a 1 "
        "ends the turn and loses that total."),
    msg("Hold to bank the total and pass the die. Banked points are safe."),
    msg("With a keyboard, R rolls and H holds.")};

class PigScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) thrown_at_ = -1;
    if (news.first_move) tell_move();
  }

  void draw(Rect area) override {
    heading_.draw(area);
    if (!draw_resignation(game_, area)) draw_game(area);
    heading_.draw_dialogs({how_to_play});
    // Longer at the change of turns, so that a 1 is seen.
    game_.move_others(state().rolls.empty() ? 1.4 : 0.9);
  }

 private:
  const Match& match() const { return game_.match(); }
  const pig::State& state() const { return match().state<Pig>(); }
  const pig::Strategy* strategy() const { return pig::load_strategy(app().resources()); }

  std::string last_turn() const {
    const std::string name = board_.short_name(duel::other(state().seat()));
    const int total = pig::total_of(state().last_rolls());
    return total == 0 ? tr("{name} rolled a 1.", name) : tr("{name} banked {points}.", name, total);
  }

  StatusLine status() const {
    const pig::Totals totals = state().totals();
    if (match().finished()) return {last_turn()};
    if (state().rolls.empty())
      return {state().turns_ended == 0 ? board_.whose_turn()
                                       : concat(last_turn(), ' ', board_.whose_turn())};
    const std::string name = board_.short_name(state().seat());
    if (!game_.session().awaits_person()) return {tr("{name} is rolling…", name)};
    if (totals.own + totals.turn_total >= pig::goal)
      return {tr("{name}, hold to win!", name), colour::gold};
    return {tr("{name}: roll again, or hold at {points}?", name, totals.own + totals.turn_total)};
  }

  std::string story() const {
    if (!match().finished()) return {};
    const int winner = state().winner().value_or(0);
    return tr_n("{winner} to {loser}, after {count} turn.",
                "{winner} to {loser}, after {count} turns.",
                (state().turns_ended + 1) / duel::seats, state().banked[winner],
                state().banked[duel::other(winner)]);
  }

  void tell_move() {
    const bool held = state().rolls.empty() && pig::total_of(state().last_rolls()) > 0;
    thrown_at_ = held ? -1 : ui().motion().now();
    ui().sound(held ? app::Sound::Score : app::Sound::Dice);
    ui().announce(state().rolls.empty() ? status().text
                                        : tr("{face}, for {points} this turn.",
                                             state().rolls.back(), state().totals().turn_total));
  }

  void draw_game(Rect area) {
    const Board::Places places =
        board_.draw(area, {.status = status(),
                           .goal = tr("First to bank 100 wins. A 1 loses the turn."),
                           .story = story(),
                           .figures = {concat(state().banked[0]), concat(state().banked[1])},
                           .tool = board_.hint_button(strategy() != nullptr)});
    if (places.tool_pressed)
      board_.advise([this] { return pig::entry().hint(match().position(), app().resources()); });
    draw_board(places.board);
    if (!board_.draw_in_place_of_controls(places.controls)) draw_controls(places.controls);
  }

  void draw_board(Rect area) {
    constexpr float throw_seconds = 0.35F;
    const bool bot_waits = !match().finished() &&
                           match().player(state().seat()).bot == duel::perfect_bot &&
                           strategy() == nullptr;
    if (bot_waits || !app().resources().failure(pig::solution()).empty()) {
      brief_wait(ui(), area.cut_bottom(size::touch), app().resources(), pig::solution());
    }
    draw_race(ui(), area, game_.match().record(), state(),
              thrown_at_ < 0 ? 1 : ui().motion().progress(thrown_at_, throw_seconds));
  }

  void draw_controls(Rect area) {
    const auto group = row_group(ui(), area);
    const auto effect = ui().effect(concat("seat ", state().seat()));
    Rect row = area.cut_bottom(board_controls_height);
    // Two people each have their own half, so that one who taps on does not roll for the other.
    if (match().record().is_own(0) && match().record().is_own(1)) {
      const int waiting = duel::other(state().seat());
      draw_label(ui(), row.column(waiting, duel::seats, ui().gap()),
                 tr("{name} waits", board_.short_name(waiting)),
                 {.font = font::small,
                  .colour = colour::text_muted,
                  .align = Align::Centre,
                  .may_shorten = true});
      row = row.column(state().seat(), duel::seats, ui().gap());
    }
    const pig::Totals totals = state().totals();
    const bool can_roll = game_.session().awaits_person();
    const bool can_hold = can_roll && totals.turn_total > 0;
    const bool hold_leads = board_.is_advising() ? strategy()->chances(totals).says_hold()
                                                 : totals.own + totals.turn_total >= pig::goal;

    const bool held = button(ui(), row.column(0, 2, ui().gap()),
                             {.id = "hold",
                              .text = tr_in("bank the turn's points", "Hold"),
                              .emphasis = hold_leads ? Emphasis::Primary : Emphasis::Normal,
                              .disabled = !can_hold,
                              .key = "h"});
    const bool rolled = button(ui(), row.column(1, 2, ui().gap()),
                               {.id = "roll",
                                .text = tr_in("verb", "Roll"),
                                .emphasis = hold_leads ? Emphasis::Normal : Emphasis::Primary,
                                .disabled = !can_roll,
                                .key = "r"});
    if (held) {
      game_.play(Pig::format({pig::Move::Kind::Hold}));
    } else if (rolled) {
      game_.play(Pig::format({pig::Move::Kind::Roll}));
    }
  }

  double thrown_at_ = -1;  // below 0 if the latest move threw no die
  OpenGame game_{ui(), app(), rules_of<Pig>};
  GameHeading heading_{game_};
  Board board_{game_};
};

}  // namespace

std::unique_ptr<Screen> make_pig_screen(Ui& ui, const app::App& app) {
  return std::make_unique<PigScreen>(ui, app);
}

}  // namespace chance::ui
