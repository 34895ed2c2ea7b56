// Version 1 of the phrases: a vocabulary, dice as numbers, and anything else spelled out.
#include "formats/link_phrases.hpp"

#include <array>
#include <optional>

#include "base/text.hpp"

namespace chance::link {
namespace {

constexpr std::size_t spelled_mark = 0;
constexpr std::size_t first_word = 2;
constexpr std::size_t first_letter = 100;
constexpr std::size_t first_dice = 128;

// Longer than any move or seed. A longer one, repeated, would be slow to refuse.
constexpr std::size_t longest_spelled = 1024;

// As they are stored, and not for the player.
// clang-format off
constexpr auto words = std::to_array<std::string_view>({
    "", "yahtzee", "war", "lottery", "word", "21",
    "rules", "forced", "free", "bonus", "none", "down", "3", "1", "judge", "players", "dictionary",
    "beginner", "skilled", "expert", "easy", "perfect", "computer",
    "Player 1", "Player 2", "Player 3", "Player 4", "Player 5", "Player 6",
    "Beginner bot", "Skilled bot", "Expert bot", "Easy bot", "Perfect bot", "Computer",
    "score ones", "score twos", "score threes", "score fours", "score fives", "score sixes",
    "score three-of-a-kind", "score four-of-a-kind", "score full-house", "score small-straight",
    "score large-straight", "score yahtzee", "score chance", "keep none",
    "battle", "add 1", "add 2", "add 3", "word yes", "word no", "draw", "rolls", "all", "final",
    "yatzy", "score one-pair", "score two-pairs", "score yatzy",
    "farkle", "standard", "simple", "roll", "bank", "one", "five", "three-ones", "three-twos",
    "three-threes", "three-fours", "three-fives", "three-sixes", "four-alike", "five-alike",
    "six-alike", "straight", "three-pairs", "four-and-pair", "two-threes", "first-bank", "target",
    "last-round",
});
// clang-format on
static_assert(first_word + words.size() <= first_letter);

// The words from here on came with Farkle. Other games still spell them out, as Pig does "roll", so
// that a release without them can read their links.
constexpr std::size_t first_farkle_word = 63;
static_assert(words[first_farkle_word] == "farkle");

constexpr std::string_view letter_verb = "letter ";
constexpr std::size_t letters = 26;

// One to five dice, read in bijective base 6, are a number from 1 to 9,330.
constexpr std::array<std::string_view, 2> dice_verbs = {"keep ", "dice "};
constexpr std::size_t faces = 6;
constexpr std::size_t most_dice = 5;
constexpr std::size_t dice_numbers = 9330;

std::optional<std::size_t> number_of_dice(std::string_view dice) {
  if (dice.empty() || dice.size() > most_dice) return std::nullopt;
  std::size_t number = 0;
  for (const char die : dice) {
    if (die < '1' || die > '6') return std::nullopt;
    number = number * faces + static_cast<std::size_t>(die - '0');
  }
  return number;
}

std::string dice_of_number(std::size_t number) {
  std::string dice;
  for (; number > 0; number = (number - 1) / faces) {
    dice.insert(dice.begin(), static_cast<char>('1' + (number - 1) % faces));
  }
  return dice;
}

std::size_t number_of_phrase(std::string_view text, std::string_view game) {
  const std::size_t usable = game == words[first_farkle_word] ? words.size() : first_farkle_word;
  for (std::size_t word = 0; word < usable; ++word) {
    if (words[word] == text) return first_word + word;
  }
  if (text.size() == letter_verb.size() + 1 && text.starts_with(letter_verb)) {
    const auto letter = static_cast<std::size_t>(text.back() - 'A');
    if (letter < letters) return first_letter + letter;
  }
  for (std::size_t verb = 0; verb < dice_verbs.size(); ++verb) {
    if (!text.starts_with(dice_verbs[verb])) continue;
    if (const auto dice = number_of_dice(text.substr(dice_verbs[verb].size()))) {
      return first_dice + verb * dice_numbers + *dice - 1;
    }
  }
  return spelled_mark;
}

}  // namespace

void append_phrase(std::string& bytes, std::string_view text, std::string_view game) {
  const std::size_t number = number_of_phrase(text, game);
  append_number(bytes, number);
  if (number != spelled_mark) return;
  append_number(bytes, text.size());
  bytes += text;
}

std::string read_phrase(ByteReader& reader, std::size_t number) {
  // A number below the first of a range wraps round, and so is outside it too.
  if (number - first_word < words.size()) return std::string(words[number - first_word]);
  if (number - first_letter < letters) {
    return concat(letter_verb, static_cast<char>('A' + (number - first_letter)));
  }
  if (const std::size_t index = number - first_dice; index < dice_verbs.size() * dice_numbers) {
    return concat(dice_verbs[index / dice_numbers], dice_of_number(index % dice_numbers + 1));
  }
  const std::size_t size = reader.number();
  if (number != spelled_mark || size > longest_spelled) reader.fail();
  return std::string(reader.bytes(size));
}

}  // namespace chance::link
