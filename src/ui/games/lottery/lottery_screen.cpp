// The St. Petersburg Lottery. The call decides the whole game at once; the coins then catch up.
#include <array>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "core/limits.hpp"
#include "ui/games/lottery/coin_table.hpp"
#include "ui/games/lottery/views.hpp"
#include "ui/play/board.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using lottery::Lottery;

constexpr float flip_seconds = 1.1F;
constexpr float field_label_height = 22;

constexpr std::array how_to_play = {
    msg("Call any number from 1 to 1,000,000. A coin with sides 0 and 1 is then flipped up to that "
        "many times."),
    msg("You win if the first 1 comes exactly on the last flip. If a 1 comes sooner, or not at "
        "all, "
        "you lose."),
    msg("Each flip further halves your chance.")};

class LotteryScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) {
      name_ = match().player(0).name;
      name_typed_ = false;
      if (state().called > 0) number_ = concat(state().called);
      flips_heard_ = state().flips;
    }
    if (news.first_move) {
      flips_heard_ = 0;
      ui().announce(explain(state()));
    }
  }

  void draw(Rect area) override {
    heading_.draw(area);
    const Board::Places places = board_.draw(
        area,
        {.status = status(),
         .story = match().finished() ? explain(state()) : "",
         .caught_up = caught_up(),
         .controls_height = field_label_height + size::touch + ui().gap() + size::main_action});
    draw_coins(places.board);
    if (!board_.draw_in_place_of_controls(places.controls)) draw_controls(places.controls);
    heading_.draw_dialogs({how_to_play});
  }

 private:
  const Match& match() const { return game_.match(); }
  const lottery::State& state() const { return match().state<Lottery>(); }

  // How far the picture has come, in flips.
  float flips_shown() const {
    const auto flips = static_cast<float>(state().flips);
    return flips * ui().motion().since_change("flips", state().flips, flips * flip_seconds);
  }
  bool caught_up() const { return flips_shown() >= static_cast<float>(state().flips); }

  StatusLine status() const {
    if (state().called > 0) {
      if (caught_up())
        return {tr("{name} called flip {number}.", board_.short_name(0), grouped(state().called))};
      return {tr("Flip {number} of {called}…", static_cast<int>(flips_shown()) + 1,
                 grouped(state().called))};
    }
    if (const Status usable = check_fields(); !usable)
      return {usable.error().message, colour::coral};
    return {tr("On which flip will the first 1 come?")};
  }

  void draw_coins(Rect area) {
    CoinTable table{state(), flips_shown()};
    if (const auto called = lottery::parse_call(number_); called && state().called == 0) {
      table.state.called = *called;
    }
    draw_coin_table(ui(), area, table);

    const int begun = std::min(static_cast<int>(table.flips_shown) + 1, state().flips);
    if (std::exchange(flips_heard_, begun) < begun) ui().sound(app::Sound::Coin);
  }

  void draw_controls(Rect area) {
    const Rect action = area.cut_bottom(size::main_action, ui().gap());
    if (state().called > 0) {
      // Any tap ends an animation, so this button has nothing to do itself.
      button(ui(), action, {.id = "skip", .text = tr("Skip to the result"), .icon = Icon::Skip});
      return;
    }
    const bool stacked = ui().shape() == Shape::Short;
    const bool submitted =
        draw_name(stacked ? area.row(0, 2) : area.cut_left(area.width * 0.37F, ui().gap()));
    const bool entered = draw_number(stacked ? area.row(1, 2) : area);
    const bool pressed = button(ui(), action, primary_button("flip", tr_in("verb", "Flip")));
    if (submitted || entered || pressed || ui().key("Enter")) flip();
  }

  // Labels a field, and returns its place.
  Rect labelled(Rect area, std::string_view text) {
    const Rect field = area.cut_bottom(size::touch);
    label(ui(), area.cut_bottom(field_label_height), text, {font::small, colour::text_muted});
    return field;
  }

  bool draw_name(Rect area) {
    const Field field{.id = "name", .name = tr("Name"), .invalid = !check_name(trim(name_))};
    // A default name stays one until it is edited.
    std::string text = name_typed_ ? name_ : shown_name(name_);
    const FieldChange change = text_field(ui(), labelled(area, field.name), field, text);
    if (change.edited) {
      name_ = text;
      name_typed_ = true;
    }
    return change.submitted;
  }

  bool draw_number(Rect area) {
    Rect row = labelled(area, tr("Number of flips"));
    const auto group = row_group(ui(), row);
    const auto called = lottery::parse_call(number_);
    const int number = called ? *called : 0;
    const Rect more = row.cut_right(size::touch, space::tiny);
    if (button(ui(), row.cut_left(size::touch, space::tiny),
               tool_button("fewer", tr("Fewer flips"), Icon::Minus).disabled_if(number <= 1))) {
      number_ = concat(number - 1);
      announce_odds(number - 1);
    }
    const FieldChange change = text_field(
        ui(), row,
        {.id = "number", .name = tr("Number of flips"), .numeric = true, .invalid = !called},
        number_);
    if (button(ui(), more,
               tool_button("more-flips", tr("More flips"), Icon::Plus)
                   .disabled_if(number >= limits::lottery_number))) {
      number_ = concat(number + 1);
      announce_odds(number + 1);
    }
    return change.submitted;
  }

  void announce_odds(int called) {
    ui().announce(
        tr_n("{count} flip: {odds}", "{count} flips: {odds}", called, lottery::odds_text(called)));
  }

  Status check_fields() const {
    if (const auto called = lottery::parse_call(number_); !called) return called.error();
    return check_name(trim(name_));
  }

  void flip() {
    if (const Status usable = check_fields(); !usable) {
      ui().announce(usable.error().message);
      ui().focus(lottery::parse_call(number_) ? "name" : "number");
      return;
    }
    game_.change([this](app::App& app, app::GameSession& session) {
      expect_ok(session.rename(0, std::string(trim(name_))));
      app.games().remember({session.record().game, session.record().players});
      expect_ok(session.play(Lottery::format(lottery::Move::call(*lottery::parse_call(number_)))));
    });
  }

  std::string name_;
  bool name_typed_ = false;
  std::string number_ = "2";
  int flips_heard_ = 0;
  OpenGame game_{ui(), app(), rules_of<Lottery>};
  GameHeading heading_{game_};
  Board board_{game_};
};

}  // namespace

std::unique_ptr<Screen> make_lottery_screen(Ui& ui, const app::App& app) {
  return std::make_unique<LotteryScreen>(ui, app);
}

}  // namespace chance::ui
