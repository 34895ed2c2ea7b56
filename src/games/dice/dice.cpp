// Rolling, reading and writing dice.
#include "games/dice/dice.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

std::string_view without_brackets(std::string_view text) {
  const bool bracketed = (text.starts_with('[') && text.ends_with(']')) ||
                         (text.starts_with('(') && text.ends_with(')'));
  return bracketed ? text.substr(1, text.size() - 2) : text;
}

Error not_a_die(std::string_view text) {
  return refuse("{text} is not a die: a die shows a number from 1 to 6.", in_quotes(text));
}

}  // namespace

Dice roll_dice(ByteSource& source) {
  Dice dice{};
  for (Face& face : dice) face = roll_die(source);
  return dice;
}

Result<std::vector<Face>> parse_faces(std::string_view text) {
  std::vector<std::string_view> words = split(without_brackets(trim(text)), " \t,;");

  // Digits are dice one by one only when they stand alone, so "3 4 12 5" is not read as five dice.
  if (words.size() == 1 && words[0].find_first_not_of("0123456789") == text.npos) {
    const std::string_view digits = words[0];
    words.clear();
    for (std::size_t i = 0; i < digits.size(); ++i) words.push_back(digits.substr(i, 1));
  }

  std::vector<Face> faces;
  for (const std::string_view word : words) {
    const auto face = parse_between(word, 1, face_count);
    if (!face) return not_a_die(word);
    faces.push_back(static_cast<Face>(*face));
  }
  return faces;
}

Result<Dice> parse_dice(std::string_view text) {
  const auto faces = parse_faces(text);
  if (!faces) return faces.error();
  Dice dice{};
  if (faces->size() != dice.size()) return refuse("A roll is 5 dice, not {number}.", faces->size());
  std::copy(faces->begin(), faces->end(), dice.begin());
  return dice;
}

std::string format_faces(std::span<const Face> faces, std::string_view separator) {
  std::string text;
  for (const Face face : faces) {
    if (!text.empty()) text += separator;
    text += static_cast<char>('0' + face);
  }
  return text;
}

}  // namespace chance
