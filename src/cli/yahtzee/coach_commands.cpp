// Every command checks its input first, and only then solves the game.
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/columns.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/entry.hpp"
#include "games/yahtzee/scorecard_text.hpp"
#include "games/yahtzee/solver/solver.hpp"
#include "games/yahtzee/winning/win_coach.hpp"

namespace chance::cli {
namespace {

using yahtzee::Decision;
using yahtzee::move_width;
using yahtzee::PlayerReview;
using yahtzee::Situation;
using yahtzee::Yahtzee;

// The strategy's floats are good to the fourth decimal; the fifth keeps sums of them that good.
Json points_json(double points) {
  return std::round(points * 1e5) / 1e5 + 0.0;  // adding 0 turns -0 into 0
}

Result<yahtzee::BoxSet> parse_open(const yahtzee::Variant& variant, std::string_view option,
                                   const std::optional<std::string>& text) {
  if (!text) return variant.boxes;
  yahtzee::BoxSet open;
  for (const std::string_view word : split(*text, ",")) {
    const auto box = variant.parse_box(word);
    if (!box) return box.error();
    if (open.contains(*box)) return refuse("{option} names {box} twice.", option, box_id(*box));
    open = open.with(*box);
  }
  if (open.empty()) return refuse("{option} needs at least one box.", option);
  return open;
}

Result<std::int64_t> parse_upper(yahtzee::RuleSet rules, yahtzee::BoxSet open,
                                 std::string_view option, const std::optional<std::string>& text) {
  if (!text && needs_upper_total(rules, open)) {
    return refuse("Give {option}, the total of the filled upper boxes: the bonus depends on it.",
                  option);
  }
  return parse_count(option, text.value_or("0"), 0, yahtzee::most_upper);
}

Result<Situation> parse_situation(const AdviseArguments& arguments) {
  const auto rules = yahtzee::parse_rule_set(arguments.game, arguments.rules);
  if (!rules) return rules.error();
  const auto dice = parse_dice(join(arguments.dice, " "));
  if (!dice) return dice.error();
  const auto rolls_left =
      parse_count("--rolls-left", arguments.rolls_left, 0, yahtzee::rolls_per_turn - 1);
  if (!rolls_left) return rolls_left.error();
  const auto open = parse_open(variant_of(*rules), "--open", arguments.open);
  if (!open) return open.error();
  const auto upper = parse_upper(*rules, *open, "--upper", arguments.upper);
  if (!upper) return upper.error();

  const Situation situation{*rules,
                            {*open, static_cast<int>(*upper), arguments.yahtzee_scored},
                            *dice,
                            static_cast<int>(*rolls_left)};
  if (const Status possible = check_situation(situation); !possible) return possible.error();
  return situation;
}

Result<yahtzee::Contest> parse_rival(const AdviseArguments& arguments, const Situation& situation) {
  const auto open =
      ascii_lower(trim(*arguments.rival_open)) == "none"
          ? yahtzee::BoxSet()
          : parse_open(variant_of(situation.rules), "--rival-open", arguments.rival_open);
  if (!open) return open.error();
  if (const int own = situation.standing.open.size();
      open->size() > own || open->size() < own - 1) {
    return refuse(
        "The rival must have as many open boxes as the mover, or one fewer: {own} or {fewer}, not "
        "{given}.",
        own, own - 1, open->size());
  }
  const auto upper = parse_upper(situation.rules, *open, "--rival-upper", arguments.rival_upper);
  if (!upper) return upper.error();
  const auto lead = parse_count("--lead", *arguments.lead, -yahtzee::most_lead, yahtzee::most_lead);
  if (!lead) return lead.error();

  const yahtzee::Contest contest{situation.rules,
                                 situation.standing,
                                 {*open, static_cast<int>(*upper), arguments.rival_yahtzee_scored},
                                 static_cast<int>(*lead)};
  if (const Status possible = check_contest(contest); !possible) return possible.error();
  return contest;
}

Json chance_json(const WinChance& win) { return std::round(win.chance * 1e6) / 1e6; }

Json decision_json(const Decision& decision) {
  static constexpr std::array grade_ids = {"best", "close", "inaccuracy", "mistake", "blunder"};
  Json fields = {{"round", decision.round},
                 {"dice", format_faces(decision.situation.dice)},
                 {"luck", points_json(decision.luck)},
                 {"move", Yahtzee::format(decision.played)},
                 {"best", Yahtzee::format(decision.best)},
                 {"loss", points_json(decision.loss)},
                 {"grade", grade_ids[static_cast<std::size_t>(decision.grade())]}};
  if (!decision.win) return fields;
  fields["win"] = chance_json(decision.win->with_played);
  fields["best_to_win"] = Yahtzee::format(decision.win->best());
  fields["best_win"] = chance_json(decision.win->with_best());
  fields["exact"] = decision.win->with_played.exact;
  return fields;
}

Json player_json(const std::string& name, const PlayerReview& player) {
  Json decisions = Json::array();
  for (const Decision& decision : player.decisions) decisions.push_back(decision_json(decision));
  return {{"score", player.score},
          {"expected", points_json(player.expected)},
          {"luck", points_json(player.luck)},
          {"loss", points_json(player.loss)},
          {"expected_now", points_json(player.expected_now())},
          {"perfect", player.perfect_score ? Json(*player.perfect_score) : Json()},
          {"name", name},
          {"decisions", std::move(decisions)}};
}

// "+3.50", "-0.20" or "0.00".
std::string signed_points(double points) {
  const std::string text = fixed(points, 2);
  return text == fixed(0, 2) || points < 0 ? text : '+' + text;
}

std::string decision_line(const Decision& decision) {
  const std::string line =
      concat(flush_right(concat(decision.round), 5), "  ", format_faces(decision.situation.dice),
             flush_right(signed_points(decision.luck), 9), "  ");
  const std::string played = Yahtzee::format(decision.played);
  if (decision.loss == 0 && !decision.is_mistake()) return line + played;
  const std::string cost =
      concat(line, flush_left(played, move_width), flush_right(fixed(decision.loss, 2), 6), "  ");
  if (decision.is_sacrifice()) return cost + "Best to win: " + decision.win->with_played.text();
  return concat(cost,
                decision.misses_a_gamble() ? "For points" : grade_name(decision.grade()).english(),
                decision.advised() == decision.best ? "; best: " : "; best to win: ",
                Yahtzee::format(decision.advised()));
}

void print_player(const Match& match, int seat, const PlayerReview& player, Io& io) {
  print_line(io, concat(seat > 0 ? "\n" : "", match.display_name(seat)));
  print_line(io, concat("Round  Dice      Luck  ", flush_left("Move", move_width), "  Loss"));
  for (const Decision& decision : player.decisions) print_line(io, decision_line(decision));
  const yahtzee::Split split = rounded_split(player, 2);
  print_line(
      io, concat("Expected ", fixed(split.expected, 2), split.luck < 0 ? " - " : " + ",
                 fixed(std::abs(split.luck), 2), " luck - ", fixed(split.loss, 2), " lost = ",
                 player.finished() ? concat("score ", player.score)
                                   : concat(fixed(player.expected_now(), 2), " expected now, with ",
                                            player.score, " scored"),
                 "."));
  if (!player.perfect_score) return;
  print_line(io, concat("Perfect play with the same seed scores ", *player.perfect_score, "."));
}

}  // namespace

Status advise_five_dice(const AdviseArguments& arguments, Io& io) {
  const auto situation = parse_situation(arguments);
  if (!situation) return situation.error();
  std::optional<yahtzee::Contest> contest;
  if (arguments.rival_open) {
    const auto parsed = parse_rival(arguments, *situation);
    if (!parsed) return parsed.error();
    contest = *parsed;
  }
  Resources resources = terminal_resources();
  const auto ranking =
      advise(*load_strategy(resources, situation->rules), *situation, contest, resources);
  if (!arguments.json) {
    print_line(io, ranking_text(ranking));
    return {};
  }
  Json moves = Json::array();
  for (const auto& [move, value, loss, win] : ranking) {
    moves.push_back(Json{{"move", Yahtzee::format(move)}, {"value", points_json(value)}});
    if (win) moves.back()["win"] = chance_json(*win);
  }
  Json answer = Json::object();
  if (const auto& win = ranking.front().win) answer["exact"] = win->exact;
  answer["moves"] = std::move(moves);
  answer["why"] = explain(*load_strategy(resources, situation->rules), *situation, ranking);
  print_json(io, answer);
  return {};
}

Status review_five_dice(const Match& match, bool json, Io& io) {
  if (Status reviewable = yahtzee::check_reviewable(match); !reviewable) return reviewable;
  Resources resources = terminal_resources();
  const yahtzee::Strategy& strategy = *load_strategy(resources, match.state<Yahtzee>().rules);
  Json players = Json::array();
  for (int seat = 0; seat < match.setup().players; ++seat) {
    PlayerReview player = review(match, strategy, seat);
    review_winning(match, strategy, seat, resources, player);
    if (json) {
      players.push_back(player_json(match.player(seat).name, player));
    } else {
      print_player(match, seat, player, io);
    }
  }
  if (json) {
    print_json(io, Json{{"players", std::move(players)}, {"finished", match.finished()}});
  }
  return {};
}

}  // namespace chance::cli
