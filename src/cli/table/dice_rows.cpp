// No die holds a separator or a quote, so a row needs none of CSV's escapes: a quote only ends a
// cell, as a tab or a semicolon does.
#include "cli/table/dice_rows.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/roll/roll.hpp"

namespace chance::cli {
namespace {

constexpr std::string_view cell_ends = "\";\t";
constexpr std::string_view cell_ends_and_comma = "\";\t,";

std::string with_plain_spaces(std::string_view row) {
  std::string plain;
  while (!row.empty()) {
    // A byte that is not UTF-8 is taken for Latin-1, as a spreadsheet on Windows writes it.
    const char32_t byte = static_cast<unsigned char>(row.front());
    const char32_t character = take_character(row).value_or(byte);
    append_character(plain, character != '\t' && is_invisible(character) ? U' ' : character);
  }
  return plain;
}

// "3.00" is "3"; anything but a whole number is left as it is.
std::string_view without_zero_decimals(std::string_view number, char point) {
  std::string_view decimals = number;
  const std::string_view whole = take_until(decimals, point);
  const bool zeros = !decimals.empty() && decimals.find_first_not_of('0') == decimals.npos;
  return zeros && parse_integer(whole) ? whole : number;
}

std::string_view without_result(std::string_view row) {
  const std::string lower = ascii_lower(row.substr(0, row.find_last_not_of("\";\t, ") + 1));
  for (std::size_t outcome = 0; outcome < roll::outcome_count; ++outcome) {
    const std::string name = ascii_lower(roll::outcome_name(static_cast<roll::Outcome>(outcome)));
    if (lower.ends_with(name)) return row.substr(0, lower.size() - name.size());
  }
  return row;
}

bool is_label(std::string_view cell) {
  const std::vector<std::string_view> words = split(cell);
  if (words.empty()) return true;
  const auto digits = std::ranges::count_if(cell, [](char c) { return c >= '0' && c <= '9'; });
  const auto others = std::ssize(cell) - digits - std::ranges::count(cell, ' ');
  return others >= digits && !parse_integer(without_zero_decimals(words.front(), '.'));
}

}  // namespace

Result<Dice> parse_dice_row(std::string_view row) {
  const std::string plain = with_plain_spaces(row);
  std::string faces;
  for (const std::string_view cell : split(without_result(plain), cell_ends)) {
    for (const std::string_view word : split(without_zero_decimals(trim(cell), ','), " ,")) {
      faces += concat(without_zero_decimals(word, '.'), ' ');
    }
  }
  return parse_dice(faces);
}

bool is_empty_row(std::string_view row) {
  return with_plain_spaces(row).find_first_not_of("\";\t, ") == std::string::npos;
}

bool is_heading_row(std::string_view row) {
  const std::string plain = with_plain_spaces(row);
  return std::ranges::all_of(split(plain, cell_ends_and_comma), is_label);
}

}  // namespace chance::cli
