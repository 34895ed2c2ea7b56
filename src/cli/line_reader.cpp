// Reads byte by byte, so that a line is answered as soon as it ends and a long one is never held.
#include "cli/line_reader.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/text_encoding.hpp"
#include "core/limits.hpp"

namespace chance::cli {

// Windows PowerShell writes UTF-16 to files. Nobody types it, so it can be read whole.
Status LineReader::decode_if_utf16() {
  const int first = in_->peek();
  if (first != 0xFF && first != 0xFE) return {};
  in_->get();
  if (in_->peek() != (first ^ 1)) {
    in_->unget();
    return {};
  }
  std::string bytes(1, static_cast<char>(first));
  for (char byte = 0; bytes.size() <= limits::record_bytes && in_->get(byte);) bytes += byte;
  in_ = &decoded_;
  if (bytes.size() > limits::record_bytes) {
    return refuse("UTF-16 input may be at most 4 MB; save it as UTF-8.");
  }
  auto text = decode_text(std::move(bytes));
  if (!text) return text.error();
  decoded_.str(*text);
  return {};
}

std::optional<Result<std::string>> LineReader::next() {
  if (++line_number_ == 1) {
    if (const Status decoded = decode_if_utf16(); !decoded) return decoded.error();
  }
  std::string line;
  for (char byte = 0; in_->get(byte);) {
    if (std::exchange(after_carriage_return_, byte == '\r') && byte == '\n') continue;
    if (byte == '\n' || byte == '\r') {
      if (!std::exchange(in_long_line_, false)) return std::string(trim(line));
    } else if (line.size() == limits::console_line_bytes) {
      in_long_line_ = true;
      return refuse("A line may have at most {most} bytes.", grouped(limits::console_line_bytes));
    } else if (!in_long_line_) {
      line += byte;
    }
  }
  if (line.empty()) return std::nullopt;
  return std::string(trim(line));
}

}  // namespace chance::cli
