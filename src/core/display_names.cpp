// Default names, and telling apart names that look alike.
#include "core/display_names.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

struct BotLevel {
  std::string_view id;
  Message title;
  Message name;
};

constexpr auto bot_levels = std::to_array<BotLevel>({
    {"beginner", msg_in("bot's level", "Beginner"), msg("Beginner bot")},
    {"easy", msg_in("bot's level", "Easy"), msg("Easy bot")},
    {"skilled", msg_in("bot's level", "Skilled"), msg("Skilled bot")},
    {"expert", msg_in("bot's level", "Expert"), msg("Expert bot")},
    {"champion", msg_in("bot's level", "Champion"), msg("Champion bot")},
    {"perfect", msg_in("bot's level", "Perfect"), msg("Perfect bot")},
    {"computer", msg("Computer"), msg("Computer")},
});

const BotLevel& find_level(std::string_view id) {
  const auto found = std::ranges::find(bot_levels, id, &BotLevel::id);
  assert(found != bot_levels.end());
  return *found;
}

// Nothing unless it is a default name.
std::optional<std::string> translated_name(std::string_view name) {
  if (name == friend_name.english()) return friend_name.text();
  for (const BotLevel& level : bot_levels) {
    if (name == level.name.english()) return level.name.text();
  }
  const std::size_t space = name.rfind(' ');
  if (space == std::string_view::npos) return std::nullopt;
  const auto number = parse_between(name.substr(space + 1), 1, 99);
  if (!number) return std::nullopt;
  if (name == seat_name(*number - 1)) return tr("Player {number}", *number);
  // Twins are numbered: "Easy bot 2".
  const auto stem = translated_name(name.substr(0, space));
  return stem ? std::optional(concat(*stem, name.substr(space))) : std::nullopt;
}

struct CharacterRange {
  char32_t first;
  char32_t last;

  bool holds(char32_t character) const { return character >= first && character <= last; }
};

// clang-format off
// Latin, Greek and Cyrillic capitals whose small letters are 32 further on.
constexpr auto capitals = std::to_array<CharacterRange>({
    {'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F},
});

// Where each capital is followed by its small letter.
constexpr auto case_pairs = std::to_array<CharacterRange>({
    {0x100, 0x12F}, {0x132, 0x137}, {0x139, 0x148}, {0x14A, 0x177}, {0x179, 0x17E}, {0x218, 0x21B},
    {0x48A, 0x4BF}, {0x1E00, 0x1E95}, {0x1EA0, 0x1EFF},
});
// clang-format on

char32_t without_case(char32_t character) {
  if (CharacterRange{0x400, 0x40F}.holds(character)) return character + 80;  // Ё, Є, І and the like
  if (character == U'ς') return U'σ';
  for (const CharacterRange& range : capitals) {
    if (range.holds(character)) return character + 32;
  }
  for (const CharacterRange& range : case_pairs) {
    if (range.holds(character)) return character + 1 - (character - range.first) % 2;
  }
  return character;
}

}  // namespace

std::string seat_name(int seat) { return english("Player {number}", seat + 1); }

std::string bot_name(std::string_view level) {
  return std::string(find_level(level).name.english());
}

std::string shown_name(std::string_view name) {
  return translated_name(name).value_or(std::string(name));
}

Message level_title(std::string_view level) { return find_level(level).title; }

std::string likeness(std::string_view name) {
  std::string letters;
  while (!name.empty()) {
    const char32_t character = take_character(name).value_or(replacement_character);
    if (!is_invisible(character)) append_character(letters, without_case(character));
  }
  return letters;
}

std::vector<std::string> display_names(std::vector<std::string> names) {
  std::vector<std::string> taken;
  taken.reserve(2 * names.size());
  for (std::string& name : names) {
    name = printable(name);
    if (likeness(name).empty()) name = seat_name(static_cast<int>(taken.size()));
    taken.push_back(likeness(name));
  }
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (std::ranges::count(taken, taken[seat]) == 1) continue;
    int number = 1;
    while (std::ranges::count(taken, concat(taken[seat], number)) > 0) ++number;
    taken.push_back(concat(taken[seat], number));
    names[seat] = concat(trim(names[seat]), ' ', number);
  }
  return names;
}

}  // namespace chance
