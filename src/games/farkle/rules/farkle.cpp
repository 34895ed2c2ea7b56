// The turns of Farkle.
#include "games/farkle/rules/farkle.hpp"

#include <algorithm>
#include <utility>

#include "base/locale.hpp"
#include "core/move_text.hpp"

namespace chance::farkle {
namespace {

void end_turn(State& state, int points) {
  const int seat = state.seat();
  state.banked[seat] += points;
  if (state.banked[seat] > state.banked[state.leader]) state.leader = seat;
  if (!state.closer && state.banked[seat] >= state.rules.target()) state.closer = seat;
  state.earlier_rolls[seat] = std::exchange(state.rolls, {});
  state.phase = Phase::Rolling;
  ++state.turns_ended;
}

Status land(State& state, const std::vector<Face>& dice) {
  if (const int due = state.dice_left(); std::ssize(dice) != due) {
    return Error{tr_n("This roll is of {count} die, not {given}.",
                      "This roll is of {count} dice, not {given}.", due, dice.size())};
  }
  state.rolls.push_back({dice});
  state.phase = Phase::Keeping;
  if (keeps_of(state.rules, dice).empty()) end_turn(state, 0);
  return {};
}

Status set_aside(State& state, const std::vector<Face>& dice) {
  Roll& roll = state.rolls.back();
  if (!std::ranges::equal(frequencies(dice), frequencies(roll.dice), std::less_equal())) {
    return refuse("The dice are {dice}, so {kept} cannot be kept.", format_faces(roll.dice, " "),
                  format_faces(dice, " "));
  }
  const auto scored = score_dice(state.rules, dice);
  if (!scored) return scored.error();
  roll.kept = dice;
  roll.points = scored->points;
  state.phase = Phase::Deciding;
  return {};
}

Status roll_or_bank(State& state, Move::Kind kind) {
  const Situation now = state.situation();
  if (kind == Move::Kind::Bank) {
    if (Status allowed = check_bank(now); !allowed) return allowed;
    end_turn(state, now.turn_total);
    return {};
  }
  if (!now.may_roll()) return refuse("With {points} or more you must bank.", grouped(most_held));
  state.phase = Phase::Rolling;
  return {};
}

}  // namespace

Move Move::keep(std::span<const Face> dice) {
  Move move{Kind::Keep, {dice.begin(), dice.end()}};
  std::ranges::sort(move.dice);
  return move;
}

std::vector<bool> Roll::kept_places() const {
  Frequencies wanted = frequencies(kept);
  std::vector<bool> places;
  for (const Face face : dice) {
    places.push_back(wanted[face - 1U] > 0);
    if (places.back()) --wanted[face - 1U];
  }
  return places;
}

std::vector<Face> Roll::dice_at(const std::vector<bool>& places) const {
  std::vector<Face> marked;
  for (std::size_t place = 0; place < std::min(dice.size(), places.size()); ++place) {
    if (places[place]) marked.push_back(dice[place]);
  }
  return marked;
}

int total_of(std::span<const Roll> rolls) {
  int total = 0;
  for (const Roll& roll : rolls) total += roll.points;
  return total;
}

int Situation::best_rival() const { return rivals.empty() ? 0 : std::ranges::max(rivals); }

bool Situation::bank_wins() const {
  const int held = own + turn_total;
  const bool nobody_replies = !rules.last_round || rivals.empty() || rivals[0] >= rules.target();
  return nobody_replies && held >= rules.target() && held > best_rival();
}

int Situation::short_of_lead() const {
  return is_last_turn() ? std::max(0, best_rival() + point_step - own - turn_total) : 0;
}

int Situation::short_of_first_bank() const {
  return own == 0 ? std::max(0, rules.least_bank(own) - turn_total) : 0;
}

Situation Situation::after(const Keep& keep) const {
  return {rules, own, rivals, turn_total + keep.points,
          dice_left_after(static_cast<int>(dice.size()), static_cast<int>(keep.dice.size()))};
}

int State::dice_left() const {
  if (rolls.empty()) return all_dice;
  return dice_left_after(static_cast<int>(rolls.back().dice.size()),
                         static_cast<int>(rolls.back().kept.size()));
}

Situation State::situation() const {
  Situation now{rules, banked[seat()], {}, turn_total(), dice_left()};
  for (int later = 1; later < players(); ++later) {
    now.rivals.push_back(banked[(seat() + later) % players()]);
  }
  if (phase == Phase::Keeping) now.dice = rolls.back().dice;
  return now;
}

State new_game(const HouseRules& rules, int players) {
  return {.rules = rules,
          .banked = std::vector<int>(players),
          .earlier_rolls = std::vector<std::vector<Roll>>(players)};
}

Status check_bank(const Situation& situation) {
  if (situation.may_bank()) return {};
  if (situation.turn_total == 0) return refuse("There is nothing to bank yet.");
  return refuse("Your first bank must be at least {points}.",
                grouped(situation.rules.least_bank(situation.own)));
}

State Farkle::start(const Setup& setup) {
  State state = new_game(house_rules_of(setup), setup.players);
  state.first_seat = setup.first_seat;
  return state;
}

Turn Farkle::turn(const State& state) {
  if (state.finished()) return Turn::over();
  if (state.phase != Phase::Rolling) return Turn::player(state.seat());
  return state.rolls.empty() ? Turn::chance_on_request(state.seat()) : Turn::chance(state.seat());
}

std::vector<Move> Farkle::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (state.phase == Phase::Keeping) {
    for (Keep& keep : keeps_of(state.rules, state.rolls.back().dice)) {
      moves.push_back({Move::Kind::Keep, std::move(keep.dice)});
    }
  } else if (state.phase == Phase::Deciding) {
    const Situation now = state.situation();
    if (now.may_bank()) moves.push_back({Move::Kind::Bank});
    if (now.may_roll()) moves.push_back({Move::Kind::Roll});
  }
  return moves;
}

