// The word list, as a tree of letters.
//
// Its file, which tools/make-word-list.mjs writes, is "words COUNT" and then the words in order.
// Each is written as the number of letters it shares with the one before, then the rest, in
// capitals if the word is common: "0CAT3kin3S" is cat, catkin and cats. A "!" follows a word
// that is withheld. That is the tree in depth-first order, so loading is one pass with no sorting
// or searching.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace chance::word {

class Dictionary {
 public:
  // A string of letters that at least one word begins with.
  enum class Stem : std::uint32_t { Empty };

  static Result<Dictionary> parse(std::string_view file);

  int size() const { return words_; }

  // The stem of these capitals; nothing if no word begins with them.
  std::optional<Stem> find(std::string_view letters) const;
  bool contains(std::string_view letters) const;

  // The stems that are one letter longer, in alphabetical order.
  std::vector<Stem> extensions(Stem stem) const;
  char last_letter(Stem stem) const { return node(stem).letter; }
  bool is_word(Stem stem) const { return node(stem).kind != Kind::Fragment; }
  bool is_common_word(Stem stem) const { return node(stem).kind == Kind::CommonWord; }
  // A word that is also a slur: it counts if a person plays it, but is never to be offered.
  bool is_withheld(Stem stem) const { return node(stem).kind == Kind::WithheldWord; }

 private:
  enum class Kind : std::uint8_t { Fragment, Word, CommonWord, WithheldWord };

  // A node's descendants follow it directly.
  struct Node {
    std::uint32_t end = 0;  // the index after its last descendant
    char letter = 0;
    Kind kind = Kind::Fragment;
  };

  Dictionary() = default;
  const Node& node(Stem stem) const { return nodes_[static_cast<std::size_t>(stem)]; }
  void close(std::vector<std::size_t>& path, std::size_t length);

  std::vector<Node> nodes_;
  int words_ = 0;
};

}  // namespace chance::word
