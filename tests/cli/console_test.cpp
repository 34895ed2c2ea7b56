// `chance console`. The transcripts are the assignment's sample, with what is typed in «quotes».
#include <doctest/doctest.h>

#include "cli/running.hpp"
#include "support/playing.hpp"

namespace chance::test {
namespace {

// With this seed the first game's luck is the sample's, and its first flip is a 1.
constexpr const char* sample_seed = "a";

struct Transcript {
  std::vector<std::string> typed;
  std::string printed;

  std::string input(std::string_view line_end = "\n") const {
    return concat(join(typed, line_end), line_end);
  }
};

Transcript sample(std::string_view game) {
  constexpr std::string_view open = "«";
  constexpr std::string_view close = "»";
  Transcript transcript;
  const std::string text = file_text(concat("tests/cli/transcripts/sample-", game, ".txt"));
  for (const std::string_view line : split(text, "\n")) {
    const std::string_view printed = line.substr(0, line.find(open));
    transcript.printed += concat(printed, '\n');
    if (printed == line) continue;
    const std::string_view typed = line.substr(printed.size() + open.size());
    transcript.typed.emplace_back(typed.substr(0, typed.size() - close.size()));
  }
  REQUIRE_FALSE(transcript.typed.empty());
  return transcript;
}

// What is printed, without its blank lines.
std::string console(const std::string& input, const char* seed = sample_seed) {
  const Outcome outcome = run_chance({"console", "--seed", seed}, input);
  CHECK(outcome.status == 0);
  CHECK(outcome.err == "");
  std::string text;
  for (const std::string_view line : split(outcome.out, "\n")) text += concat(line, '\n');
  return text;
}

TEST_CASE("the console prints the sample's three runs line for line") {
  const std::string goodbye = "We will now exit the Game of Chance.\nThank you for playing!\n";
  CHECK(console(sample("21").input()) == sample("21").printed);
  // The other two runs are cut short in the sample.
  CHECK(console(sample("word").input()) == sample("word").printed + goodbye);
  const Transcript lottery = sample("lottery");
  const std::size_t menu_start = lottery.printed.find("~=[Menu]=~");
  const std::string menu =
      lottery.printed.substr(menu_start, lottery.printed.find("######") - menu_start);
  CHECK(console(lottery.input()) == lottery.printed + menu);
}

TEST_CASE("the lottery can be won, and the Kth game has the seed SEED.K") {
  CHECK(contains(console("1\nGabe\n1\n"), "appears? \nCongratulations Gabe, you win!\n~=[Menu]=~"));
  // The first 1 of seed c.2 is its sixth flip.
  CHECK(contains(console("1\nA\n6\n1\nB\n6\n", "c"), "Congratulations B,"));
  CHECK_FALSE(contains(console("1\nA\n6\n", "c"), "Congratulations"));
}

TEST_CASE("the console takes what people really type") {
  const Transcript word = sample("word");
  const std::string expected = console(word.input());
  CHECK(console(word.input("\r\n")) == expected);
  CHECK(console(word.input("\r")) == expected);
  CHECK(console(" " + join(word.typed, " \t\n  ")) == expected);
  CHECK(console("\xEF\xBB\xBF" + word.input()) == expected);
  for (const char* yes : {"Y", "y", "YES", "Yes"}) {
    CHECK(console(concat("2\n", word.typed[1], '\n', word.typed[2], "\nn\ni\np\n", yes, "\n4")) ==
          expected);
  }
  CHECK(contains(console("2\nA\nB\nn\ni\nn\nn\ne\ny\n"), "Congratulations B, you win!"));
  CHECK(console(std::string("\xFF\xFE"
                            "4\0\r\0\n\0",
                            8)) == console("4\n"));
}

// The unusable answer must add exactly a line that says why, and the prompt again.
void check_asks_again(Transcript game, std::size_t answer, const std::string& unusable,
                      std::string_view reason) {
  CAPTURE(unusable.substr(0, 40));
  const std::string clean = console(game.input());
  game.typed.insert(game.typed.begin() + static_cast<std::ptrdiff_t>(answer), unusable);
  std::string printed = console(game.input());

  const std::size_t start = printed.rfind('\n', printed.find(reason)) + 1;
  REQUIRE(contains(printed, reason));
  const std::size_t prompt = printed.find('\n', start) + 1;
  const std::size_t prompt_size = printed.find(" \n", prompt) + 2 - prompt;
  CHECK(printed.substr(prompt, prompt_size) == printed.substr(start - prompt_size, prompt_size));
  CHECK(printed.erase(start, prompt + prompt_size - start) == clean);
}

TEST_CASE("every prompt explains unusable input in one line and asks again") {
  const Transcript lottery = sample("lottery");
  const Transcript word = sample("word");
  const Transcript counting = sample("21");
  for (const char* text :
       {"", "three", "0", "-1", "2.5", "1 2", "123456789012345678901234567890"}) {
    check_asks_again(lottery, 0, text, "Choose a number from 1 to 4");
    check_asks_again(lottery, 2, text, "from 1 to 1,000,000");
    check_asks_again(counting, 3, text, "You can add 1, 2 or 3");
    check_asks_again(word, 3, text, "one letter from A to Z");
    check_asks_again(word, 6, text, "Answer yes or no");
  }
  check_asks_again(lottery, 0, "5", "Choose a number from 1 to 4");
  check_asks_again(lottery, 1, "  ", "A name cannot be empty");
  check_asks_again(lottery, 1, std::string(41, 'x'), "at most 40 characters");
  check_asks_again(lottery, 1, "Zo\xEB", "UTF-8");
  check_asks_again(lottery, 2, "1000001", "from 1 to 1,000,000");
  check_asks_again(lottery, 2, std::string(9000, '1'), "at most 4,096 bytes");
  check_asks_again(counting, 3, "4", "You can add 1, 2 or 3");
  check_asks_again(counting, 12, "2", "may not go past 21");
  check_asks_again(word, 4, "ab", "one letter from A to Z");
}

TEST_CASE("the end of input at any prompt ends the console cleanly") {
  for (const char* game : {"lottery", "word", "21"}) {
    const Transcript transcript = sample(game);
    const std::string whole = console(transcript.input());
    std::string input;
    for (const std::string& line : transcript.typed) {
      const std::string printed = console(input);
      CHECK(whole.starts_with(printed));
      CHECK(printed.ends_with(" \n"));
      input += line + '\n';
    }
  }
}

TEST_CASE("quit at either prompt of First to a Word is a draw") {
  CHECK(contains(console("2\nA\nB\nq\nQUIT\n"), "The game is a draw.\n~=[Menu]=~"));
  CHECK(contains(console("2\nA\nB\nq\nx\nz\nquit\n"), "no) \nThe game is a draw.\n~=[Menu]=~"));
}

TEST_CASE("a name is only ever text") {
  CHECK(contains(console("1\n李雷 %s <b>🎲\n1\n"), "Congratulations 李雷 %s <b>🎲, you win!"));
  CHECK(contains(console("1\n\x1B[2JEve\n1\n"), "Congratulations \uFFFD[2JEve, you win!"));
  CHECK_FALSE(contains(console("\x1B[2J\n"), "\x1B"));
}

}  // namespace
}  // namespace chance::test
