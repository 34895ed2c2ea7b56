// CHECK(message == Mentions("cut short")) passes if the message holds those words, and shows both
// if it does not.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

namespace chance::test {

struct Mentions {
  explicit Mentions(std::string_view text) : words(text) {}

  std::string words;

  friend bool operator==(std::string_view text, const Mentions& wanted) {
    return text.find(wanted.words) != std::string_view::npos;
  }
};

}  // namespace chance::test

template <>
struct doctest::StringMaker<chance::test::Mentions> {
  static String convert(const chance::test::Mentions& wanted) {
    return ("anything with " + wanted.words).c_str();
  }
};
