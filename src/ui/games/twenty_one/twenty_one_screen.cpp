// The game of 21: a track, and +1, +2 and +3.
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/twenty_one/strategy.hpp"
#include "ui/games/twenty_one/track.hpp"
#include "ui/games/twenty_one/views.hpp"
#include "ui/play/board.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using twenty_one::last_number;
using twenty_one::longest_step;
using twenty_one::TwentyOne;

constexpr std::array how_to_play = {
    msg("One of you is chosen at random to start, and has said 1."),
    msg("Take turns to add 1, 2 or 3: tap a button or a number on the track, or press 1, 2 or 3. "
        "Nobody may go past 21."),
    msg("Whoever says 21 loses.")};

class TwentyOneScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    if (!game_.follow(app).first_move) return;
    ui().announce(status().text);
    ui().sound(app::Sound::Tap);
  }

  void draw(Rect area) override {
    heading_.draw(area);
    if (!draw_resignation(game_, area)) draw_game(area);
    heading_.draw_dialogs({how_to_play});
    game_.move_others();
  }

 private:
  const Match& match() const { return game_.match(); }
  const twenty_one::State& state() const { return match().state<TwentyOne>(); }

  std::string said(std::size_t index) const {
    return tr("{name} said {number}.", board_.short_name(state().speaker(index)),
              state().said[index]);
  }

  StatusLine status() const {
    if (state().said.empty()) return {};
    const std::string last = said(state().said.size() - 1);
    return {match().finished() ? last : concat(last, ' ', board_.whose_turn())};
  }

  std::string story() const {
    if (!match().finished()) return {};
    const std::size_t index = deciding_index(state());
    const int number = state().said[index];
    if (number == last_number) return tr("Saying 20 instead would have won.");
    if (number == last_number - 1) return tr("It was won at 20, which leaves only 21.");
    return tr("It was won at {number}: whoever says a multiple of 4 can reach 20.", number);
  }

  void add(int step) { game_.play(TwentyOne::format(twenty_one::Move::add(step))); }

  void draw_game(Rect area) {
    const Board::Places places = board_.draw(area, {.status = status(),
                                                    .goal = tr("Whoever says 21 loses."),
                                                    .story = story(),
                                                    .tool = board_.hint_button(true)});
    if (places.tool_pressed) board_.advise([this] { return twenty_one::hint(state()); });
    const int advised = board_.is_advising() ? winning_step(state()).value_or(1) : 0;
    const auto step =
        draw_track(ui(), places.board,
                   {game_.match().record(), state(), game_.session().awaits_person(), advised});
    if (step) add(*step);
    if (!board_.draw_in_place_of_controls(places.controls)) draw_controls(places.controls);
  }

  void draw_controls(Rect area) {
    const auto group = row_group(ui(), area, tr_in("arithmetic", "Add"));
    const auto effect = ui().effect(concat("seat ", match().turn().seat));
    const Rect row = area.cut_bottom(board_controls_height);
    if (ui().shape() == Shape::Short) {
      draw_label(ui(), area, concat(state().number()),
                 {font::display, colour::text, Align::Centre});
    }
    for (int step = 1; step <= longest_step; ++step) {
      const bool legal = game_.session().awaits_person() && state().number() + step <= last_number;
      const bool pressed = button(ui(), row.column(step - 1, longest_step, ui().gap()),
                                  {.id = concat("add-", step),
                                   .text = concat('+', step),
                                   .emphasis = Emphasis::Primary,
                                   .disabled = !legal,
                                   .key = concat(step)});
      if (pressed) add(step);
    }
  }

  OpenGame game_{ui(), app(), rules_of<TwentyOne>};
  GameHeading heading_{game_};
  Board board_{game_};
};

}  // namespace

std::unique_ptr<Screen> make_twenty_one_screen(Ui& ui, const app::App& app) {
  return std::make_unique<TwentyOneScreen>(ui, app);
}

}  // namespace chance::ui
