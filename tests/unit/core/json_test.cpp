// JSON, text encodings and the shape of a record.
#include "formats/json.hpp"

#include <doctest/doctest.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/text_encoding.hpp"
#include "formats/json_fields.hpp"
#include "formats/json_split.hpp"
#include "formats/record_json.hpp"
#include "support/mentions.hpp"

namespace chance {
namespace {

using test::Mentions;
using namespace std::string_literals;

constexpr std::string_view sample =
    R"({"format": "game-of-chance", "version": 1, "game": "yahtzee", "options": {"rules": "forced"},
 "players": [{"name": "Player 1"}], "seed": null, "moves": ["dice 16616", "keep 666"]})";

std::string fault_of(std::string_view json) { return parse_json(json).error().message; }

// The refusal of the sample record with one member changed.
std::string fault_with(std::string_view name, std::string_view value) {
  Json json = *parse_json(sample);
  json[std::string(name)] = *parse_json(value);
  return record_from_json(json).error().message;
}

std::string bytes_of(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST_CASE("JSON is written in three styles that read back the same") {
  const Json json = {{"scores", {254, -9.1}}, {"verified", nullptr}, {"none", Json::array()}};
  CHECK(write_json(json) == R"({"scores":[254,-9.1],"verified":null,"none":[]})");
  CHECK(write_json(json, JsonStyle::OneLine) ==
        R"({"scores": [254, -9.1], "verified": null, "none": []})");
  CHECK(write_json(json, JsonStyle::Indented) ==
        "{\n  \"scores\": [\n    254,\n    -9.1\n  ],\n  \"verified\": null,\n  \"none\": []\n}");
  CHECK((*parse_json(write_json(json, JsonStyle::Indented)) == json));
}

TEST_CASE("Whatever is written is valid JSON that a terminal will not obey") {
  CHECK(write_json("\"\\\x1b[2J\xc2\x9b李\xff") == R"("\"\\\u001b[2J\u009b李�")");
  CHECK(write_json("\x7f\u00a0,\n", JsonStyle::OneLine) == "\"\\u007f\u00a0,\\n\"");
  CHECK(write_json(std::numeric_limits<double>::infinity()) == "null");
  CHECK(parse_json(write_json("a\0b"s))->get<std::string>() == "a\0b"s);
}

TEST_CASE("A value of another kind gives nothing") {
  CHECK(whole_number(3.0) == 3);
  CHECK_FALSE(whole_number("1"));
  CHECK_FALSE(whole_number(1.5));
  CHECK_FALSE(whole_number(1e300));
  CHECK(find_member(3, "a") == nullptr);
}

TEST_CASE("A fault in JSON is named, with its line") {
  CHECK(fault_of("{\n\"a\": 1,\n}") ==
        Mentions("Line 3 is not valid JSON at \"}\": unexpected '}'"));
  CHECK(fault_of("// mine\n{}") == Mentions("Line 1 is not valid JSON at \"// mine\""));
  CHECK(fault_of("{\n\"a\": [1, 2") == Mentions("line 2: it was cut short"));
  CHECK(fault_of(R"({"a": "unfinish)") == Mentions("cut short"));
  CHECK(fault_of(R"({"a": 1, "a": 2})") == Mentions("\"a\" is given twice"));
  CHECK(fault_of("[1e999]") == Mentions("too large"));
  CHECK(fault_of("{} {}") == Mentions("expected end of input"));
  CHECK(fault_of("{}\0{"s) == Mentions("zero byte"));
  CHECK(fault_of(" \n") == Mentions("empty"));
}

TEST_CASE("Each limit allows its value and names itself one past it") {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
  };
  CHECK(parse_json(nested(16)));
  CHECK(fault_of(nested(17)) == Mentions("at most 16 levels"));
  CHECK(fault_of(nested(1'000'000)) == Mentions("at most 16 levels"));

  CHECK(parse_json(R"({"moves": [1, 2]})", {.list_items = 2}));
  CHECK(parse_json(R"({"moves": [1, 2, 3]})", {.list_items = 2}).error().message ==
        "\"moves\" may hold at most 2 entries.");
  CHECK(read_record(std::string(limits::record_bytes + 1, ' ')).error().message ==
        "A record may be at most 4 MB long.");
}

TEST_CASE("UTF-16 in either order, with or without a mark, reads as UTF-8 does") {
  for (const bool big_endian : {false, true}) {
    CHECK(*decode_text(bytes_of(u"{Zoë 李 🎲}", big_endian)) == "{Zoë 李 🎲}");
    CHECK(*decode_text(bytes_of(u"\uFEFF{Zoë 李 🎲}", big_endian)) == "{Zoë 李 🎲}");
    CHECK_FALSE(decode_text(bytes_of(u"{\xD83C}", big_endian)));
    CHECK(decode_text(bytes_of(u"{\n\xD83C\n\n", big_endian)).error().message ==
          "Line 2 is not UTF-16 text. Save the file as UTF-8.");
    CHECK_FALSE(decode_text(bytes_of(u"{\xD83C", big_endian)));
    CHECK_FALSE(decode_text(bytes_of(u"{\xDFB2", big_endian)));
    CHECK_FALSE(decode_text(bytes_of(u"{}", big_endian) + "x"));
  }
  CHECK(*decode_text("\xEF\xBB\xBF{}") == "{}");
  CHECK(decode_text("{\n\"Zo\xEB\"}").error().message ==
        "Line 2 is not UTF-8 text. Save the file as UTF-8.");
}

TEST_CASE("A list is split at its own commas only") {
  const SplitJson split = split_json(
      R"({"a": {"games": [0]}, "b": "games", "games": [{"x": "],\"["}, [1, 2]], "z": 1})", "games",
      9);
  CHECK(split.rest == R"({"a": {"games": [0]}, "b": "games", "games": [], "z": 1})");
  CHECK(split.items == std::vector<std::string_view>{R"({"x": "],\"["})", " [1, 2]"});
  CHECK(split_json(R"({"games": [ ]})", "games", 9).items.empty());
  CHECK(split_json(R"({"games": [1,]})", "games", 9).items.size() == 2);
  CHECK(split_json(R"({"games": [1, 2, 3, 4]})", "games", 2).items.size() == 3);
  CHECK_FALSE(parse_json(split_json(R"({"games": [1, "2)", "games", 9).rest));
}

TEST_CASE("A record keeps every field") {
  const Record record{.game = "yahtzee",
                      .options = {{"rules", "free"}},
                      .players = {{"<b>%s\t\"Мария\""}, {"Bot", "expert"}},
                      .seed = *Seed::parse("demo"),
                      .moves = {"dice 16616"},
                      .id = "an-id",
                      .started = 1,
                      .ended = 4'000'000'000,
                      .assisted = true,
                      .seed_supplied = true,
                      .daily = true,
                      .challenge = Challenge{"李雷", 254}};
  CHECK(*read_record(write_record(record)) == record);
  CHECK(*read_record(sample) ==
        Record{"yahtzee", {{"rules", "forced"}}, {{"Player 1"}}, {}, {"dice 16616", "keep 666"}});
}

TEST_CASE("A record of the wrong shape is refused with the cause") {
  CHECK(fault_with("version", "2") == Mentions("version 2 of its format, from a newer release"));
  CHECK(fault_with("version", "\"1\"") == Mentions("\"version\" must be a number, not text"));
  CHECK(fault_with("version", "1.5") == Mentions("whole number"));
  CHECK(fault_with("format", "\"pgn\"") == Mentions("has the format \"pgn\""));
  CHECK(fault_with("moves", "null") == Mentions("has no \"moves\""));
  CHECK(fault_with("moves", R"(["keep 1", 7])") == Mentions("Entry 2 of \"moves\" must be text"));
  CHECK(fault_with("players", R"([{"name": 3}])") == Mentions("Player 1's \"name\" must be text"));
  CHECK(fault_with("players", concat(R"([{"name": ")", std::string(41, 'x'), "\"}]")) ==
        Mentions("at most 40 characters"));
  CHECK(fault_with("seed", "\"a b\"") == Mentions("A seed may hold only"));
  CHECK(fault_with("seed", "12") == Mentions("\"seed\" must be text"));
  CHECK(fault_with("id", "\"../x\"") == Mentions("An id is"));
  CHECK(fault_with("options", "[]") == Mentions("must be an object, not a list"));
  CHECK(read_record("[]").error().message == "The record must be a JSON object, not a list.");
  CHECK(fault_with("a_member_of_a_later_release", "{}") == "");
}

}  // namespace
}  // namespace chance
