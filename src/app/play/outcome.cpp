// Ranking the players, and saying who won.
#include "app/play/outcome.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <optional>
#include <tuple>

#include "app/play/game_facts.hpp"
#include "base/locale.hpp"

namespace chance::app {
namespace {

int total_at(const Match& match, int seat) {
  return match.position().scores()[static_cast<std::size_t>(seat)];
}

bool is_alone(const Match& match) { return ranking(match).size() == 1; }

// Of the person who has answered a challenge.
std::optional<int> lead_over_challenger(const Match& match) {
  const auto& challenge = match.record().challenge;
  const auto seat = first_person(match.record());
  if (!challenge || !seat) return std::nullopt;
  return total_at(match, *seat) - challenge->score;
}

bool own_seat_leads(const Match& match) {
  // Alone in a game that is only won or lost, such as the lottery, a score of 0 is the loss.
  if (is_alone(match) && !scores_points(match.record().game) && total_at(match, 0) == 0)
    return false;
  return std::ranges::any_of(match.leaders(),
                             [&](int seat) { return match.record().is_own(seat); });
}

}  // namespace

bool is_you(const Match& match, int seat) {
  const auto people = std::ranges::count_if(match.record().players, &Player::is_person);
  return match.record().is_own(seat) && (people == 1 || match.is(GameKind::Friends));
}

std::string whose_turn(const Match& match, int seat) {
  return is_you(match, seat) ? tr("Your turn") : tr("{name}’s turn", match.display_name(seat));
}

Message Placed::ordinal() const {
  constexpr std::array ordinals = {msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"),
                                   msg("6th"), msg("7th"), msg("8th"), msg("9th"), msg("10th")};
  return ordinals.at(static_cast<std::size_t>(place - 1));
}

std::vector<Placed> ranking(const Match& match) {
  const Position& position = match.position();
  const std::vector<int> scores = position.scores();
  const std::vector<Attendance> attendance = position.attendance();
  const auto merit = [&](const Placed& placed) {
    return std::tuple(can_win(attendance[static_cast<std::size_t>(placed.seat)]),
                      position.lowest_wins() ? -placed.score : placed.score,
                      position.wins_ties() == placed.seat);
  };
  std::vector<Placed> ranked;
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    if (attendance[seat] == Attendance::Absent) continue;
    const Placed placed{static_cast<int>(seat), scores[seat]};
    ranked.insert(std::ranges::upper_bound(ranked, merit(placed), std::greater(), merit), placed);
  }
  for (Placed& placed : ranked) {
    if (!can_win(attendance[static_cast<std::size_t>(placed.seat)])) break;
    const auto equals = std::ranges::equal_range(ranked, merit(placed), std::greater(), merit);
    placed.place = static_cast<int>(equals.begin() - ranked.begin()) + 1;
    placed.tied = equals.size() > 1;
  }
  return ranked;
}

std::string outcome_in_points(const Match& match) {
  const auto answerer = match.record().challenge ? first_person(match.record()) : std::nullopt;
  const std::vector<int> leaders = answerer ? std::vector{*answerer} : match.leaders();
  const int points = total_at(match, leaders.front());
  std::vector<std::string> names;
  names.reserve(leaders.size());
  for (const int seat : leaders) names.push_back(match.display_name(seat));
  if (answerer || is_alone(match)) {
    return tr_n("{name} scored {count} point.", "{name} scored {count} points.", points, names[0]);
  }
  if (names.size() == 1) {
    return tr_n("{name} wins with {count} point!", "{name} wins with {count} points!", points,
                names[0]);
  }
  return tr_n("{names} tie with {count} point!", "{names} tie with {count} points!", points,
              and_list(names));
}

bool is_cause_for_cheer(const Match& match) {
  if (const auto lead = lead_over_challenger(match)) return *lead > 0;
  return own_seat_leads(match) &&
         (is_alone(match) || match.leaders().size() < ranking(match).size());
}

bool is_loss(const Match& match) {
  if (const auto lead = lead_over_challenger(match)) return *lead < 0;
  return first_person(match.record()) && !own_seat_leads(match);
}

std::string result_headline(const Match& match) {
  if (const auto lead = lead_over_challenger(match))
    return *lead == 0 ? tr("A tie") : *lead > 0 ? tr("You win") : tr("Challenge lost");
  const std::vector<int> leaders = match.leaders();
  if (is_alone(match)) return tr_n("{count} point", "{count} points", total_at(match, leaders[0]));
  if (leaders.size() > 1) return tr("A tie");
  return is_you(match, leaders[0]) ? tr("You win")
                                   : tr("{name} wins", match.display_name(leaders[0]));
}

std::string result_margin(const Match& match) {
  const std::vector<Placed> ranked = ranking(match);
  if (ranked.size() == 1 || ranked[1].place == 0 || match.record().challenge) return {};
  const int margin = std::abs(ranked[0].score - ranked[1].score);
  // Translators: Under "Ann wins".
  return margin == 0 ? "" : tr_n("By {count} point", "By {count} points", margin);
}

std::string result_marks(const Record& record) {
  if (record.practice) return tr("This game is practice.");
  return record.assisted ? tr("This game is marked as assisted.") : "";
}

}  // namespace chance::app
