// A short text that is put together while compiling, for tables of constants.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace chance {

class Joined {
 public:
  consteval Joined(std::string_view first, std::string_view second)
      : size_(first.size() + second.size()) {
    std::ranges::copy(second, std::ranges::copy(first, text_.begin()).out);
  }

  constexpr std::string_view text() const { return {text_.data(), size_}; }

 private:
  std::array<char, 24> text_{};
  std::size_t size_;
};

}  // namespace chance
