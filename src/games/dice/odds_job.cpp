// The job that works out exact odds.
#include "games/dice/odds_job.hpp"

#include <memory>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"

namespace chance::dice {
namespace {

constexpr std::string_view odds_request = "odds";

// One step, since even the slowest expression takes only about one of the runner's slices.
class OddsJob final : public jobs::Job {
 public:
  OddsJob(Expression expression, Held held)
      : expression_(std::move(expression)), held_(std::move(held)) {}

  void step() override { answer_ = exact_odds(expression_, held_).to_bytes(); }
  bool finished() const override { return !answer_.empty(); }
  double progress() const override { return finished() ? 1 : 0; }
  std::string answer() const override { return answer_; }
  bool urgent() const override { return true; }

 private:
  Expression expression_;
  Held held_;
  std::string answer_;
};

int highest_value(const Term& term) {
  return term.sides * (term.rule == Term::Rule::Explode ? most_explosions + 1 : 1);
}

Result<std::unique_ptr<jobs::Job>> make_odds_job(std::string_view request,
                                                 jobs::Shared& /*shared*/) {
  auto expression = parse(take_until(request, ' '));
  if (!expression) return expression.error();
  Held held;
  for (const Term& term : expression->terms) {
    for (int die = 0; die < term.count && !request.empty(); ++die) {
      held.push_back(parse_between(take_until(request, ' '), 0, highest_value(term)).value_or(-1));
      if (held.back() < 0) return Error{english("A held die shows no face of its own.")};
    }
  }
  if (!request.empty()) return Error{english("More dice are held than there are.")};
  return std::make_unique<OddsJob>(*std::move(expression), std::move(held));
}

}  // namespace

// The work grows with the square of the number of totals, and is about a millisecond for these.
bool is_quick(const Expression& expression) {
  constexpr int most_totals = 1000;
  int totals = 0;
  for (const Term& term : expression.terms) {
    totals += term.count * (term.rule == Term::Rule::Count ? 1 : highest_value(term));
  }
  return totals <= most_totals;
}

constexpr jobs::Kind odds_job = {.name = odds_request, .make = make_odds_job};

Resource odds_resource(const Expression& expression, const Held& held) {
  std::string request = concat(odds_request, ' ', expression.text());
  for (const int value : held) request += concat(' ', value);
  return {Resource::Origin::Job, std::move(request), true};
}

std::optional<Distribution> odds_if_ready(Resources& resources, const Expression& expression,
                                          const Held& held) {
  if (is_quick(expression)) return exact_odds(expression, held);
  const auto* const odds =
      resources.get<Distribution>(odds_resource(expression, held), Distribution::from_bytes);
  return odds != nullptr ? std::optional(*odds) : std::nullopt;
}

}  // namespace chance::dice
