// Laying out the result, and its buttons.
#include "ui/games/yahtzee/ending/ending.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/sharing/sharing.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/art/confetti.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/play/result.hpp"
#include "ui/play/verdict.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Yahtzee;

constexpr float confetti_seconds = 2.6F;
constexpr float least_figures_height = 232;  // also enough for a card
constexpr float least_width_of_three_columns = 1100;

enum class MainAction : std::uint8_t { Share, Review, Rematch, Friends };

MainAction main_action_of(const Match& match) {
  if (match.is(GameKind::Friends) || match.record().challenge) return MainAction::Friends;
  if (!app::daily_date(match.record()).empty()) return MainAction::Share;
  return yahtzee::check_reviewable(match) ? MainAction::Review : MainAction::Rematch;
}

// As the review does, it takes the game to be the first person's.
int reviewed_seat(const Match& match) { return app::first_person(match.record()).value_or(0); }

}  // namespace

void EndingView::arrive() {
  reset();
  if (app::is_cause_for_cheer(match())) won_at_ = ui().motion().now();
  constexpr std::array ids = {"share-result", "review", "again", "again"};
  ui().focus(ids[static_cast<std::size_t>(main_action_of(match()))]);
}

void EndingView::reset() {
  won_at_.reset();
  cards_open_ = false;
  card_seat_.reset();
  review_.reset();
  calendar_ = {};
}

void EndingView::follow_review() {
  figures_.reset();
  if (!yahtzee::check_reviewable(match())) return;
  if (!review_) review_.emplace(match(), reviewed_seat(match()));
  if (!review_->update(app().resources(), match())) figures_ = review_->content();
}

std::string EndingView::notes(const std::string& comment) const {
  const Record& record = match().record();
  const bool compares =
      figures_ && review_->player()->perfect_score && match().setup().players == 1;
  const bool several_people = !match().is(GameKind::Friends) &&
                              std::ranges::count_if(record.players, &Player::is_person) > 1;
  return sentences(
      {app::result_margin(match()), app::challenge_verdict(match()), game_.tally(),
       compares
           ? app::beside_perfect_play(review_->player()->score, *review_->player()->perfect_score)
           : "",
       comment, app::result_marks(record),
       yahtzee::check_reviewable(match()) ? ""
                                          : tr("For a review, choose “Every roll” in a new game."),
       figures_ && several_people
           ? tr("The figures are {name}’s.", match().display_name(reviewed_seat(match())))
           : ""},
      "\n");
}

void EndingView::draw(Rect area, const std::string& comment) {
  game_.tell_end(app::outcome_in_points(match()));
  follow_review();
  const bool has_figures = static_cast<bool>(yahtzee::check_reviewable(match()));
  const float gap = ui().gap();
  const bool wide = area.is_wide();
  const bool three_columns = has_figures && wide && area.width >= least_width_of_three_columns;
  if (wide) area = area.centred(area.width, 640);

  Rect side = wide ? area.cut_left(area.width * (three_columns ? 0.28F : 0.43F), gap) : area;
  const float main_height = ui().shape() == Shape::Short ? size::touch : size::main_action;
  Rect buttons = side.cut_bottom(main_height + space::small + size::touch, gap);
  const float spare = wide ? side.height : side.height - gap - least_figures_height;
  const Verdict verdict(ui(), match(), notes(comment), side.width, spare);
  if (!wide) {
    area = side;
    side = area.cut_top(std::min(verdict.height() + (ui().is_roomy() ? 120 : 0), spare), gap);
  }

  const auto region = ui().open({.role = Role::Region, .id = "result", .name = tr("Result")});
  const bool cards_take_turns = has_figures && !three_columns;
  const bool shows_cards = !cards_take_turns || cards_open_;
  const auto card_button = [this](const app::Placed& placed) {
    return ranked_card_button(match(), placed, placed.seat == card_seat_);
  };
  if (const auto seat = verdict.draw(side, card_button)) {
    card_seat_ = seat == card_seat_ ? std::nullopt : seat;
    cards_open_ = true;
  }
  if (three_columns) draw_figures(area.cut_left(area.width * 0.45F, gap), true);
  if (shows_cards) {
    draw_cards(area);
  } else {
    draw_figures(area, false);
  }
  if (won_at_) {
    draw_confetti(ui().canvas(), ui().viewport(), side.centre(),
                  ui().motion().progress(*won_at_, confetti_seconds));
  }
  const Rect main_row = buttons.cut_top(main_height, space::small);
  draw_main_row(main_row);
  draw_lesser_row(buttons, cards_take_turns);
}

