// Variable-length numbers, base 62, and the length and checksum around a link's payload.
#include "formats/link_bytes.hpp"

#include <limits>
#include <optional>

#include "base/message.hpp"
#include "base/sha256.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"

namespace chance::link {
namespace {

constexpr char version = '1';
constexpr std::string_view digits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t block_bytes = 8;
constexpr std::size_t block_digits = 11;  // 62^11 is just over 2^64
constexpr std::size_t checksum_bytes = 4;

std::string checksum(std::string_view bytes) {
  const Digest digest = sha256(bytes);
  return {digest.begin(), digest.begin() + checksum_bytes};
}

void append_block(std::string& code, std::string_view block) {
  std::uint64_t value = 0;
  for (const char byte : block) value = value << 8U | static_cast<unsigned char>(byte);
  for (std::size_t i = 0; i < block_digits; ++i, value /= digits.size()) {
    code += digits[static_cast<std::size_t>(value % digits.size())];
  }
}

// The bytes of the code's whole blocks; nothing if one of them is no block.
std::optional<std::string> read_blocks(std::string_view code) {
  std::string bytes;
  for (; code.size() >= block_digits; code.remove_prefix(block_digits)) {
    std::uint64_t value = 0;
    for (std::size_t i = block_digits; i-- > 0;) {
      const std::size_t digit = digits.find(code[i]);
      if (value > (std::numeric_limits<std::uint64_t>::max() - digit) / digits.size()) return {};
      value = value * digits.size() + digit;
    }
    for (std::size_t i = block_bytes; i-- > 0;) bytes += static_cast<char>(value >> (8 * i));
  }
  return bytes;
}

// How long the code is meant to be, by its first block; nothing if that is missing or no block.
std::optional<std::size_t> whole_length(std::string_view code) {
  const std::string first =
      code.empty() ? "" : read_blocks(code.substr(1, block_digits)).value_or("");
  ByteReader reader(first);
  const std::size_t size = reader.number();
  if (reader.failed() || size > limits::record_bytes) return std::nullopt;
  const std::size_t bytes = block_bytes - reader.remaining() + size + checksum_bytes;
  return 1 + (bytes + block_bytes - 1) / block_bytes * block_digits;
}

Error cut_short() {
  return refuse(
      "This link was cut short, as mail and chat sometimes do. Ask for it again, or copy all of "
      "its lines and paste them into Settings.");
}

}  // namespace

void append_number(std::string& bytes, std::size_t number) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

void append_seats(std::string& bytes, std::span<const int> seats) {
  std::size_t bits = 0;
  for (const int seat : seats) bits |= std::size_t{1} << static_cast<unsigned>(seat);
  append_number(bytes, bits);
}

std::vector<int> ByteReader::seats() {
  std::vector<int> seats;
  int seat = 0;
  for (std::size_t bits = number(); bits != 0; bits >>= 1U, ++seat) {
    if ((bits & 1U) != 0) seats.push_back(seat);
  }
  return seats;
}

std::size_t ByteReader::number() {
  constexpr unsigned most_bits = 28;
  std::size_t number = 0;
  for (unsigned shift = 0; shift < most_bits && !rest_.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes(1).front());
    number |= std::size_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  fail();
  return 0;
}

std::string_view ByteReader::bytes(std::size_t count) {
  if (count > rest_.size()) fail();
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  return taken;
}

void ByteReader::fail() {
  failed_ = true;
  rest_ = {};
}

Error damaged() {
  return refuse("This link is damaged: part of it was changed on the way. Ask for it again.");
}

Error illegal_move(std::size_t index, std::string_view move, const Error& reason) {
  return refuse("Move {number} of this link, {move}, is not legal. {reason}", index + 1,
                in_quotes(move), reason.message);
}

std::string seal(std::string_view payload) {
  std::string bytes;
  append_number(bytes, payload.size());
  bytes += payload;
  bytes += checksum(bytes);
  bytes.resize((bytes.size() + block_bytes - 1) / block_bytes * block_bytes);

  std::string code(1, version);
  for (std::size_t at = 0; at < bytes.size(); at += block_bytes) {
    append_block(code, std::string_view(bytes).substr(at, block_bytes));
  }
  return code;
}

bool looks_sealed(std::string_view text) {
  constexpr std::string_view numerals = digits.substr(0, 10);
  const std::string_view word = text.substr(0, text.find_first_not_of(digits));
  const std::size_t first_letter = word.find_first_not_of(numerals);
  return word.size() > block_digits && first_letter > 0 && first_letter != std::string_view::npos;
}

std::string joined_code(std::string_view text) {
  std::string first(text.substr(0, text.find_first_not_of(digits)));
  std::string joined(text.substr(0, text.find_first_not_of(concat(digits, ' '))));
  std::erase(joined, ' ');
  const std::size_t length = whole_length(joined).value_or(0);
  if (length <= first.size()) return first;
  // One that ends just where it should is all there, even if it has been changed.
  return joined.size() == length || unseal(joined) ? joined.substr(0, length) : first;
}

Result<std::string> unseal(std::string_view code) {
  if (code.size() > limits::record_bytes) {
    return refuse("A link may be at most {size} MB long.", limits::record_bytes >> 20);
  }
  // What follows the code is the rest of someone's sentence, or the "…" where it was cut.
  code = code.substr(0, code.find_first_not_of(digits));
  if (code.empty()) return cut_short();
  if (code.front() > version && code.front() <= '9') {
    return refuse(
        "This link is in version {version}, from a newer release. This one reads up to version "
        "{newest}.",
        code.front(), version);
  }
  if (code.front() != version) return damaged();
  const auto length = whole_length(code);
  if (code.size() < length.value_or(1 + block_digits)) return cut_short();
  const auto bytes = length ? read_blocks(code.substr(1, *length - 1)) : std::nullopt;
  if (!bytes) return damaged();

  ByteReader reader(*bytes);
  const std::size_t size = reader.number();
  const std::size_t checked = bytes->size() - reader.remaining() + size;
  const std::string_view payload = reader.bytes(size);
  if (reader.bytes(checksum_bytes) != checksum(bytes->substr(0, checked))) return damaged();
  return std::string(payload);
}

}  // namespace chance::link
