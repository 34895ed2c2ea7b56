// The outer layers of a link: numbers and texts as bytes, and bytes as letters and digits with a
// length and a checksum. docs/formats.md defines them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace chance::link {

// A payload that opens with this number or a greater is a friend's message, and any other a game.
inline constexpr std::size_t least_message_number = 1001;

// Seven bits a byte, low bits first.
void append_number(std::string& bytes, std::size_t number);
// One number, with a bit for each seat.
void append_seats(std::string& bytes, std::span<const int> seats);

// Takes values off the front of some bytes. Past a fault it gives zeros and failed() is true.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::size_t number();
  std::vector<int> seats();
  std::string_view bytes(std::size_t count);

  void fail();
  bool failed() const { return failed_; }
  std::size_t remaining() const { return rest_.size(); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

// The code holds only letters and digits, since chat programs take '_', '-' and '*' for markup.
std::string seal(std::string_view payload);

// Whether text starts as a code of any version does.
bool looks_sealed(std::string_view text);

// The code at the start of `text`, joined across spaces if that makes it whole.
std::string joined_code(std::string_view text);

// Gives the payload back, or says whether the code was cut short, changed or is too new.
Result<std::string> unseal(std::string_view code);

Error damaged();
Error illegal_move(std::size_t index, std::string_view move, const Error& reason);

}  // namespace chance::link
