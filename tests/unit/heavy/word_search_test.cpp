// The bots of First to a Word, in every position that the real word list allows. The reference
// is a search of plain strings that shares no code with the dictionary's tree.
#include <doctest/doctest.h>

#include <map>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "games/word/strategy.hpp"
#include "support/playing.hpp"

namespace chance::word {
namespace {

struct Entry {
  bool common = false;
  bool withheld = false;
};

std::map<std::string, Entry> decode(std::string_view file) {
  std::istringstream in{std::string(file.substr(file.find('\n')))};
  std::map<std::string, Entry> words;
  std::string word;
  for (std::size_t shared = 0; in >> shared;) {
    word.resize(shared);
    while (std::isalpha(in.peek()) != 0) word += static_cast<char>(in.get());
    const bool withheld = in.peek() == '!';
    if (withheld) in.get();
    words[ascii_upper(word)] = {std::isupper(word.back()) != 0, withheld};
  }
  return words;
}

struct Reference {
  std::map<std::string, bool> mover_wins;  // for each string that play can reach
  std::set<std::string> before_common_word;
};

Reference search(const std::map<std::string, Entry>& words) {
  Reference reference;
  std::string first_word = "?";
  for (const auto& [word, entry] : words) {
    if (word.starts_with(first_word)) continue;
    first_word = word;
    for (std::size_t length = 0; length <= word.size(); ++length) {
      reference.mover_wins[word.substr(0, length)] = false;
      if (entry.common) reference.before_common_word.insert(word.substr(0, length));
    }
  }
  // In reverse order, a string comes after all that continue it.
  for (auto at = reference.mover_wins.rbegin(); !at->first.empty(); ++at) {
    if (!at->second) reference.mover_wins[at->first.substr(0, at->first.size() - 1)] = true;
  }
  return reference;
}

TEST_CASE("the perfect bot keeps every won position, and the easy one heads for common words") {
  const std::string_view file = embedded_file("words/words.txt");
  const auto words = decode(file);
  const Reference reference = search(words);
  const Dictionary dictionary = *Dictionary::parse(file);
  CHECK(dictionary.size() == std::ssize(words));

  SeedStream source = test::fixed_stream("word");
  int won_positions = 0;
  std::string mistakes;
  for (const auto& [letters, won] : reference.mover_wins) {
    if (dictionary.contains(letters) != words.contains(letters)) mistakes += " listed:" + letters;
    if (words.contains(letters)) continue;
    const State state{Judge::Dictionary, Phase::Letter, 0, letters};
    const auto perfect = letters + bot_move(state, dictionary, duel::perfect_bot, source).letter;
    const auto easy = letters + bot_move(state, dictionary, duel::easy_bot, source).letter;
    won_positions += won ? 1 : 0;
    if (won && reference.mover_wins.at(perfect)) mistakes += " perfect:" + perfect;
    if (reference.before_common_word.contains(letters) !=
        reference.before_common_word.contains(easy)) {
      mistakes += " easy:" + easy;
    }
  }
  CHECK(mistakes == "");
  CHECK(won_positions > 10'000);
}

// People who judge for themselves may play on past a word, so this covers every stem of one.
TEST_CASE("no line ends in a withheld word, and another word wins in the place of each") {
  const std::string_view file = embedded_file("words/words.txt");
  const auto words = decode(file);
  const Dictionary dictionary = *Dictionary::parse(file);

  int withheld = 0;
  std::string mistakes;
  for (const auto& [word, entry] : words) {
    if (!entry.withheld) continue;
    ++withheld;
    const auto instead = lines_from(word.substr(0, word.size() - 1), dictionary);
    if (instead.empty() || !instead.front().wins) mistakes += " needed:" + word;
    for (std::size_t length = 0; length < word.size(); ++length) {
      for (const Line& line : lines_from(word.substr(0, length), dictionary)) {
        if (words.at(line.word).withheld) mistakes += " offered:" + line.word;
      }
    }
  }
  CHECK(mistakes == "");
  CHECK(withheld > 0);
}

}  // namespace
}  // namespace chance::word
