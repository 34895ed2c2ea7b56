// Formatting, parsing and UTF-8.
#include "base/text.hpp"

#include <doctest/doctest.h>

#include "base/locale.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

TEST_CASE("numbers are written for people") {
  CHECK(concat("Die ", 1, ':', std::string(" "), std::uint8_t{4}) == "Die 1: 4");
  CHECK(fixed(3.858, 1) == "3.9");
  CHECK(fixed(-0.04, 1) == "0.0");
  CHECK(fixed(-0.06, 1) == "-0.1");
  CHECK(percent(4920.0 / 7776) == "63%");
  CHECK(percent(300.0 / 7776) == "3.9%");
  CHECK(percent(6.0 / 7776) == "0.077%");
  CHECK(percent(0) == "0%");
  CHECK(percent(1) == "100%");
  CHECK(grouped(999) == "999");
  CHECK(grouped(-100) == "-100");
  CHECK(grouped(-1'234'567) == "-1,234,567");
  CHECK(with_minus_sign("-3.9") == "−3.9");
  CHECK(with_minus_sign("+3.9") == "+3.9");
}

TEST_CASE("a whole number is all digits, and fits") {
  CHECK(parse_integer("-12") == -12);
  for (const char* text : {"", "-", "2.5", "1e3", " 1", "0x1", "123456789012345678901234567890"}) {
    CHECK_FALSE(parse_integer(text));
  }
  CHECK(parse_between("6", 1, 6) == 6);
  CHECK_FALSE(parse_between("7", 1, 6));
  CHECK_FALSE(parse_between("4294967297", 1, 6));
}

TEST_CASE("a result that holds nothing is not a refusal") {
  const Result<std::optional<int>> nothing = std::nullopt;
  REQUIRE(nothing);
  CHECK_FALSE(*nothing);
}

TEST_CASE("splitting leaves out empty parts") {
  CHECK(split(" a,, b ", " ,") == std::vector<std::string_view>{"a", "b"});
  CHECK(split("").empty());
  CHECK(trim("\t a b\r\n") == "a b");
}

TEST_CASE("trimming takes invisible characters from the ends, and leaves a name whole") {
  for (const std::string space : {"\u00A0", "\u200B", "\u200D", "\u2060", "\u2800", "\u3000",
                                  "\u3164", "\uFE0F", "\uFEFF", "\uFFA0", "\U000E0020"}) {
    CHECK(trim(concat(space, ' ', space)).empty());
    CHECK(trim(concat(space, "Zo", space, "ë ", space)) == concat("Zo", space, "ë"));
  }
  CHECK(trim("李\u3000\u200B") == "李");
  const auto heart = "\u2764\uFE0F";
  const auto welsh_flag = "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F";
  for (const char* name : {heart, welsh_flag, "Zo\xEB", "\xA0", "\x1B"}) {
    CHECK(trim(concat(name, "\u00A0")) == name);
  }
}

TEST_CASE("taking fields one by one keeps the empty ones") {
  std::string_view text = "a==b";
  CHECK(take_until(text, '=') == "a");
  CHECK(take_until(text, '=').empty());
  CHECK(take_until(text, '=') == "b");
  CHECK(text.empty());
}

TEST_CASE("characters of every length survive encoding") {
  for (const char32_t character :
       {U'\x7F', U'\x80', U'\u07FF', U'\u0800', U'\uFFFF', U'\U00010000', U'\U0010FFFF'}) {
    std::string text;
    append_character(text, character);
    std::string_view rest = text;
    CHECK(take_character(rest) == character);
    CHECK(rest.empty());
  }
  CHECK(count_characters("Zoë 李雷🎲") == 7);
  CHECK(first_characters("李雷🎲", 2) == "李雷");
}

TEST_CASE("bytes that are not UTF-8 are known as such") {
  const auto overlong = "\xC0\xAF";
  const auto surrogate = "\xED\xA0\x80";
  const auto too_large = "\xF4\x90\x80\x80";
  for (const char* bytes : {"\x80", "\xE6\x9D", "\xFF", overlong, surrogate, too_large}) {
    CHECK_FALSE(is_valid_utf8(bytes));
  }
}

TEST_CASE("quoted text cannot command a terminal or flood it") {
  CHECK(in_quotes("a\x1B[2J\xC2\x9B\xFF") == "\"a\uFFFD[2J\uFFFD\uFFFD\"");
  CHECK(in_quotes(std::string(41, 'x')) == '"' + std::string(40, 'x') + "…\"");
}

}  // namespace
}  // namespace chance
