// Pig: the race, and Hold and Roll.
#include "base/text.hpp"
#include "games/pig/entry.hpp"
#include "ui/games/pig/race.hpp"
#include "ui/games/pig/views.hpp"
#include "ui/play/board_screen.hpp"
#include "ui/play/waiting.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using pig::Pig;

constexpr std::string_view how_to_play =
    "Be the first to bank 100 points.\n"
    "On your turn, roll the die as often as you dare. Each roll adds to the turn’s total, but a 1 "
    "ends the turn and loses that total.\n"
    "Hold to bank the total and pass the die. Banked points are safe.\n"
    "With a keyboard, R rolls and H holds.";

class PigScreen final : public BoardScreen {
 public:
  PigScreen(Ui& ui, app::App& app) : BoardScreen(ui, app, rules_of<Pig>, how_to_play) {}

 private:
  const pig::State& state() const { return match().state<Pig>(); }
  const pig::Strategy* strategy() const { return pig::load_strategy(app().resources()); }

  // Also starts the solve, so that a hint or the bot need not wait for it.
  void reset() override {
    strategy();
    thrown_at_ = -1;
  }

  std::string last_turn() const {
    const std::string name = short_name(duel::other(state().seat()));
    const int total = pig::total_of(state().last_rolls());
    return total == 0 ? name + " rolled a 1." : concat(name, " banked ", total, '.');
  }

  Line status() const override {
    const pig::Totals totals = state().totals();
    if (match().finished()) return {last_turn()};
    if (state().rolls.empty())
      return {state().turns_ended == 0 ? whose_turn() : concat(last_turn(), ' ', whose_turn())};
    const std::string name = short_name(state().seat());
    if (!session().awaits_person()) return {name + " is rolling…"};
    if (totals.own + totals.turn_total >= pig::goal) return {name + ", hold to win!", colour::gold};
    return {concat(name, ": roll again, or hold at ", totals.own + totals.turn_total, '?')};
  }

  std::string_view goal() const override { return "First to bank 100 wins. A 1 loses the turn."; }
  std::string figure(int seat) const override { return concat(state().banked[seat]); }

  std::string ending() const override {
    const int winner = state().winner().value_or(0);
    return concat(state().banked[winner], " to ", state().banked[duel::other(winner)], ", after ",
                  counted((state().turns_ended + 1) / duel::seats, "turn"), '.');
  }

  void moved(std::size_t /*first*/) override {
    const bool held = state().rolls.empty() && pig::total_of(state().last_rolls()) > 0;
    thrown_at_ = held ? -1 : ui().motion().now();
    ui().sound(held ? app::Sound::Score : app::Sound::Dice);
    ui().announce(state().rolls.empty() ? status().text
                                        : concat(state().rolls.back(), ", for ",
                                                 state().totals().turn_total, " this turn."));
  }

  // Longer at the change of turns, so that a 1 is seen.
  double bot_pause() const override { return state().rolls.empty() ? 1.4 : 0.9; }

  std::optional<bool> can_hint() const override {
    return session().awaits_person() && strategy() != nullptr;
  }
  std::string hint() override { return pig::entry().hint(match().position(), app().resources()); }

  void draw_board(Rect area) override {
    constexpr float throw_seconds = 0.35F;
    const bool bot_waits = !match().finished() &&
                           match().player(state().seat()).bot == duel::perfect_bot &&
                           strategy() == nullptr;
    if (bot_waits || !app().resources().failure(pig::solution()).empty()) {
      brief_wait(ui(), area.cut_bottom(size::touch), app().resources(), pig::solution());
    }
    draw_race(ui(), area, state(),
              thrown_at_ < 0 ? 1 : ui().motion().progress(thrown_at_, throw_seconds));
  }

  float controls_height() const override { return size::main_action + space::medium; }

  void draw_controls(Rect area) override {
    const auto group = row_group(ui(), area);
    const auto meaning = ui().meaning(concat("seat ", state().seat()));
    Rect row = area.cut_bottom(controls_height());
    // Two people each have their own half, so that one who taps on does not roll for the other.
    if (match().record().is_own(0) && match().record().is_own(1)) {
      row = row.column(state().seat(), duel::seats, ui().gap());
    }
    const pig::Totals totals = state().totals();
    const bool can_roll = session().awaits_person();
    const bool can_hold = can_roll && totals.turn_total > 0;
    const bool hold_leads = is_advising() ? strategy()->chances(totals).says_hold()
                                          : totals.own + totals.turn_total >= pig::goal;

    const bool held = button(ui(), row.column(0, 2, ui().gap()),
                             {.id = "hold",
                              .text = "Hold",
                              .emphasis = hold_leads ? Emphasis::Primary : Emphasis::Normal,
                              .disabled = !can_hold,
                              .key = "h"});
    const bool rolled = button(ui(), row.column(1, 2, ui().gap()),
                               {.id = "roll",
                                .text = "Roll",
                                .emphasis = hold_leads ? Emphasis::Normal : Emphasis::Primary,
                                .disabled = !can_roll,
                                .key = "r"});
    if (held) {
      play(Pig::format({pig::Move::Kind::Hold}));
    } else if (rolled) {
      play(Pig::format({pig::Move::Kind::Roll}));
    }
  }

  double thrown_at_ = -1;  // below 0 if the latest move threw no die
};

}  // namespace

std::unique_ptr<Screen> make_pig_screen(Ui& ui, app::App& app) {
  return std::make_unique<PigScreen>(ui, app);
}

}  // namespace chance::ui
