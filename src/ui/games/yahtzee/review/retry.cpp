// The dice and the card as they were.
#include "ui/games/yahtzee/review/retry.hpp"

#include "app/yahtzee/yahtzee_story.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "ui/games/yahtzee/coach/wording.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"

namespace chance::ui {
namespace {

class FiveDiceRetry final : public Retry {
 public:
  FiveDiceRetry(const yahtzee::Decision& decision, const yahtzee::Strategy& strategy)
      : decision_(decision),
        strategy_(strategy),
        moves_(decision.win ? decision.win->ranking : advise(strategy, decision.situation)) {}

  Question question(const Ui& ui) const override {
    const bool can_roll = at().rolls_left > 0;
    const float card = ui.shape() == Shape::Short ? 224 : ui.is_roomy() ? 296 : 260;
    return {sentences({decision_.win ? lead_sentence(*decision_.contest) : "",
                       app::rolls_left_sentence(at().rolls_left),
                       can_roll ? tr("Press dice to keep them and roll, or choose a box.")
                                : tr("Choose a box."),
                       explain_extra_yahtzee(at().rules, at().standing, frequencies(at().dice))}),
            {at().dice.begin(), at().dice.end()},
            can_roll,
            card};
  }

  std::vector<Offer> offers(const std::vector<bool>& kept) const override {
    if (at().rolls_left == 0) return {};
    const yahtzee::Move keep = keep_of(at().dice, kept);
    if (keep.count == dice_count) {
      return {{primary_button("retry-roll", tr("All kept")).disabled_if(true)}};
    }
    return {{primary_button("retry-roll", describe(at(), keep)), place_of(moves_, keep)}};
  }

  std::optional<std::size_t> draw_board(Ui& ui, Rect area) const override {
    const auto cell = draw_scorecards(ui, area, {{app::CardModel(at())}, Scorecards::Use::Scoring});
    if (!cell) return std::nullopt;
    return place_of(moves_, yahtzee::Move::score(cell->box));
  }

  Ranking ranking() const override {
    Ranking ranking = ranking_of(at(), moves_, decision_.banked);
    ranking.moves[place_of(moves_, decision_.played)].played = true;
    return ranking;
  }

  std::vector<bool> kept_by_best() const override {
    return kept_by(at().dice, moves_.front().move);
  }

  std::string reason(std::size_t other) const override {
    return explain(strategy_, at(), moves_, moves_[other].move);
  }

 private:
  const yahtzee::Situation& at() const { return decision_.situation; }

  yahtzee::Decision decision_;
  const yahtzee::Strategy& strategy_;
  std::vector<yahtzee::RankedMove> moves_;
};

}  // namespace

std::unique_ptr<Retry> retry_of(const yahtzee::Decision& decision,
                                const yahtzee::Strategy& strategy) {
  return std::make_unique<FiveDiceRetry>(decision, strategy);
}

}  // namespace chance::ui
