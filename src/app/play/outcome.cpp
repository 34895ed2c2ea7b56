// Ranking the players, and saying who won.
#include "app/play/outcome.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/play/game_facts.hpp"
#include "base/locale.hpp"

namespace chance::app {
namespace {

int total_at(const Match& match, int seat) {
  return match.position().scores()[static_cast<std::size_t>(seat)];
}

// Whether it is the seat of the only person at this device.
bool is_you(const Match& match, int seat) {
  const auto people = std::ranges::count_if(match.record().players, &Player::is_person);
  return match.record().is_own(seat) && (people == 1 || match.is(GameKind::Friends));
}

}  // namespace

std::string whose_turn(const Match& match, int seat) {
  return is_you(match, seat) ? tr("Your turn") : tr("{name}’s turn", match.display_name(seat));
}

Message Placed::ordinal() const {
  constexpr std::array ordinals = {msg("1st"), msg("2nd"), msg("3rd"),
                                   msg("4th"), msg("5th"), msg("6th")};
  return ordinals.at(static_cast<std::size_t>(place - 1));
}

std::vector<Placed> ranking(const Match& match) {
  const std::vector<int> scores = match.position().scores();
  std::vector<std::pair<int, bool>> merits;
  merits.reserve(scores.size());
  for (int seat = 0; const int score : scores)
    merits.emplace_back(score, match.position().wins_ties() == seat++);
  std::vector<Placed> ranked;
  for (int seat = 0; const auto& merit : merits) {
    Placed placed{seat++, merit.first, 1, std::ranges::count(merits, merit) > 1};
    for (const auto& other : merits) placed.place += other > merit ? 1 : 0;
    const auto behind = [&](const Placed& other) { return other.place > placed.place; };
    ranked.insert(std::ranges::find_if(ranked, behind), placed);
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
  if (answerer || match.setup().players == 1) {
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
  const Record& record = match.record();
  if (const auto seat = first_person(record); seat && record.challenge) {
    return total_at(match, *seat) > record.challenge->score;
  }
  const std::vector<int> leaders = match.leaders();
  return record.players.size() > 1 && leaders.size() == 1 && record.is_own(leaders[0]);
}

std::string result_headline(const Match& match) {
  const Record& record = match.record();
  if (const auto seat = first_person(record); seat && record.challenge) {
    const int lead = total_at(match, *seat) - record.challenge->score;
    return lead == 0 ? tr("A tie") : lead > 0 ? tr("You win") : tr("Challenge lost");
  }
  if (record.players.size() == 1)
    return tr_n("{count} point", "{count} points", total_at(match, 0));
  const std::vector<int> leaders = match.leaders();
  if (leaders.size() > 1) return tr("A tie");
  return is_you(match, leaders[0]) ? tr("You win")
                                   : tr("{name} wins", match.display_name(leaders[0]));
}

std::string result_margin(const Match& match) {
  const std::vector<Placed> ranked = ranking(match);
  if (ranked.size() == 1 || ranked[0].score == ranked[1].score || match.record().challenge)
    return {};
  // Translators: Under "Ann wins".
  return tr_n("By {count} point", "By {count} points", ranked[0].score - ranked[1].score);
}

std::string result_marks(const Record& record) {
  if (record.practice) return tr("This game is practice.");
  return record.assisted ? tr("This game is marked as assisted.") : "";
}

}  // namespace chance::app
