// Everything in First to a Word that needs the dictionary: the referee, bots, hints and the review.
// The rules never consult it, so that a record outlives any change to the word list.
// Nothing here plays, names or heads for a word that the list withholds.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/word/dictionary.hpp"
#include "games/word/word.hpp"

namespace chance::word {

// When the dictionary judges, refuses a letter that begins no word. Ask before making the move.
Status check_letter(const State& state, const Dictionary& dictionary, char letter);

// The dictionary's verdict on the letters so far; a draw if no word begins with them.
Move referee_move(const State& state, const Dictionary& dictionary);

// A letter, and where it leads if both then play their best.
struct Line {
  char letter = 'A';
  bool wins = false;  // for the player of that letter
  bool common = false;
  std::string word;
};

// A line for each letter that continues `letters` towards a word, best first. Among wins, common
// words come first and then short ones; among losses, long ones, which leave most room for a slip.
std::vector<Line> lines_from(std::string_view letters, const Dictionary& dictionary);

// Advice for the player who is to add a letter, as a sentence, from lines_from(letters).
std::string hint(std::string_view letters, std::span<const Line> lines);

// The move of a bot of one of duel::bots, on a Player turn.
Move bot_move(const State& state, const Dictionary& dictionary, std::string_view level,
              ByteSource& source);

// The shortest listed word that `letters` begin with: where the dictionary ends a game.
std::optional<std::string> first_word(std::string_view letters, const Dictionary& dictionary);

// A turn on which a player could have forced a win, and played something else.
struct MissedWin {
  std::size_t index = 0;  // of the letter that was played instead
  Line line;
};

// The last win that the loser missed: where the game was decided. Nothing after a draw, or if the
// players overruled the dictionary, which then cannot say what would have won.
std::optional<MissedWin> last_missed_win(const State& state, const Dictionary& dictionary);

}  // namespace chance::word
