// The turns of Yahtzee and its variants.
#include "games/yahtzee/rules/yahtzee.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "core/move_text.hpp"

namespace chance::yahtzee {
namespace {

using Kind = Move::Kind;

Status apply_roll(State& state, const Move& roll) {
  if (!state.roll_due) return refuse("No roll is due: choose dice to keep, or a box.");
  if (const int due = state.dice_to_roll(); roll.count != due) {
    return Error{tr_n("This roll is of {count} die, not {given}.",
                      "This roll is of {count} dice, not {given}.", due, roll.count)};
  }
  std::size_t next = 0;
  for (std::size_t place = 0; place < state.dice.size(); ++place) {
    if (!state.kept[place]) state.dice[place] = roll.dice[next++];
  }
  ++state.rolls_made;
  state.roll_due = false;
  return {};
}

Status apply_keep(State& state, const Move& keep) {
  if (state.final_dice_only) return refuse("This game records only final dice: choose a box.");
  if (state.rolls_left() == 0) return refuse("No rolls are left: choose a box.");
  if (keep.count == dice_count) return refuse("Keeping all five dice is no move: choose a box.");
  const std::optional<DiceMask> kept = kept_positions(state.dice, keep);
  if (!kept) {
    return refuse("The dice are {dice}, so {kept} cannot be kept.", format_faces(state.dice, " "),
                  format_faces(keep.faces(), " "));
  }
  state.kept = *kept;
  state.roll_due = true;
  return {};
}

void pass_the_dice(State& state) {
  if (++state.seat == std::ssize(state.cards)) {
    state.seat = 0;
    ++state.round;
  }
  state.rolls_made = 0;
  state.roll_due = true;
  state.kept = {};
}

Status apply_score(State& state, Box box) {
  Scorecard& card = state.cards[static_cast<std::size_t>(state.seat)];
  if (!card.variant().boxes.contains(box)) return card.variant().parse_box(box_id(box)).error();
  if (card.points(box)) return refuse("{box} is already filled.", card.variant().box_name(box));
  const Frequencies dice = frequencies(state.dice);
  const std::optional<Award> award = preview(state.rules, card.standing(), dice, box);
  if (!award) return Error{explain_extra_yahtzee(state.rules, card.standing(), dice)};
  card.fill(box, *award);
  pass_the_dice(state);
  return {};
}

}  // namespace

// Takes a box of any card, and leaves it to apply() to refuse one that the game lacks. `game` only
// says which boxes to suggest.
Result<Move> parse_move(const GameInfo& game, std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (argument.empty() || (verb != "dice" && verb != "keep" && verb != "score")) {
    return unknown_move(text, english("dice 16616, keep 666, keep none, score sixes"));
  }
  if (verb == "score") {
    const std::optional<Box> box = find_box(argument);
    if (!box) return variant_of(usual_rules(game.id)).parse_box(argument).error();
    return Move::score(*box);
  }
  if (verb == "keep" && ascii_lower(argument) == "none") return Move::keep({});
  const auto faces = parse_faces(argument);
  if (!faces) return faces.error();
  if (faces->size() > dice_count) return refuse("There are 5 dice, not {number}.", faces->size());
  return verb == "dice" ? Move::roll(*faces) : Move::keep(frequencies(*faces));
}

State start_game(const GameInfo& game, const Setup& setup) {
  const std::string_view id = setup.option("rules");
  State state = new_game(id.empty() ? usual_rules(game.id) : *parse_rule_set(id), setup.players);
  state.final_dice_only = setup.option("rolls") == "final";
  state.first_seat = setup.first_seat;
  return state;
}

Move Move::roll(std::span<const Face> faces) {
  Move move{Kind::Roll};
  for (const Face face : faces) move.dice[move.count++] = face;
  return move;
}

Move Move::keep(const Frequencies& kept) {
  Move move{Kind::Keep};
  Face face = 0;
  for (const int alike : kept) {
    ++face;
    for (int die = 0; die < alike; ++die) move.dice[move.count++] = face;
  }
  return move;
}

Move Move::keep(const Dice& dice, const DiceMask& kept) {
  Frequencies counts{};
  for (std::size_t place = 0; place < dice.size(); ++place) {
    if (kept[place]) ++counts[dice[place] - 1U];
  }
  return keep(counts);
}

std::vector<Move> choices(const Situation& situation) {
  const Frequencies dice = frequencies(situation.dice);
  std::vector<Move> moves;
  moves.reserve(known_box_count + (1U << dice_count));
  const BoxSet allowed = placing(situation.rules, situation.standing, dice).boxes;
  for (const BoxRule& line : variant_of(situation.rules).card) {
    if (allowed.contains(line.box)) moves.push_back(Move::score(line.box));
  }
  if (situation.rolls_left == 0) return moves;
  for (Frequencies kept{}; kept != dice; next_part(kept, dice)) moves.push_back(Move::keep(kept));
  return moves;
}

std::optional<DiceMask> kept_positions(const Dice& dice, const Move& keep) {
  Frequencies wanted = frequencies(keep.faces());
  DiceMask kept{};
  for (std::size_t place = 0; place < dice.size(); ++place) {
    std::uint8_t& missing = wanted[dice[place] - 1U];
    kept[place] = missing > 0;
    if (kept[place]) --missing;
  }
  if (most_alike(wanted) > 0) return std::nullopt;
  return kept;
}

int State::dice_to_roll() const {
  return static_cast<int>(std::count(kept.begin(), kept.end(), false));
}

State new_game(RuleSet rules, int players) {
  return {.rules = rules,
          .cards = std::vector(static_cast<std::size_t>(players), Scorecard(rules))};
}

State restarted(const State& state) {
  State start = new_game(state.rules, static_cast<int>(state.cards.size()));
  start.final_dice_only = state.final_dice_only;
  start.first_seat = state.first_seat;
  return start;
}

std::string roll_label(RuleSet rules, int seat, int round, int roll) {
  return concat(variant_of(rules).game, ':', seat + 1, ':', round, ':', roll);
}

Turn Turns::turn(const State& state) {
  if (state.finished()) return Turn::over();
  if (!state.roll_due) return Turn::player(state.seat);
  return state.rolls_made == 0 ? Turn::chance_on_request(state.seat) : Turn::chance(state.seat);
}

std::vector<Move> Turns::legal_moves(const State& state) {
  return state.roll_due ? std::vector<Move>() : choices(state.situation());
}

Status Turns::apply(State& state, const Move& move) {
  if (state.finished()) return refuse("The game is over.");
  if (move.kind == Kind::Roll) return apply_roll(state, move);
  if (state.roll_due) return refuse("The dice must be rolled first.");
  return move.kind == Kind::Keep ? apply_keep(state, move) : apply_score(state, move.box);
}

std::string Turns::chance_label(const State& state) {
  return roll_label(state.rules, state.first_seat + state.seat, state.round, state.rolls_made + 1);
}

Move Turns::sample(const State& state, ByteSource& source) {
  Move move{Kind::Roll};
  for (const bool kept : state.kept) {
    if (!kept) move.dice[move.count++] = roll_die(source);
  }
  return move;
}

std::vector<int> Turns::scores(const State& state) {
  std::vector<int> totals;
  totals.reserve(state.cards.size());
  for (const Scorecard& card : state.cards) totals.push_back(card.total());
  return totals;
}

std::string Turns::format(const Move& move) {
  if (move.kind == Kind::Score) return concat("score ", box_id(move.box));
  if (move.kind == Kind::Roll) return "dice " + format_faces(move.faces());
  return "keep " + (move.count == 0 ? "none" : format_faces(move.faces()));
}

std::string describe(const Variant& variant, const Move& move) {
  // Translators: Moves, as on a button: "Score Full House", "Roll 1 6 6", "Keep 6 6".
  if (move.kind == Kind::Score) return tr("Score {box}", variant.box_name(move.box));
  if (move.kind == Kind::Roll) return tr("Roll {dice}", format_faces(move.faces(), " "));
  return move.count == 0 ? tr("Reroll all") : tr("Keep {dice}", format_faces(move.faces(), " "));
}

}  // namespace chance::yahtzee
