// Default names, and telling apart names that look alike.
#include "core/display_names.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>

#include "base/letters.hpp"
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
    // Translators: plays as people do who know the game but have not studied it.
    {"casual", msg_in("bot's level", "Casual"), msg("Casual bot")},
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

bool is_apostrophe(char32_t character) {
  return std::u32string_view(U"`´ʹʻʼ‘’‛′").find(character) != std::u32string_view::npos;
}

// With no spaces, and one kind of apostrophe.
std::string ink_of(std::string_view name) {
  std::string ink;
  while (!name.empty()) {
    const char32_t character = take_character(name).value_or(replacement_character);
    if (is_invisible(character)) continue;
    append_character(ink, is_apostrophe(character) ? U'\'' : character);
  }
  return ink;
}

}  // namespace

std::string seat_name(int seat) { return english("Player {number}", seat + 1); }

std::string bot_name(std::string_view level) {
  return std::string(find_level(level).name.english());
}

bool is_named_for(std::string_view name, std::string_view level) {
  const std::string_view usual = find_level(level).name.english();
  if (!name.starts_with(usual)) return false;
  name.remove_prefix(usual.size());
  return name.empty() || (name.front() == ' ' && parse_integer(name.substr(1)));
}

std::string shown_name(std::string_view name) {
  return translated_name(name).value_or(std::string(name));
}

Message level_title(std::string_view level) { return find_level(level).title; }

// Folding can make a space or an apostrophe, and can take ´ apart, so the ink is taken twice.
std::string likeness(std::string_view name) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '`'; };
  if (!std::ranges::all_of(name, is_plain)) return ink_of(folded(ink_of(name)));
  std::string letters = ascii_lower(name);
  std::erase(letters, ' ');
  return letters;
}

std::vector<std::string> display_names(std::vector<std::string> names) {
  std::vector<std::string> taken;
  taken.reserve(2 * names.size());
  for (std::string& name : names) {
    name = printable(name);
    if (!taken.emplace_back(likeness(name)).empty()) continue;
    name = seat_name(static_cast<int>(taken.size()) - 1);
    taken.back() = likeness(name);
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
