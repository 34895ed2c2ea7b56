// Laying out the result, and its buttons.
#include "ui/games/yahtzee/ending/ending.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/entry.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/play/result.hpp"
#include "ui/play/verdict.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

using yahtzee::Yahtzee;

constexpr float least_card_height = 232;  // also enough for the calendar

enum class MainAction : std::uint8_t { Share, Rematch, Friends };

MainAction main_action_of(const Match& match) {
  if (match.is(GameKind::Friends) || match.record().challenge) return MainAction::Friends;
  return app::daily_date(match.record()).empty() ? MainAction::Rematch : MainAction::Share;
}

}  // namespace

bool EndingView::is_daily() const { return main_action_of(match()) == MainAction::Share; }

void EndingView::arrive() {
  reset();
  ui().focus(is_daily() ? "share-result" : "again");
}

void EndingView::reset() {
  cards_open_ = false;
  card_seat_.reset();
  review_.reset();
  calendar_ = {};
}

// The coach is the day's only rival.
std::string EndingView::beside_the_coach() {
  if (!is_daily() || match().setup().players > 1 || !yahtzee::check_reviewable(match())) return {};
  if (!review_) review_.emplace(match(), 0);
  review_->update(app().resources(), match());
  const auto& player = review_->player();
  if (!player || !player->perfect_score) return {};
  return app::beside_perfect_play(player->score, *player->perfect_score);
}

std::string EndingView::notes(const std::string& comment) {
  const bool lacks_review = cards_open_ && !yahtzee::check_reviewable(match());
  return sentences({app::challenge_verdict(match()), beside_the_coach(), comment,
                    lacks_review ? tr("For a review, choose “Every roll” in a new game.") : ""},
                   "\n");
}

void EndingView::draw(Rect area, const std::string& comment) {
  // It is solved meanwhile, so that the review is ready when it is wanted.
  if (yahtzee::check_reviewable(match()))
    load_strategy(app().resources(), match().state<Yahtzee>().rules);

  // The cards or the calendar are beside the verdict, or under it when they are wanted.
  const float gap = ui().gap();
  const bool wide = area.is_wide();
  if (wide) area = area.centred(1200, 640);
  Rect side = wide ? area.cut_left(area.width * 0.46F, gap) : area;
  const float main_height = ui().shape() == Shape::Short ? size::touch : size::main_action;
  Rect buttons = side.cut_bottom(main_height + space::small + size::touch, gap);
  const bool has_room_for_all = ui().frame().plain;  // as on paper
  const bool cards_in_view = has_room_for_all || (!is_daily() && (wide || ui().is_roomy()));
  const bool has_more = cards_in_view || cards_open_ || is_daily();
  if (has_more && !wide) {
    area = side;
    side.cut_bottom(std::max(least_card_height, side.height * 0.55F), gap);
  }
  const Verdict verdict(game_, side, notes(comment));
  if (has_more && !wide) {
    if (cards_open_ && !ui().is_roomy())
      side.height = std::min(side.height, verdict.least_height());
    area.cut_top(side.height, gap);
  }

  const auto region = ui().open({.role = Role::Region, .id = "result", .name = tr("Result")});
  const bool shows_cards = cards_in_view || cards_open_;
  const auto card_button = [this](const app::Placed& placed) {
    return ranked_card_button(match(), placed, placed.seat == card_seat_);
  };
  if (const auto seat = verdict.draw(side, card_button)) {
    card_seat_ = seat == card_seat_ ? std::nullopt : seat;
    cards_open_ = true;
  }
  if (shows_cards) draw_cards(area);
  if (is_daily() && (has_room_for_all || !shows_cards)) draw_calendar(area);
  const Rect main_row = buttons.cut_top(main_height, space::small);
  draw_main_row(main_row);
  draw_lesser_row(buttons, !cards_in_view);
  game_.throw_confetti(side.centre());
}

