// The classic game in Odds: one game's coins, and a bankroll that is played until it is gone.
#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/lottery/classic.hpp"
#include "ui/art/coin_art.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/lottery/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/pieces.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using lottery::classic_prize;

constexpr Message the_paradox = msg(
    "A prize of 2ⁿ comes once in 2ⁿ games, so every n adds 1 to the expected prize, without end. "
    "In theory any price is worth paying. But the prizes that make it so are too rare for a "
    "bankroll to wait for.");
constexpr Message on_the_menu = msg(
    "The lottery on the Games menu flips the same coin, but there you call n beforehand and win "
    "only if you are right: once in 2ⁿ games.");

// The coins land one after another, each over the prize that a 1 would pay.
void draw_flips(Ui& ui, Rect area, int flips, float progress) {
  const Squares squares(area, flips, 112);
  for (int index = 0; index < flips; ++index) {
    const float flip = progress * static_cast<float>(flips) - static_cast<float>(index);
    if (flip <= 0) break;
    const bool last = index == flips - 1;
    Rect place = squares.at(index);
    const Rect prize = place.cut_bottom(place.height / 4);
    draw_coin(ui.canvas(), place, {last ? 1 : 0, std::min(flip, 1.0F)});
    const Font font = prize.height < 18 ? font::caption : font::heading;
    const std::string text = grouped(classic_prize(index + 1));
    if (flip < 1 || ui.canvas().text_width(text, font) > prize.width) continue;
    ui.canvas().centred_text(prize.centre(), text, font, last ? colour::gold : colour::text_muted);
  }
}

std::string payout_text(int flips) {
  return tr("The first 1 came on flip {number}, which pays {prize}.", flips,
            grouped(classic_prize(flips)));
}

