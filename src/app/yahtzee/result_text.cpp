// The words of a result.
#include "app/yahtzee/result_text.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/yahtzee/yahtzee_story.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

int total_at(const Match& match, int seat) {
  return match.position().scores()[static_cast<std::size_t>(seat)];
}

}  // namespace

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
    return lead == 0 ? "A tie" : lead > 0 ? "You win" : "Challenge lost";
  }
  if (record.players.size() == 1) return counted(total_at(match, 0), "point");
  const std::vector<int> leaders = match.leaders();
  if (leaders.size() > 1) return "A tie";
  const bool only_person =
      record.is_own(leaders[0]) && (match.is(GameKind::Friends) ||
                                    std::ranges::count_if(record.players, &Player::is_person) == 1);
  return only_person ? "You win" : match.display_name(leaders[0]) + " wins";
}

std::string result_margin(const Match& match) {
  const std::vector<Placed> ranked = ranking(match);
  if (ranked.size() == 1 || ranked[0].tied || match.record().challenge) return {};
  return "By " +
         counted(total_at(match, ranked[0].seat) - total_at(match, ranked[1].seat), "point");
}

std::string beside_perfect_play(int score, int perfect) {
  if (score == perfect) return "Perfect play scores the same with these dice.";
  if (score < perfect) return concat("Perfect play scores ", perfect, " with these dice.");
  return concat("You beat perfect play’s ", perfect, " with these dice!");
}

}  // namespace chance::app
