// Addresses and the texts that players pass on.
#include "app/sharing/sharing.hpp"

#include <utility>

#include "app/play/game_facts.hpp"
#include "app/saving/save.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

int score_of(const Match& match, int seat) {
  return match.position().scores()[static_cast<std::size_t>(seat)];
}

std::string_view square_for(int points) {
  constexpr int good = 15;
  constexpr int great = 30;
  if (points == 0) return "⬛";
  if (points >= great) return "⭐";
  return points >= good ? "🟩" : "🟨";
}

std::string squares_of(const Match& match, int seat) {
  const auto position = match.rules().start(match.setup());
  std::string squares;
  int total = 0;
  for (std::size_t i = 0; i < match.turns().size(); ++i) {
    const std::string& move = match.record().moves[i];
    if (!position->apply(move) || match.turns()[i].seat != seat || !move.starts_with("score"))
      continue;
    const int before = std::exchange(total, position->scores()[static_cast<std::size_t>(seat)]);
    squares += square_for(total - before);
  }
  return squares;
}

}  // namespace

Route route_to(std::string_view page, const std::string& id) {
  return {std::string(page), {{std::string(id_parameter), id}}};
}

std::string link_to(const Match& match, const Files& files) {
  return concat(files.address(), "#/", shared_page, '?', link_parameter, '=',
                write_link_code(match));
}

bool can_challenge(const Match& match) {
  return match.finished() && match.record().resigned.empty() &&
         scores_points(match.record().game) && match.verified() == true &&
         first_person(match.record());
}

Match challenge_from(const Match& match, std::string_view name) {
  const Record& played = match.record();
  const int seat = first_person(played).value_or(0);
  // Without the game that it answered, or a chain of challenges would grow with every link.
  Record bare = played;
  if (bare.challenge) bare.challenge->game.clear();
  Record record{played.game, played.options, {{seat_name(0)}}, played.seed};
  record.challenge = {check_name(name) ? std::string(name) : match.player(seat).name,
                      score_of(match, seat), played.assisted || played.practice,
                      write_link_code(*open_record(std::move(bare))),
                      match.setup().first_seat + seat};
  record.seed_supplied = true;
  return *open_record(std::move(record));
}

bool is_open_challenge(const Record& record) { return record.challenge && record.moves.empty(); }

std::string answer_id(const Record& challenge) {
  return derived_id({.game = challenge.game,
                     .options = challenge.options,
                     .seed = challenge.seed,
                     .challenge = challenge.challenge});
}

std::optional<ChallengersGame> challengers_game(const Match& answer) {
  const Record& ours = answer.record();
  const auto seat = first_person(ours);
  if (!ours.challenge || !seat || !answer.finished()) return std::nullopt;
  auto game = read_link_code(ours.challenge->game, open_record);
  if (!game || !can_challenge(*game)) return std::nullopt;
  const Record& theirs = game->record();
  const int their_seat = answer.setup().first_seat + *seat - game->setup().first_seat;
  const bool same = theirs.game == ours.game && theirs.options == ours.options &&
                    theirs.seed == ours.seed && their_seat >= 0 &&
                    their_seat < game->setup().players &&
                    score_of(*game, their_seat) == ours.challenge->score;
  if (!same) return std::nullopt;
  return ChallengersGame{*std::move(game), their_seat};
}

std::string challenge_verdict(const Match& match) {
  const auto& challenge = match.record().challenge;
  const auto seat = first_person(match.record());
  if (!challenge || !seat || !match.finished()) return {};
  const int score = score_of(match, *seat);
  const int lead = score - challenge->score;
  const std::string& name = match.display_name(*seat);
  const std::string rival = shown_name(challenge->name);
  const std::string rival_score =
      challenge->assisted ? tr("{score} (assisted)", challenge->score) : concat(challenge->score);
  if (lead == 0) {
    return tr("With the same dice {name} scored {score} and {rival} scored {rival_score}: a tie.",
              name, score, rival, rival_score);
  }
  if (lead > 0) {
    return tr_n(
        "With the same dice {name} scored {score} and {rival} scored {rival_score}: the challenge "
        "is won by {count} point.",
        "With the same dice {name} scored {score} and {rival} scored {rival_score}: the challenge "
        "is won by {count} points.",
        lead, name, score, rival, rival_score);
  }
  return tr_n(
      "With the same dice {name} scored {score} and {rival} scored {rival_score}: the challenge is "
      "lost by {count} point.",
      "With the same dice {name} scored {score} and {rival} scored {rival_score}: the challenge is "
      "lost by {count} points.",
      -lead, name, score, rival, rival_score);
}

std::string daily_result(const Match& match, const Files& files) {
  const Record& record = match.record();
  const int seat = first_person(record).value_or(0);
  std::string score = concat(score_of(match, seat));
  if (!record.daily) score = tr("{score} (practice)", score);
  if (record.assisted) score = tr("{score} (assisted)", score);
  return concat(tr("Daily {game} {date}: {score}", daily_game().title, daily_date(record), score),
                '\n', squares_of(match, seat),
                files.is_on_the_web() ? concat('\n', files.address(), "#/", daily_page) : "");
}

std::string record_file_name(const Record& record) {
  constexpr std::size_t id_characters = 8;
  return concat(record.game, record.id.empty() ? "" : "-", record.id.substr(0, id_characters),
                ".json");
}

}  // namespace chance::app
