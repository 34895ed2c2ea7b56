// Numbers as they lie in memory, for passing between a job and the page. It is not a file format.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.hpp"

namespace chance::odds {

inline Error damaged_answer() { return refuse("The simulation's answer is damaged."); }

class AnswerWriter {
 public:
  template <class Number>
  void pass(Number number) {
    append(&number, sizeof number);
  }

  template <class Number>
  void pass(const std::vector<Number>& numbers) {
    pass(std::uint64_t{numbers.size()});
    append(numbers.data(), numbers.size() * sizeof(Number));
  }

  std::string bytes() && { return std::move(bytes_); }

 private:
  void append(const void* data, std::size_t size) {
    bytes_.append(static_cast<const char*>(data), size);
  }

  std::string bytes_;
};

class AnswerReader {
 public:
  explicit AnswerReader(std::string_view bytes) : rest_(bytes) {}

  template <class Number>
  void pass(Number& number) {
    take(&number, sizeof number);
  }

  template <class Number>
  void pass(std::vector<Number>& numbers) {
    std::uint64_t count = 0;
    pass(count);
    cut_short_ = cut_short_ || count > rest_.size() / sizeof(Number);
    numbers.resize(cut_short_ ? 0 : static_cast<std::size_t>(count));
    if (!numbers.empty()) take(numbers.data(), numbers.size() * sizeof(Number));
  }

  std::string_view rest() const { return rest_; }
  bool read_whole() const { return !cut_short_ && rest_.empty(); }

 private:
  void take(void* data, std::size_t size) {
    cut_short_ = cut_short_ || size > rest_.size();
    if (cut_short_) return;
    std::memcpy(data, rest_.data(), size);
    rest_.remove_prefix(size);
  }

  std::string_view rest_;
  bool cut_short_ = false;
};

}  // namespace chance::odds
