// Reading the word list, and walking its tree.
#include "games/word/dictionary.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/word/word.hpp"

namespace chance::word {
namespace {

// Removes and returns the characters at the front of `text` that lie in [first, last].
std::string_view take_run(std::string_view& text, char first, char last) {
  std::size_t length = 0;
  while (length < text.size() && text[length] >= first && text[length] <= last) ++length;
  const std::string_view run = text.substr(0, length);
  text.remove_prefix(length);
  return run;
}

void skip_space(std::string_view& text) { take_run(text, '\t', ' '); }

std::optional<int> take_number(std::string_view& text, int most) {
  skip_space(text);
  const std::string_view digits = take_run(text, '0', '9');
  if (digits.empty()) return std::nullopt;
  // Not parse_between(), whose 64-bit arithmetic would add half to the loading time.
  int number = 0;
  for (const char digit : digits) {
    if (number > most / 10) return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace

Result<Dictionary> Dictionary::parse(std::string_view file) {
  const Error damaged = refuse("The word list is damaged or incomplete.");
  if (take_run(file, 'a', 'z') != "words") return damaged;
  const auto count = take_number(file, static_cast<int>(file.size()));
  if (!count) return damaged;

  Dictionary list;
  list.nodes_.reserve(file.size());
  list.nodes_.emplace_back();
  std::vector<std::size_t> path = {0};  // from the root to the previous word
  for (; list.words_ < *count; ++list.words_) {
    const auto shared = take_number(file, static_cast<int>(path.size()) - 1);
    const std::string_view capitals = take_run(file, 'A', 'Z');
    const std::string_view rest = capitals.empty() ? take_run(file, 'a', 'z') : capitals;
    if (!shared || rest.empty()) return damaged;

    list.close(path, static_cast<std::size_t>(*shared) + 1);
    for (const char letter : rest) {
      path.push_back(list.nodes_.size());
      list.nodes_.push_back(
          {.letter = capitals.empty() ? static_cast<char>(letter - 'a' + 'A') : letter});
    }
    const std::size_t length = path.size() - 1;
    if (length < shortest_word || length > limits::word_letters) return damaged;
    list.nodes_.back().kind = capitals.empty() ? Kind::Word : Kind::CommonWord;
    if (!take_run(file, '!', '!').empty()) list.nodes_.back().kind = Kind::WithheldWord;
  }
  if (list.words_ == 0 || !trim(file).empty()) return damaged;
  list.close(path, 0);
  return list;
}

// Cuts the path down to `length`; the nodes that leave it get no more descendants.
void Dictionary::close(std::vector<std::size_t>& path, std::size_t length) {
  for (; path.size() > length; path.pop_back()) {
    nodes_[path.back()].end = static_cast<std::uint32_t>(nodes_.size());
  }
}

std::optional<Dictionary::Stem> Dictionary::find(std::string_view letters) const {
  Stem stem = Stem::Empty;
  for (const char letter : letters) {
    const std::vector<Stem> longer = extensions(stem);
    const auto found = std::find_if(longer.begin(), longer.end(),
                                    [&](Stem next) { return last_letter(next) == letter; });
    if (found == longer.end()) return std::nullopt;
    stem = *found;
  }
  return stem;
}

bool Dictionary::contains(std::string_view letters) const {
  const auto stem = find(letters);
  return stem && is_word(*stem);
}

std::vector<Dictionary::Stem> Dictionary::extensions(Stem stem) const {
  std::vector<Stem> longer;
  for (auto index = static_cast<std::uint32_t>(stem) + 1; index < node(stem).end;
       index = nodes_[index].end) {
    longer.push_back(Stem{index});
  }
  return longer;
}

}  // namespace chance::word