void EndingView::draw_calendar(Rect area) {
  const auto scope = panel(ui(), area);
  calendar_.draw(ui(), area.inset(ui().is_roomy() ? space::large : space::small),
                 app().dailies().log());
}

void EndingView::draw_cards(Rect area) {
  const yahtzee::State& state = match().state<Yahtzee>();
  std::optional<Scorecards> cards = challenge_grid(match());
  if (!cards && match().setup().players > 1 && !card_seat_) cards = grid_of(match(), state);
  if (!cards) cards = sheet_of(match(), state, card_seat_.value_or(0), Scorecards::Use::Waiting);
  draw_scorecards(ui(), area, *cards);
}

void EndingView::draw_main_row(Rect row) {
  if (main_action_of(match()) == MainAction::Friends) return end_buttons(game_, row);
  const auto group = row_group(ui(), row);
  const Rect undo = row.cut_right(size::touch, space::small);
  if (is_daily()) {
    const Rect copy = row.cut_right(size::touch, space::small);
    share_button(row);
    copy_button(copy);
  } else {
    rematch_button(row, true);
  }
  game_.undo_button(undo);
}

void EndingView::draw_lesser_row(Rect row, bool has_cards_button) {
  const auto group = row_group(ui(), row);
  const MainAction main = main_action_of(match());
  const bool has_review = static_cast<bool>(yahtzee::check_reviewable(match()));
  const bool has_rematch = main == MainAction::Share;
  const int count = int{has_review} + int{has_rematch} + int{has_cards_button};
  // The friends' buttons have the way to the menu, but no Undo.
  const bool ends_with_undo = main == MainAction::Friends;
  const bool has_copy = ends_with_undo && !app::daily_date(match().record()).empty();
  const float gap = count == 3 && row.width < 300 ? space::tiny : space::small;
  const Rect last = count == 0 ? row : row.cut_right(size::touch, gap);
  const Rect copy = has_copy ? row.cut_right(size::touch, space::small) : Rect{};
  int place = 0;
  const auto next = [&] { return row.column(place++, count, gap); };

  if (has_review) review_button(next());
  if (has_rematch) rematch_button(next(), false);
  if (has_cards_button) {
    const bool alone = match().setup().players == 1 && !match().record().challenge;
    const char* const name = alone ? tr("Scorecard") : tr("Scorecards");
    const Button cards{.id = "scorecards",
                       .text = count == 3 || has_copy ? tr_in("scorecard", "Card") : name,
                       .name = name,
                       .pressed = cards_open_};
    if (button(ui(), next(), cards)) {
      cards_open_ = !cards_open_;
      card_seat_.reset();
    }
  }
  if (has_copy) copy_button(copy);
  if (ends_with_undo) return game_.undo_button(last);
  if (button(ui(), last, tool_button("back-to-menu", tr("Back to menu"), Icon::Games, count == 0)))
    ui().act(app::go({"games"}));
}

void EndingView::share_button(Rect rect) {
  const Button share{.id = "share-result",
                     .text = tr("Share"),
                     .icon = Icon::Share,
                     .emphasis = Emphasis::Primary};
  if (button(ui(), rect, share))
    ui().act(app::send(app::daily_result(match(), app().transfers().files()), app::result_copied));
}

void EndingView::copy_button(Rect rect) {
  if (button(ui(), rect, tool_button("copy-result", tr("Copy result"), Icon::Copy))) {
    ui().act(app::copy(app::daily_result(match(), app().transfers().files()), app::result_copied));
  }
}

void EndingView::review_button(Rect rect) {
  if (button(ui(), rect, {"review", tr_in("noun", "Review")}))
    ui().act(app::go(app::route_to("review", match().record().id)));
}

void EndingView::rematch_button(Rect rect, bool is_main) {
  const Emphasis emphasis = is_main ? Emphasis::Primary : Emphasis::Normal;
  if (button(ui(), rect, {.id = "again", .text = tr("Rematch"), .emphasis = emphasis}))
    game_.rematch();
}

}  // namespace chance::ui
