// The sentences of a game of Yahtzee.
#include "app/yahtzee/yahtzee_story.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/yahtzee/dice_tray.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

using yahtzee::Move;
using yahtzee::State;
using yahtzee::Yahtzee;

int total_at(const Match& match, int seat) {
  return match.position().scores()[static_cast<std::size_t>(seat)];
}

// Whether it is the seat of the only person at this device.
bool is_you(const Match& match, int seat) {
  const auto people = std::ranges::count_if(match.record().players, &Player::is_person);
  return match.record().is_own(seat) && (people == 1 || match.is(GameKind::Friends));
}

std::string roll_sentence(const State& state, const Dice& dice) {
  const std::string extra =
      explain_extra_yahtzee(state.rules, state.card().standing(), frequencies(dice));
  const std::string left =
      state.rolls_left() == 0 ? "No rolls" : counted(state.rolls_left(), "roll");
  return concat(format_faces(dice, ", "), '.',
                state.final_dice_only ? "" : concat(' ', left, " left."), extra.empty() ? "" : " ",
                extra);
}

std::string entry_prompt(const Match& match, const DiceTray& tray) {
  const State& state = match.state<Yahtzee>();
  const int missing = tray.dice_missing();
  if (missing < state.dice_to_roll()) {
    return concat("Enter ", missing, missing == 1 ? " more die." : " more dice.");
  }
  if (state.final_dice_only) return "Enter the five dice that end the turn.";
  const std::string_view verb = match.player(state.seat).is_person() ? "Roll" : "For the bot, roll";
  if (missing == 1) return concat(verb, " one die and enter it.");
  return concat(verb, ' ', missing, " dice and enter them.");
}

std::string opening_prompt(const Record& record) {
  const bool helped = record.challenge && record.challenge->assisted;
  return concat(record.practice ? "Practice: only the first attempt counts. "
                : helped        ? "The score to beat was assisted. "
                : record.daily  ? "Everyone plays these dice today. "
                                : "",
                "Roll the dice to begin.");
}

}  // namespace

std::vector<ScoredTurn> scored_turns(const Match& match) {
  std::vector<ScoredTurn> turns;
  State state = restarted(match.state<Yahtzee>());
  for (const std::string& text : match.record().moves) {
    const Move move = *Yahtzee::parse(text);
    if (move.kind == Move::Kind::Score) {
      const auto award =
          preview(state.rules, state.card().standing(), frequencies(state.dice), move.box);
      turns.push_back({state.seat, state.dice, move.box, award.value_or(yahtzee::Award{})});
    }
    expect_ok(Yahtzee::apply(state, move));
  }
  return turns;
}

std::string turn_sentence(const Match& match, const ScoredTurn& turn) {
  const auto bonus = [](std::string_view name, int points) {
    return points == 0 ? std::string() : concat(", and the ", name, " bonus of ", points);
  };
  return concat(match.display_name(turn.seat), " scored ", turn.award.points, " in ",
                box_name(turn.box), bonus("upper", turn.award.upper_bonus),
                bonus("Yahtzee", turn.award.yahtzee_bonus), '.');
}

std::string whose_turn(const Match& match) {
  const int seat = match.state<Yahtzee>().seat;
  return is_you(match, seat) ? "Your turn" : match.display_name(seat) + "’s turn";
}

std::string which_round(const Match& match) {
  const Record& record = match.record();
  const State& state = match.state<Yahtzee>();
  const std::string round = concat("Round ", state.round);
  if (record.challenge) return concat(round, " · beat ", record.challenge->score);
  return record.practice ? round + " · practice" : concat(round, " of ", state.variant().rounds());
}

std::string narrate(const Match& match, const DiceTray& tray, std::size_t first) {
  const std::span<const std::string> moves = std::span(match.record().moves).subspan(first);
  const State& state = match.state<Yahtzee>();
  std::size_t boxes = 0;
  std::optional<Move> keep;
  for (const std::string& text : moves) {
    const Move move = *Yahtzee::parse(text);
    if (move.kind == Move::Kind::Score) ++boxes;
    if (move.kind == Move::Kind::Keep) keep = move;
  }

  std::vector<std::string> sentences;
  if (boxes > 0) {
    const std::vector<ScoredTurn> turns = scored_turns(match);
    for (const ScoredTurn& turn : std::span(turns).last(boxes)) {
      sentences.push_back(turn_sentence(match, turn));
    }
    if (!state.finished())
      sentences.push_back(concat(whose_turn(match), ", round ", state.round, '.'));
  } else if (keep && !match.record().is_own(state.seat)) {
    sentences.push_back(concat(match.display_name(state.seat), ": ", describe(*keep), '.'));
  }
  if (!state.roll_due) sentences.push_back(roll_sentence(state, tray.dice()));
  if (tray.entering()) sentences.push_back(entry_prompt(match, tray));
  return join(sentences, " ");
}

std::string prompt(const Match& match, const DiceTray& tray) {
  if (tray.entering()) return entry_prompt(match, tray);
  if (!tray.choosing()) return opening_prompt(match.record());
  if (tray.can_take_back(0)) return "Pick a box, or tap a die to correct it.";
  if (!tray.can_keep()) return "That was the last roll. Pick a box.";
  if (!tray.can_roll()) return "All five are kept. Pick a box.";
  return "Tap dice to keep them, or pick a box.";
}

std::vector<Placed> ranking(const Match& match) {
  const std::vector<int> scores = match.position().scores();
  std::vector<Placed> ranked;
  for (int seat = 0; const int score : scores) {
    Placed placed{seat++, 1, std::count(scores.begin(), scores.end(), score) > 1};
    for (const int other : scores) placed.place += other > score ? 1 : 0;
    const auto behind = [&](const Placed& other) { return other.place > placed.place; };
    ranked.insert(std::find_if(ranked.begin(), ranked.end(), behind), placed);
  }
  return ranked;
}

std::string yahtzee_outcome(const Match& match) {
  const auto answerer = match.record().challenge ? first_person(match.record()) : std::nullopt;
  const std::vector<int> leaders = answerer ? std::vector{*answerer} : match.leaders();
  const std::string points = counted(total_at(match, leaders.front()), "point");
  std::vector<std::string> names;
  names.reserve(leaders.size());
  for (const int seat : leaders) names.push_back(match.display_name(seat));
  if (answerer || match.setup().players == 1) return concat(names.front(), " scored ", points, '.');
  if (names.size() == 1) return concat(names.front(), " wins with ", points, '!');
  return concat(join(std::span(names).first(names.size() - 1), ", "), " and ", names.back(),
                " tie with ", points, '!');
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
    return lead == 0 ? "A tie" : lead > 0 ? "You win" : "Challenge lost";
  }
  if (record.players.size() == 1) return counted(total_at(match, 0), "point");
  const std::vector<int> leaders = match.leaders();
  if (leaders.size() > 1) return "A tie";
  return is_you(match, leaders[0]) ? "You win" : match.display_name(leaders[0]) + " wins";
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
