// A search of the dictionary's tree. Play stops at the first word, which leaves few enough stems to
// search afresh for every question.
#include "games/word/strategy.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace chance::word {
namespace {

using Stem = Dictionary::Stem;

// Where a bot or a hint may go from here. The list withholds a word only if another wins in its
// place, so passing over these changes no result.
std::vector<Stem> choices(Stem stem, const Dictionary& dictionary) {
  std::vector<Stem> longer = dictionary.extensions(stem);
  std::erase_if(longer, [&](Stem next) { return dictionary.is_withheld(next); });
  return longer;
}

bool better(const Line& left, const Line& right) {
  if (left.wins != right.wins) return left.wins;
  if (left.common != right.common) return left.common;
  return left.wins ? left.word.size() < right.word.size() : left.word.size() > right.word.size();
}

// The line of the player who has just made `stem`. Its word starts at their letter.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest word
Line line_of(Stem stem, const Dictionary& dictionary) {
  const char letter = dictionary.last_letter(stem);
  if (dictionary.is_word(stem)) return {letter, true, dictionary.is_common_word(stem), {letter}};

  Line reply;
  for (const Stem next : choices(stem, dictionary)) {
    Line line = line_of(next, dictionary);
    if (reply.word.empty() || better(line, reply)) reply = std::move(line);
  }
  return {letter, !reply.wins, reply.common, letter + reply.word};
}

// Whether a common word can be reached from here without another word ending the game first.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest word
bool leads_to_common_word(Stem stem, const Dictionary& dictionary) {
  if (dictionary.is_word(stem)) return dictionary.is_common_word(stem);
  bool found = false;
  for (const Stem next : choices(stem, dictionary)) {
    found = found || leads_to_common_word(next, dictionary);
  }
  return found;
}

// The easy bot finishes a common word if it can, else heads for one, and looks no further.
std::string easy_letters(Stem stem, const Dictionary& dictionary) {
  std::string finishing;
  std::string heading;
  std::string possible;
  for (const Stem next : choices(stem, dictionary)) {
    const char letter = dictionary.last_letter(next);
    if (dictionary.is_common_word(next)) finishing += letter;
    if (leads_to_common_word(next, dictionary)) heading += letter;
    possible += letter;
  }
  if (!finishing.empty()) return finishing;
  return heading.empty() ? possible : heading;
}

// The letters that are as good as the best in result and in commonness, so that games vary.
std::string perfect_letters(std::string_view letters, const Dictionary& dictionary) {
  const std::vector<Line> lines = lines_from(letters, dictionary);
  const auto finishes = [&](const Line& line) { return line.word.size() == letters.size() + 1; };
  std::string best;
  for (const Line& line : lines) {
    const Line& first = lines.front();
    if (line.wins == first.wins && line.common == first.common &&
        finishes(line) == finishes(first)) {
      best += line.letter;
    }
  }
  return best;
}

}  // namespace

Status check_letter(const State& state, const Dictionary& dictionary, char letter) {
  if (state.judge == Judge::Players || dictionary.find(state.letters + letter)) return {};
  // A record from another word list may be past saving; the referee will call it a draw.
  const auto stem = dictionary.find(state.letters);
  if (!stem || dictionary.extensions(*stem).empty()) return {};
  return refuse("No listed word begins with {letters}. Try another letter.",
                state.letters + letter);
}

Move referee_move(const State& state, const Dictionary& dictionary) {
  const auto stem = dictionary.find(state.letters);
  return stem ? Move::verdict(dictionary.is_word(*stem)) : Move::draw();
}

std::vector<Line> lines_from(std::string_view letters, const Dictionary& dictionary) {
  std::vector<Line> lines;
  const auto stem = dictionary.find(letters);
  if (!stem) return lines;
  for (const Stem next : choices(*stem, dictionary)) {
    Line line = line_of(next, dictionary);
    line.word.insert(0, letters);
    lines.insert(std::upper_bound(lines.begin(), lines.end(), line, better), line);
  }
  return lines;
}

std::string hint(std::string_view letters, std::span<const Line> lines) {
  if (lines.empty()) return tr("No listed word goes on from {letters}.", letters);
  const Line& best = lines.front();
  if (!best.wins) {
    return tr("No letter forces a win. Try {letter}, and hope for a slip.", best.letter);
  }
  if (best.word.size() == letters.size() + 1) {
    return tr("Play {letter} to make {word}.", best.letter, best.word);
  }
  return tr("Play {letter} to force a win, as with {word}.", best.letter, best.word);
}

Move bot_move(const State& state, const Dictionary& dictionary, std::string_view level,
              ByteSource& source) {
  std::string letters;
  if (const auto stem = dictionary.find(state.letters)) {
    letters = level == duel::perfect_bot ? perfect_letters(state.letters, dictionary)
                                         : easy_letters(*stem, dictionary);
  }
  if (letters.empty()) return Word::legal_moves(state).back();  // a draw, or a letter to get one
  const int choice = source.below(static_cast<int>(letters.size()));
  return Move::add(letters[static_cast<std::size_t>(choice)]);
}

std::optional<std::string> first_word(std::string_view letters, const Dictionary& dictionary) {
  for (std::size_t length = shortest_word; length <= letters.size(); ++length) {
    const std::string_view start = letters.substr(0, length);
    if (dictionary.contains(start)) return std::string(start);
  }
  return std::nullopt;
}

std::optional<MissedWin> last_missed_win(const State& state, const Dictionary& dictionary) {
  if (!state.winner() || first_word(state.letters, dictionary) != state.letters)
    return std::nullopt;
  for (std::size_t index = state.letters.size(); index-- > 0;) {
    if (state.winner() == state.author(index)) continue;
    const std::vector<Line> lines = lines_from(state.letters.substr(0, index), dictionary);
    const bool kept_the_win = std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
      return line.wins && line.letter == state.letters[index];
    });
    if (!lines.empty() && lines.front().wins && !kept_the_win)
      return MissedWin{index, lines.front()};
  }
  return std::nullopt;
}

}  // namespace chance::word
