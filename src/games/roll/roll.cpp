// The rules of the table's roll.
#include "games/roll/roll.hpp"

#include "base/message.hpp"
#include "core/move_text.hpp"

namespace chance::roll {
namespace {

// Reads a number below possible_rolls as five digits in base 6.
Dice nth_roll(int number) {
  Dice dice{};
  for (Face& face : dice) {
    face = static_cast<Face>(1 + number % face_count);
    number /= face_count;
  }
  return dice;
}

// A held die is put in place of whatever it would have shown, so each roll counts equally often.
std::array<int, outcome_count> count_outcomes(const dice::Held& held) {
  std::array<int, outcome_count> counts{};
  for (int number = 0; number < possible_rolls; ++number) {
    Dice faces = nth_roll(number);
    for (std::size_t place = 0; place < held.size(); ++place) {
      if (held[place] > 0) faces[place] = static_cast<Face>(held[place]);
    }
    ++counts[static_cast<std::size_t>(classify(faces))];
  }
  return counts;
}

}  // namespace

Outcome classify(const Dice& dice) {
  const Frequencies counts = frequencies(dice);
  switch (most_alike(counts)) {
    case 5: return Outcome::Yahtzee;
    case 4: return Outcome::FourOfAKind;
    case 3: return is_full_house(counts) ? Outcome::FullHouse : Outcome::ThreeOfAKind;
    default: break;
  }
  switch (longest_run(counts)) {
    case 5: return Outcome::LargeStraight;
    case 4: return Outcome::SmallStraight;
    default: return Outcome::Chance;
  }
}

std::string_view outcome_name(Outcome outcome) {
  static constexpr std::array<Message, outcome_count> names = {
      msg_in("result of a roll", "Yahtzee"),        msg_in("result of a roll", "Four of a Kind"),
      msg_in("result of a roll", "Full House"),     msg_in("result of a roll", "Three of a Kind"),
      msg_in("result of a roll", "Large Straight"), msg_in("result of a roll", "Small Straight"),
      msg_in("result of a roll", "Chance")};
  return names[static_cast<std::size_t>(outcome)];
}

const std::array<int, outcome_count>& outcome_counts() {
  static const std::array<int, outcome_count> counts = count_outcomes({});
  return counts;
}

double probability(Outcome outcome) {
  return outcome_counts()[static_cast<std::size_t>(outcome)] / double{possible_rolls};
}

std::array<double, outcome_count> outcome_chances(const dice::Held& held) {
  std::array<double, outcome_count> chances{};
  for (std::size_t index = 0; const int count : count_outcomes(held))
    chances[index++] = count / double{possible_rolls};
  return chances;
}

dice::Expression five_dice() { return {{{dice_count, face_count}}}; }

Dice faces_of(const dice::Throw& thrown) {
  Dice faces{};
  for (std::size_t i = 0; i < faces.size(); ++i) faces[i] = static_cast<Face>(thrown.dice[i].value);
  return faces;
}

std::string label_of_roll(int number) { return concat("roll:", number); }

Status Roll::apply(State& state, const Move& dice) {
  ++state.rolls;
  state.dice = dice;
  return {};
}

std::string Roll::chance_label(const State& state) { return label_of_roll(state.rolls + 1); }

Result<Dice> Roll::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb != "dice") return unknown_move(text, "dice 34434");
  return parse_dice(argument);
}

std::string Roll::format(const Move& dice) { return "dice " + format_faces(dice); }

}  // namespace chance::roll
