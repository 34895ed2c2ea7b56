// A file that opens in columns, with numbers as numbers, in a spreadsheet set to the locale of the
// browser or the system.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chance {

class Csv {
 public:
  class Cell {
   public:
    // Text stays text, even if it looks like a formula.
    template <std::convertible_to<std::string_view> Text>
    Cell(const Text& text) : content_(guarded(text)) {}
    Cell(std::integral auto number) : content_(std::to_string(number)) {}
    Cell(double number);  // empty unless it is finite
    Cell(std::optional<double> number) : content_(number ? Cell(*number).content_ : "") {}

   private:
    friend class Csv;
    static std::string guarded(std::string_view text);

    std::string content_;
  };

  void row(std::span<const Cell> cells);
  void row(std::initializer_list<Cell> cells) { row(std::span(cells)); }

  std::string file() const;

 private:
  std::string text_;
};

}  // namespace chance
