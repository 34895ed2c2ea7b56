// The question and the answer of a retry.
#include "ui/coach/retry_dialog.hpp"

#include <algorithm>
#include <utility>

#include "base/sentences.hpp"
#include "ui/coach/advice.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float retry_dice_height = 64;
constexpr float stacked_button = 36;

// The best few, the best for points, and those of the others that have a tag.
Ranking worth_showing(Ranking ranking, int leading) {
  const auto has_most_points = [](const MoveWorth& move) {
    return move.points && move.points->loss == 0;
  };
  const std::vector<MoveWorth> all = std::exchange(ranking.moves, {});
  const auto for_points = std::ranges::find_if(all, has_most_points);
  for (auto move = all.begin(); move != all.end(); ++move) {
    if (move->played || move->tried || move == for_points || move - all.begin() < leading) {
      ranking.moves.push_back(*move);
    }
  }
  return ranking;
}

std::string cost_of(const MoveWorth& move, const Ranking& ranking) {
  if (!ranking.is_for_winning()) {
    return tr("“{move}” loses {points} points.", move.name, lost_points(move.points->loss));
  }
  return tr("“{move}” has a win chance of {chance}, against {best}.", move.name, move.win->figure(),
            ranking.moves.front().win->figure());
}

std::string verdict_on(const Ranking& ranking, std::size_t played,
                       std::optional<std::size_t> tried) {
  const MoveWorth& chosen = ranking.moves[tried.value_or(played)];
  const double shortfall = ranking.shortfall(chosen);
  if (shortfall == 0) return tried ? tr("Right!") : tr("No move was better than the one played.");
  if (!tried) return cost_of(chosen, ranking);
  const bool better = shortfall < ranking.shortfall(ranking.moves[played]);
  return sentences({tried == played ? tr("The same as in the game.")
                    : better        ? tr("Better than in the game.")
                                    : tr("No better than in the game."),
                    cost_of(chosen, ranking)});
}

// On a phone's side the dice and the words stand beside the rest instead of above it.
bool side_by_side(const Ui& ui) { return ui.shape() == Shape::Short; }

float intro_width(const Ui& ui) { return dialog_width(ui) * (side_by_side(ui) ? 0.38F : 1); }

// The dice, if there are any, and some words under them.
struct Intro {
  std::span<const Face> dice;
  std::string text;

  float dice_height() const { return dice.empty() ? 0 : retry_dice_height + space::tiny; }
  float height(Ui& ui) const {
    return dice_height() + paragraph_height(ui, intro_width(ui), text, font::small);
  }
  Rect cut_from(Ui& ui, Rect& room) const {
    return side_by_side(ui) ? room.cut_left(intro_width(ui), space::medium)
                            : room.cut_top(height(ui), space::small);
  }
  void draw(Ui& ui, Rect place, std::vector<bool>& kept, bool keepable) const {
    if (!dice.empty()) puzzle_dice(ui, place.cut_top(dice_height()), dice, kept, keepable);
    paragraph(ui, place, text, {font::small});
  }
};

}  // namespace

void RetryDialog::open(std::unique_ptr<Retry> retry, bool answered) {
  *this = {};
  open_ = true;
  retry_ = std::move(retry);
  answered_ = answered;
}

bool RetryDialog::draw(Ui& ui, std::string_view title, bool has_next) {
  if (answered_) return draw_answer(ui, title, has_next);
  draw_question(ui, title);
  return false;
}

void RetryDialog::draw_question(Ui& ui, std::string_view title) {
  const Retry::Question question = retry_->question(ui);
  const Intro intro{question.dice, question.text};
  kept_.resize(question.dice.size());
  const std::vector<Retry::Offer> offers = retry_->offers(kept_);
  const int count = 1 + static_cast<int>(offers.size());
  // Beside the board, the buttons go under the words, so that it has the dialog's whole height.
  const bool beside = side_by_side(ui);
  const float stack_height = beside ? static_cast<float>(count) * (stacked_button + 2) : 0;
  const float height = beside ? std::max(question.board_height, intro.height(ui) + stack_height)
                              : intro.height(ui) + space::small + question.board_height;
  Dialog dialog(ui, {"retry", title, height, beside ? 0 : size::touch}, open_);
  Rect room = dialog.content();
  Rect place = intro.cut_from(ui, room);
  const Rect stack = place.cut_bottom(stack_height);
  intro.draw(ui, place, kept_, question.keepable);
  if (const auto move = retry_->draw_board(ui, room)) answer(ui, move);

  const Rect footer = beside ? stack : dialog.footer();
  const auto buttons = row_group(ui, footer);
  const auto slot = [&](int index) {
    return beside ? footer.row(index, count, space::tiny)
                  : footer.column(index, count, space::small);
  };
  if (button(ui, slot(0), {"retry-reveal", tr("Show answer")})) answer(ui, std::nullopt);
  for (int index = 1; const Retry::Offer& offer : offers) {
    if (button(ui, slot(index++), offer.button)) answer(ui, offer.move);
  }
}

bool RetryDialog::draw_answer(Ui& ui, std::string_view title, bool has_next) {
  Ranking ranking = retry_->ranking();
  const auto played = static_cast<std::size_t>(
      std::ranges::find(ranking.moves, true, &MoveWorth::played) - ranking.moves.begin());
  if (tried_ && tried_ != played) ranking.moves[*tried_].tried = true;
  const std::size_t other = tried_.value_or(0) != 0 ? *tried_ : played;
  const AdviceText advice =
      advice_for(ranking, reason_.of(other, [&] { return retry_->reason(other); }));
  const std::vector<Face> dice = retry_->question(ui).dice;
  const Intro intro{dice, verdict_on(ranking, played, tried_)};
  if (std::exchange(verdict_due_, false)) {
    ui.announce(sentences({intro.text, advice.sentence, advice.reason}));
  }

  const bool beside = side_by_side(ui);
  const Ranking shown = worth_showing(std::move(ranking), beside ? 2 : 3);
  const float caption = font::small.line_height();
  const float list = (beside ? 28.0F : 32.0F) * static_cast<float>(shown.moves.size());
  const float rest = caption + (beside ? std::max(intro.height(ui), list)
                                       : intro.height(ui) + space::small + list);
  Dialog dialog(
      ui, {"retry", title, advice_height(ui, dialog_width(ui), advice) + rest, size::touch}, open_);
  Rect room = dialog.content();
  const auto advise = [&] {
    flow_advice(ui, room, advice);
    label(ui, room.cut_top(caption), shown.caption(),
          {font::small, colour::text_muted, Align::Right});
  };
  if (beside) advise();
  kept_ = retry_->kept_by_best();
  intro.draw(ui, intro.cut_from(ui, room), kept_, false);
  if (!beside) advise();
  ranked_moves(ui, room.cut_top(list), shown, Rows::ToRead);

  const Rect footer = dialog.footer();
  const auto buttons = row_group(ui, footer);
  if (button(ui, footer.column(0, 2, space::small), {"retry-again", tr("Try again")})) {
    open(std::move(retry_), false);
  }
  const bool onwards = button(ui, footer.column(1, 2, space::small),
                              primary_button("retry-next", has_next ? tr("Next") : tr("Done")));
  if (onwards && !has_next) close();
  return onwards && has_next;
}

void RetryDialog::answer(Ui& ui, std::optional<std::size_t> tried) {
  tried_ = tried;
  answered_ = true;
  verdict_due_ = true;
  ui.focus("retry-next");
}

}  // namespace chance::ui
