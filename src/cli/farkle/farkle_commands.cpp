// `advise` and `review` for Farkle. Each checks its input first, and only then solves the rules.
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/columns.hpp"
#include "base/message.hpp"
#include "cli/commands.hpp"
#include "games/farkle/coach/review.hpp"

namespace chance::cli {
namespace {

using farkle::Farkle;

Result<farkle::Situation> parse_turn(const AdviseArguments& arguments) {
  const FarkleTurnArguments& turn = arguments.farkle;
  const auto options = parse_options(arguments.rules, turn.options);
  if (!options) return options.error();
  const auto rules = farkle::read_house_rules(*options);
  if (!rules) return rules.error();
  farkle::Situation now{*rules};

  const auto read = [](std::string_view flag, std::string_view text, int least, int most,
                       int& number) -> Status {
    const auto count = parse_count(flag, text, least, most);
    if (!count) return count.error();
    number = static_cast<int>(*count);
    return {};
  };
  std::vector<Status> checks = {
      read("--own", turn.own, 0, farkle::most_held, now.own),
      read("--turn-total", turn.turn_total, 0, farkle::most_held, now.turn_total),
      read("--dice-left", turn.dice_left, 1, farkle::all_dice, now.dice_left)};
  for (const std::string& rival : turn.rivals) {
    checks.push_back(read("--rival", rival, 0, farkle::most_held, now.rivals.emplace_back()));
  }
  checks.push_back(check_situation(now));
  for (const Status& check : checks) {
    if (!check) return check.error();
  }
  if (arguments.dice.empty()) return now;
  auto dice = farkle::parse_roll(join(arguments.dice, " "));
  if (!dice) return dice.error();
  now.dice = *std::move(dice);
  return now;
}

double to_seven_places(double worth) { return std::round(worth * 1e7) / 1e7; }

const char* worth_key(farkle::Measure measure) {
  return measure == farkle::Measure::Points ? "value" : "win";
}

Json choice_json(const farkle::Choice& choice, farkle::Measure measure) {
  Json fields = {{"move", Farkle::format(choice.move)}};
  if (choice.then) fields["then"] = Farkle::format(*choice.then);
  fields[worth_key(measure)] = to_seven_places(choice.worth);
  return fields;
}

Json seat_json(const Match& match, const farkle::Review& review, int seat) {
  const std::string worth = worth_key(review.measure);
  Json decisions = Json::array();
  for (const farkle::Decision& decision : review.decisions) {
    if (decision.seat != seat) continue;
    const farkle::Situation& now = decision.advice.situation;
    Json fields = {{"round", decision.round}, {"turn_total", now.turn_total}};
    if (now.dice.empty()) {
      fields["dice_left"] = now.dice_left;
    } else {
      fields["dice"] = format_faces(now.dice);
    }
    fields["move"] = Farkle::format(decision.played.move);
    fields["best"] = Farkle::format(decision.best().move);
    fields[worth] = to_seven_places(decision.played.worth);
    fields["best_" + worth] = to_seven_places(decision.best().worth);
    fields["loss"] = to_seven_places(decision.played.loss);
    decisions.push_back(std::move(fields));
  }
  Json wins = Json::array();
  for (const farkle::Checkpoint& checkpoint : review.checkpoints) {
    if (!checkpoint.wins.empty()) wins.push_back(to_seven_places(checkpoint.wins[seat]));
  }
  return {{"score", match.position().scores()[seat]},
          {"loss", to_seven_places(review.loss_of(seat))},
          {"name", match.player(seat).name},
          {"wins", std::move(wins)},
          {"decisions", std::move(decisions)}};
}

std::string worth_text(double worth, farkle::Measure measure) {
  return measure == farkle::Measure::Points ? fixed(worth, 1) : fixed(100 * worth, 2) + '%';
}

std::string review_row(std::string_view round, std::string_view total, std::string_view dice,
                       std::string_view move, std::string_view worth, std::string_view loss) {
  return concat(flush_right(round, 5), flush_right(total, 7), "  ", flush_left(dice, 9),
                flush_left(move, 12), flush_right(worth, 8),
                loss.empty() ? "" : flush_right(loss, 8));
}

void print_seat(const Match& match, const farkle::Review& review, int seat, Io& io) {
  const bool points = review.measure == farkle::Measure::Points;
  print_line(io, concat(seat > 0 ? "\n" : "", match.display_name(seat)));
  print_line(io, review_row(english("Round"), english("Total"), english("Dice"), english("Move"),
                            points ? english("Average") : english("Wins"), english("Loss")));
  for (const farkle::Decision& decision : review.decisions) {
    if (decision.seat != seat) continue;
    const farkle::Situation& now = decision.advice.situation;
    const farkle::Choice& played = decision.played;
    std::string line = review_row(
        concat(decision.round), concat(now.turn_total),
        now.dice.empty() ? english("{count} left", now.dice_left) : format_faces(now.dice),
        Farkle::format(played.move), worth_text(played.worth, review.measure),
        played.loss > 0 ? worth_text(played.loss, review.measure) : "");
    if (played.loss > 0) line += english("  best: {move}", Farkle::format(decision.best().move));
    print_line(io, line);
  }
  print_line(
      io, english("Scored {score}; decisions cost {loss} in all.", match.position().scores()[seat],
                  worth_text(review.loss_of(seat), review.measure)));
}

}  // namespace

Status advise_farkle(const AdviseArguments& arguments, Io& io) {
  const auto situation = parse_turn(arguments);
  if (!situation) return situation.error();
  Resources resources = terminal_resources();
  const farkle::Advice advice = *farkle::advise(*situation, resources);
  if (!arguments.json) {
    print_line(io, advice_text(advice));
    return {};
  }
  Json moves = Json::array();
  for (const farkle::Choice& choice : advice.choices)
    moves.push_back(choice_json(choice, advice.measure));
  print_json(io, {{"exact", advice.measure == farkle::Measure::ExactWin},
                  {"moves", std::move(moves)},
                  {"why", explain(advice)}});
  return {};
}

Status review_farkle(const Match& match, bool json, Io& io) {
  Resources resources = terminal_resources();
  const farkle::Review review = *farkle::review(match, resources);
  const bool exact = review.measure == farkle::Measure::ExactWin;
  if (!json) {
    for (int seat = 0; seat < match.setup().players; ++seat) print_seat(match, review, seat, io);
    if (!exact) print_line(io, '\n' + caveat(review.measure));
    return {};
  }
  Json players = Json::array();
  for (int seat = 0; seat < match.setup().players; ++seat)
    players.push_back(seat_json(match, review, seat));
  print_json(io,
             {{"players", std::move(players)}, {"finished", match.finished()}, {"exact", exact}});
  return {};
}

}  // namespace chance::cli