std::optional<int> parse_stake(std::string_view typed) {
  return lottery::parse_amount(typed, 1'000'000'000);
}

class ParadoxLesson final : public Lesson {
 public:
  explicit ParadoxLesson(const Seed& seed) : luck_(seed, "lesson:paradox") { start(); }

  void draw(Ui& ui, Rect area, Rect bar, bool /*four_colour_deck*/) override {
    const bool beside = area.width > 1.5F * area.height;
    const Font prose = area.width >= 700 ? font::body : font::small;
    const Rect side =
        beside ? area.cut_left(std::max(area.width * 0.4F, 260.0F), space::huge) : area;
    words_.scroll(ui, "paradox-scroll", side, [&](Rect& room) {
      draw_stakes(ui, room.cut_top(size::touch, space::small));
      const float progress = ui.motion().since_change("paradox-flips", tickets_, 1);
      const Rect coins = room.cut_top(std::clamp(side.height * 0.24F, 60.0F, 112.0F), space::tiny);
      if (played()) {
        draw_flips(ui, coins, gambler_->last_flips, progress);
      } else {
        draw_coin(ui.canvas(), coins.inset(space::small), {1});
      }
      paragraph(ui, room.cut_top(prose.line_height() * 4 * ui.text_scale(), space::tiny),
                sentence(), {prose.bold()});
      if (!beside) draw_funds(ui, room.cut_top(std::max(side.height * 0.4F, 120.0F), ui.gap()));
      const bool seen = played() && (gambler_->broke() || gambler_->games() >= 100);
      if (seen) flow_paragraph(ui, room, the_paradox, {prose});
      flow_paragraph(ui, room, on_the_menu, {prose, colour::text_muted}, ui.gap());
    });
    if (beside) draw_funds(ui, area);
    draw_buttons(ui, bar.cut_left(std::min(bar.width, 520.0F)));
  }

 private:
  bool played() const { return gambler_ && gambler_->games() > 0; }

  void start() {
    const auto price = parse_stake(price_);
    const auto bankroll = parse_stake(bankroll_);
    gambler_.reset();
    if (price && bankroll) gambler_ = {*price, {*bankroll}};
  }

  std::string sentence() const {
    if (!gambler_)
      return tr("The ticket and the bankroll must be whole numbers from 1 to a billion.");
    if (!played()) {
      return gambler_->broke()
                 ? tr("The bankroll is too small to buy a ticket.")
                 : tr("The coin is flipped until it shows 1. On flip 1 that pays 2, on flip 2 it "
                      "pays 4, then 8, and so on. What is a ticket worth?");
    }
    const std::int64_t games = gambler_->games();
    const std::string left = grouped(gambler_->funds.back());
    const std::string standing =
        gambler_->broke() ? tr_n("Broke after {count} game, with {money} left.",
                                 "Broke after {count} games, with {money} left.", games, left)
                          : tr_n("After {count} game there is {money} left.",
                                 "After {count} games there is {money} left.", games, left);
    return concat(payout_text(gambler_->last_flips), ' ', standing, ' ',
                  tr("Best prize: {prize}.", grouped(classic_prize(gambler_->most_flips))));
  }

  void draw_stakes(Ui& ui, Rect row) {
    const auto field = [&](Rect rect, const char* caption, Field about, std::string& text) {
      const float width = std::clamp(rect.width / 2, ui.canvas().text_width(caption, font::small),
                                     wanted_width(ui, caption, font::small));
      label(ui, rect.cut_left(width, space::small), caption, {font::small});
      about.invalid = !parse_stake(text);
      if (text_field(ui, rect, about, text).edited) start();
    };
    const Ui::Scope group = row_group(ui, row, tr("Stakes"));
    field(row.cut_left(row.width * 0.42F, space::small), tr("Ticket:"),
          {"paradox-price", tr("Ticket price"), true}, price_);
    field(row, tr("Bankroll:"), {"paradox-bankroll", tr("Bankroll"), true}, bankroll_);
  }

  void draw_funds(Ui& ui, Rect area) {
    constexpr std::int64_t most_points = 400;
    Chart funds = {.id = "paradox-funds",
                   .title = tr("The bankroll, game by game"),
                   .shows_title = area.height > 160,
                   .x = {.title = tr("Games played"), .least = 0, .most = 10},
                   .y = {.title = tr("Bankroll"), .least = 0},
                   .series = {{.name = tr("Bankroll")}}};
    if (gambler_) {
      const std::int64_t games = gambler_->games();
      const std::int64_t points = std::min(games, most_points);
      for (std::int64_t point = 0; point <= points; ++point) {
        const auto game = static_cast<std::size_t>(point == 0 ? 0 : point * games / points);
        funds.positions.push_back(static_cast<double>(game));
        funds.series[0].values.push_back(static_cast<double>(gambler_->funds[game]));
      }
    }
    chart(ui, area, funds, cursor_);
  }

  void draw_buttons(Ui& ui, Rect rect) {
    const Ui::Scope group = row_group(ui, rect, tr("Buy tickets"));
    const Rect again = rect.cut_right(size::touch, space::small);
    for (int index = 0; const int count : {1, 100, 1000}) {
      const Button buy = {.id = concat("paradox-play-", count),
                          .text = tr("Play {games}", grouped(count)),
                          .emphasis = count == 1 ? Emphasis::Primary : Emphasis::Normal,
                          .disabled = !gambler_ || gambler_->broke()};
      if (!button(ui, rect.column(index++, 3, space::small), buy)) continue;
      for (int game = 0; game < count && !gambler_->broke(); ++game) {
        luck_.begin(tickets_++);
        gambler_->play(luck_);
      }
      ui.announce(sentence());
    }
    const Button restart =
        tool_button("paradox-again", tr("Start again"), Icon::Restart).disabled_if(!played());
    if (button(ui, again, restart)) start();
  }

  odds::TrialStream luck_;
  std::int64_t tickets_ = 0;  // in all, so that starting again brings new luck
  std::string price_ = "10";
  std::string bankroll_ = "100";
  std::optional<lottery::Gambler> gambler_;  // none while a stake is no number
  Flow words_;
  ChartCursor cursor_;
};

}  // namespace

std::string draw_lottery_trial(Ui& ui, Rect area, const Trial& trial) {
  const int flips = lottery::play_classic(trial.luck);
  draw_flips(ui, area, flips, trial.progress);
  return payout_text(flips);
}

std::unique_ptr<Lesson> make_paradox_lesson(const Seed& seed) {
  return std::make_unique<ParadoxLesson>(seed);
}

}  // namespace chance::ui
