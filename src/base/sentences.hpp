// Whole sentences, one after another.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace chance {

// Empty ones are left out.
inline std::string sentences(std::initializer_list<std::string_view> all,
                             std::string_view between = " ") {
  std::string text;
  for (const std::string_view sentence : all) {
    if (!text.empty() && !sentence.empty()) text += between;
    text += sentence;
  }
  return text;
}

}  // namespace chance
