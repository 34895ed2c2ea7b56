// The game of 21: a track, and +1, +2 and +3.
#include "base/text.hpp"
#include "games/twenty_one/strategy.hpp"
#include "ui/games/twenty_one/track.hpp"
#include "ui/play/board_screen.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using twenty_one::last_number;
using twenty_one::longest_step;
using twenty_one::TwentyOne;

constexpr std::string_view how_to_play =
    "One of you is chosen at random to start, and has said 1.\n"
    "Take turns to add 1, 2 or 3: tap a button or a number on the track, or press 1, 2 or 3. "
    "Nobody may go past 21.\n"
    "Whoever says 21 loses.";

class TwentyOneScreen final : public BoardScreen {
 public:
  TwentyOneScreen(Ui& ui, app::App& app) : BoardScreen(ui, app, rules_of<TwentyOne>, how_to_play) {}

 private:
  const twenty_one::State& state() const { return match().state<TwentyOne>(); }

  std::string said(std::size_t index) const {
    return concat(short_name(state().speaker(index)), " said ", state().said[index], '.');
  }

  Line status() const override {
    if (state().said.empty()) return {};
    const std::string last = said(state().said.size() - 1);
    return {match().finished() ? last : concat(last, ' ', whose_turn())};
  }

  std::string_view goal() const override { return "Whoever says 21 loses."; }

  std::string ending() const override {
    const std::size_t index = deciding_index(state());
    const int number = state().said[index];
    if (number == last_number) return "Saying 20 instead would have won.";
    if (number == last_number - 1) return "It was won at 20, which leaves only 21.";
    return concat("It was won at ", number, ": whoever says a multiple of 4 can reach 20.");
  }

  void moved(std::size_t /*first*/) override {
    ui().announce(status().text);
    ui().sound(app::Sound::Tap);
  }

  std::optional<bool> can_hint() const override { return session().awaits_person(); }
  std::string hint() override { return twenty_one::hint(state()); }

  void add(int step) { play(TwentyOne::format(twenty_one::Move::add(step))); }

  void draw_board(Rect area) override {
    const int advised = is_advising() ? winning_step(state()).value_or(1) : 0;
    if (const auto step = draw_track(ui(), area, {state(), session().awaits_person(), advised})) {
      add(*step);
    }
  }

  float controls_height() const override { return size::main_action + space::medium; }

  void draw_controls(Rect area) override {
    const auto group = row_group(ui(), area, "Add");
    const auto meaning = ui().meaning(concat("seat ", match().turn().seat));
    const Rect row = area.cut_bottom(controls_height());
    if (ui().shape() == Shape::Short) {
      draw_label(ui(), area, concat(state().number()),
                 {font::display, colour::text, Align::Centre});
    }
    for (int step = 1; step <= longest_step; ++step) {
      const bool legal = session().awaits_person() && state().number() + step <= last_number;
      const bool pressed = button(ui(), row.column(step - 1, longest_step, ui().gap()),
                                  {.id = concat("add-", step),
                                   .text = concat('+', step),
                                   .emphasis = Emphasis::Primary,
                                   .disabled = !legal,
                                   .key = concat(step)});
      if (pressed) add(step);
    }
  }
};

}  // namespace

std::unique_ptr<Screen> make_twenty_one_screen(Ui& ui, app::App& app) {
  return std::make_unique<TwentyOneScreen>(ui, app);
}

}  // namespace chance::ui
