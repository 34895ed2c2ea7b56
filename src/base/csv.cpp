// Writing cells, with RFC 4180's quotes.
#include "base/csv.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#include "base/language.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

std::string in_csv_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

}  // namespace

std::string Csv::Cell::guarded(std::string_view text) {
  const bool formula = text.find_first_of("=+-@\t\r") == 0 && !parse_integer(text);
  return concat(formula ? "'" : "", text);
}

Csv::Cell::Cell(double number) {
  if (!std::isfinite(number)) return;
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.15g", number);
  content_ = digits.data();
  const std::size_t point = content_.find('.');
  if (point != std::string::npos) content_[point] = spoken().csv.decimal;
}

void Csv::row(std::span<const Cell> cells) {
  const char separator = spoken().csv.separator;
  const std::string special = concat(separator, "\"\r\n");
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) text_ += separator;
    const bool plain = cell.content_.find_first_of(special) == std::string::npos;
    text_ += plain ? cell.content_ : in_csv_quotes(cell.content_);
  }
  text_ += '\n';
}

// Excel takes a file for UTF-8 only by this mark, which the terminal's readers would not want.
std::string Csv::file() const {
  const bool needs_mark = spoken().conventions && count_characters(text_) < text_.size();
  return concat(needs_mark ? "\uFEFF" : "", text_);
}

}  // namespace chance
