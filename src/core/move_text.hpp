// The shape that every move has as text: a verb, then what it applies to.
#pragma once

#include <string>
#include <string_view>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {

struct MoveText {
  std::string verb;  // in lower case
  std::string_view argument;
};

// " Keep 6 6 " gives "keep" and "6 6".
inline MoveText split_move(std::string_view text) {
  text = trim(text);
  const std::string_view verb = text.substr(0, text.find_first_of(" \t"));
  return {ascii_lower(verb), trim(text.substr(verb.size()))};
}

// The refusal of text that is no move of a game. `examples` lists what moves look like.
inline Error unknown_move(std::string_view text, std::string_view examples) {
  return {tr("{text} is not a move. Moves look like: {examples}.", in_quotes(text), examples),
          Error::Kind::UnknownMove};
}

}  // namespace chance