void EndingView::draw_figures(Rect area, bool cards_beside) {
  Rect below = area;
  const Rect terms = below.cut_top(ui().is_roomy() ? 80 : 56, ui().gap());
  // The score itself is in the headline.
  if (figures_)
    term_tiles(ui(), terms, std::span(figures_->terms).first(3), 3, tr("The score, split"));
  // After a challenge the two cards say more than a chart.
  if (const auto both = cards_beside ? std::nullopt : challenge_grid(match())) {
    draw_scorecards(ui(), figures_ ? below : area, *both);
    return;
  }
  if (!figures_) {
    const auto scope = panel(ui(), area);
    await_strategy(ui(), scope.content, app().resources(), match().state<Yahtzee>().rules);
    return;
  }
  area = below;
  if (main_action_of(match()) == MainAction::Share) {
    const auto scope = panel(ui(), area);
    calendar_.draw(ui(), area.inset(ui().is_roomy() ? space::large : space::small),
                   app().dailies().log());
  } else if (figures_->winning) {
    win_panel(ui(), area, app().resources(), *figures_->winning, cursor_);
  } else {
    chart(ui(), panel(ui(), area).content, figures_->chart, cursor_);
  }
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
  switch (main_action_of(match())) {
    case MainAction::Friends: break;
    case MainAction::Review: review_button(row, true); break;
    case MainAction::Rematch: rematch_button(row, true); break;
    case MainAction::Share: {
      const Rect copy = row.cut_right(size::touch, space::small);
      share_button(row);
      copy_button(copy);
    }
  }
  game_.undo_button(undo);
}

void EndingView::draw_lesser_row(Rect row, bool cards_take_turns) {
  const auto group = row_group(ui(), row);
  const MainAction main = main_action_of(match());
  const bool has_review = main != MainAction::Review && yahtzee::check_reviewable(match());
  const bool has_rematch = main == MainAction::Share || main == MainAction::Review;
  const int count = int{has_review} + int{has_rematch} + int{cards_take_turns};
  // The friends' buttons have the way to the menu, but no Undo.
  const bool ends_with_undo = main == MainAction::Friends;
  const bool has_copy = ends_with_undo && !app::daily_date(match().record()).empty();
  const float gap = count == 3 && row.width < 300 ? space::tiny : space::small;
  const Rect last = count == 0 ? row : row.cut_right(size::touch, gap);
  const Rect copy = has_copy ? row.cut_right(size::touch, space::small) : Rect{};
  int place = 0;
  const auto next = [&] { return row.column(place++, count, gap); };

  if (has_review) review_button(next(), false);
  if (has_rematch) rematch_button(next(), false);
  if (cards_take_turns) {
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

void EndingView::review_button(Rect rect, bool is_main) {
  Button review{.id = "review", .text = tr_in("noun", "Review"), .name = tr_in("noun", "Review")};
  if (is_main) review.emphasis = Emphasis::Primary;
  if (is_main && figures_ && figures_->is_graded()) {
    const std::size_t count = figures_->mistakes.size();
    if (count > 0) review.text = tr_n("Review {count} mistake", "Review {count} mistakes", count);
    describe(ui(),
             count > 0 ? tr_n("{count} mistake.", "{count} mistakes.", count) : tr("No mistakes."));
  }
  if (button(ui(), rect, review)) ui().act(app::go(app::route_to("review", match().record().id)));
}

void EndingView::rematch_button(Rect rect, bool is_main) {
  const Emphasis emphasis = is_main ? Emphasis::Primary : Emphasis::Normal;
  if (button(ui(), rect, {.id = "again", .text = tr("Rematch"), .emphasis = emphasis}))
    game_.rematch();
}

}  // namespace chance::ui
