// Lines of input as people and their editors really produce them.
#pragma once

#include <optional>
#include <sstream>
#include <string>

#include "base/result.hpp"

namespace chance::cli {

// Takes LF, CRLF or CR, a last line with no end, a byte-order mark, and UTF-16 that has one.
class LineReader {
 public:
  explicit LineReader(std::istream& in) : in_(&in) {}

  // The next line without the spaces around it, or a refusal if it is too long or cannot be
  // decoded. Nothing at the end of input.
  std::optional<Result<std::string>> next();

  // Of the line that next() last gave, from 1.
  int line_number() const { return line_number_; }

 private:
  Status decode_if_utf16();

  std::istream* in_;
  std::istringstream decoded_;  // takes its place if the input was UTF-16
  int line_number_ = 0;
  bool after_carriage_return_ = false;
  bool in_long_line_ = false;
};

}  // namespace chance::cli
