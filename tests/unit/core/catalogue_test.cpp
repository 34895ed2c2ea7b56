// Reading a compiled catalogue, whole or damaged.
#include "base/catalogue.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>

#include "base/memo.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "embedded_files.hpp"

namespace chance {
namespace {

using namespace std::string_literals;

std::string mo_file(const std::map<std::string, std::string>& entries) {
  std::string file = "\xDE\x12\x04\x95";
  const auto add_number = [&](std::size_t number) {
    for (int byte = 0; byte < 4; ++byte, number /= 256) file += static_cast<char>(number % 256);
  };
  constexpr std::size_t header_size = 20;
  const std::size_t table_size = 8 * entries.size();
  for (const std::size_t number :
       {std::size_t{0}, entries.size(), header_size, header_size + table_size}) {
    add_number(number);
  }
  std::string texts;
  for (const bool english : {true, false}) {
    for (const auto& [key, forms] : entries) {
      add_number((english ? key : forms).size());
      add_number(header_size + 2 * table_size + texts.size());
      texts += (english ? key : forms) + '\0';
    }
  }
  return file + texts;
}

std::map<std::string, std::string> polish_entries() {
  return {{"", "Language: pl\nX-Plural-Categories: one=0 few=1 many=2\n"},
          {"Roll", "Rzut"},
          {"verb\4Roll", "Rzuć"},
          {"{name} beat {rival}.", "{rival} przegrywa z {name}."},
          {"{count} card\0{count} cards"s, "karta\0{count} karty\0{count} kart"s}};
}

// Spoken for as long as it lives.
struct SpokenPolish {
  explicit SpokenPolish(std::string file = mo_file(polish_entries()))
      : language{"pl", read_catalogue(std::move(file))} {
    speak(&language);
  }
  SpokenPolish(const SpokenPolish&) = delete;
  SpokenPolish& operator=(const SpokenPolish&) = delete;
  ~SpokenPolish() { speak(nullptr); }

  Language language;
};

TEST_CASE("a message is translated by its English and its context, or else stays English") {
  const SpokenPolish polish;
  CHECK(tr("Roll") == "Rzut"s);
  CHECK(tr_in("verb", "Roll") == "Rzuć"s);
  CHECK(tr_in("bread", "Roll") == "Roll"s);
  CHECK(tr("Hold") == "Hold"s);
  CHECK(Message().text().empty());
  CHECK(tr("{name} beat {rival}.", "Ann", "Bo") == "Bo przegrywa z Ann.");
  CHECK(english("Roll") == "Roll");
}

TEST_CASE("the header gives each plural category its form, and an unknown one the last") {
  const auto catalogue = read_catalogue(mo_file(polish_entries()));
  const auto form = [&](std::string_view category) -> std::string {
    return catalogue->find_plural("{count} card", "{count} cards", category);
  };
  CHECK(form("one") == "karta");
  CHECK(form("few") == "{count} karty");
  CHECK(form("many") == "{count} kart");
  CHECK(form("other") == "{count} kart");
}

TEST_CASE("a Memo does not outlive the language") {
  const Memo<std::string, int> memo;
  const auto roll = [&] { return memo.of(1, [] { return tr("Roll"); }); };
  CHECK(roll() == "Roll");
  const SpokenPolish polish;
  CHECK(roll() == "Rzut");
}

TEST_CASE("a catalogue that is cut short, or has a hole that its English lacks, is damaged") {
  const std::string whole = mo_file(polish_entries());
  for (std::size_t length = 0; length < whole.size(); ++length) {
    CHECK_FALSE(read_catalogue(whole.substr(0, length)));
  }
  for (const char* wrong : {"{dice}", "Rzut {", "Rzu\xC4"}) {
    auto entries = polish_entries();
    entries["Roll"] = wrong;
    CHECK_FALSE(read_catalogue(mo_file(entries)));
  }
}

TEST_CASE("whatever is done to a catalogue's bytes, messages are text with their holes filled") {
  const std::string whole = mo_file(polish_entries());
  std::minstd_rand random(22);  // NOLINT(bugprone-random-generator-seed): so that it repeats
  for (int round = 0; round < 2000; ++round) {
    std::string file = whole;
    for (int hits = 0; hits <= round % 3; ++hits)
      file[random() % file.size()] = static_cast<char>(random());
    const SpokenPolish polish(file);
    for (const std::string& text : {std::string(tr("Roll")), tr("{name} beat {rival}.", "A", "B"),
                                    tr_n("{count} card", "{count} cards", round % 4)}) {
      CHECK((is_valid_utf8(text) && text.find('{') == text.npos));
    }
  }
}

TEST_CASE("every catalogue that is built can be read") {
  const std::vector<std::string_view> lines = split(embedded_file("languages/list.txt"), "\n");
  CHECK(std::ranges::count(lines, "de Deutsch") == 1);
  for (std::string_view line : lines) {
    CHECK(read_catalogue(
        std::string(embedded_file(concat("languages/", take_until(line, ' '), ".mo")))));
  }
}

}  // namespace
}  // namespace chance
