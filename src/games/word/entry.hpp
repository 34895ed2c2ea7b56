// First to a Word in the registry.
#pragma once

#include "games/word/dictionary.hpp"
#include "games/word/word.hpp"
#include "play/game_entry.hpp"

namespace chance::word {

const GameEntry& entry();

inline Resource word_list() { return {Resource::Origin::File, "words/words.txt"}; }

// Null until the word list has come.
inline const Dictionary* load_dictionary(Resources& resources) {
  return resources.get<Dictionary>(word_list(), Dictionary::parse);
}

}  // namespace chance::word