Status Farkle::apply(State& state, const Move& move) {
  if (state.finished()) return refuse("The game is over.");
  if (state.phase == Phase::Rolling) {
    if (move.kind != Move::Kind::Dice) return refuse("The dice must be rolled first.");
    return land(state, move.dice);
  }
  if (state.phase == Phase::Keeping) {
    if (move.kind != Move::Kind::Keep) return refuse("Set aside at least one die that scores.");
    return set_aside(state, move.dice);
  }
  if (!move.dice.empty() || move.kind == Move::Kind::Keep) return refuse("Choose roll or bank.");
  return roll_or_bank(state, move.kind);
}

std::string Farkle::chance_label(const State& state) {
  return concat("farkle:", state.first_seat + state.seat() + 1, ':', state.round(), ':',
                state.rolls.size() + 1);
}

Move Farkle::sample(const State& state, ByteSource& source) {
  Move move{Move::Kind::Dice, std::vector<Face>(state.dice_left())};
  for (Face& face : move.dice) face = roll_die(source);
  return move;
}

std::optional<int> Farkle::wins_ties(const State& state) {
  return state.closer ? std::optional(state.leader) : std::nullopt;
}

Result<Move> Farkle::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "roll" && argument.empty()) return Move{Move::Kind::Roll};
  if (verb == "bank" && argument.empty()) return Move{Move::Kind::Bank};
  if (argument.empty() || (verb != "dice" && verb != "keep")) {
    return unknown_move(text, english("dice 155236, keep 15, roll, bank"));
  }
  auto faces = parse_roll(argument);
  if (!faces) return faces.error();
  return verb == "keep" ? Move::keep(*faces) : Move{Move::Kind::Dice, *std::move(faces)};
}

std::string Farkle::format(const Move& move) {
  if (move.kind == Move::Kind::Roll) return "roll";
  if (move.kind == Move::Kind::Bank) return "bank";
  return (move.kind == Move::Kind::Keep ? "keep " : "dice ") + format_faces(move.dice);
}

Result<std::vector<Face>> parse_roll(std::string_view text) {
  auto faces = parse_faces(text);
  if (!faces || (!faces->empty() && faces->size() <= all_dice)) return faces;
  return refuse("Give 1 to 6 dice, not {given}.", faces->size());
}

}  // namespace chance::farkle
