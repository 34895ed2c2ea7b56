// Any dice, as a value: terms and whole numbers that are added up, such as 4d6kh3+2.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chance::dice {

inline constexpr int most_dice = 100;  // in all the terms together
inline constexpr int least_sides = 2;
inline constexpr int most_sides = 100;
inline constexpr int most_explosions = 20;  // of one die
inline constexpr int largest_number = 1'000'000;
inline constexpr std::size_t most_characters = 200;

struct Term {
  enum class Rule : std::uint8_t {
    Sum,          // 3d6
    KeepHighest,  // 4d6kh3
    KeepLowest,   // 2d20kl1
    DropHighest,  // 3d6dh1
    DropLowest,   // 4d6dl1
    Explode,      // 3d6!: a die that shows its highest face is thrown again, and added
    Count,        // 8d10>=7: how many dice show at least that
    Number,       // 5: no dice
  };

  int count = 0;
  int sides = 0;
  Rule rule = Rule::Sum;
  int number = 0;  // the one after the rule's sign, or the one that stands alone
  bool subtracted = false;

  // How many of its dice make up its value.
  constexpr int kept() const {
    if (rule == Rule::KeepHighest || rule == Rule::KeepLowest) return number;
    return rule == Rule::DropHighest || rule == Rule::DropLowest ? count - number : count;
  }
  constexpr bool keeps_lowest() const {
    return rule == Rule::KeepLowest || rule == Rule::DropHighest;
  }
  // A coin is a die of two sides, of which 2 is heads. Its term counts the heads: 3d2>=2.
  constexpr bool is_coins() const { return sides == 2 && rule == Rule::Count && number == 2; }

  bool operator==(const Term&) const = default;
};

constexpr Term coins(int count) { return {count, 2, Term::Rule::Count, 2}; }

// Whoever makes one without notation.hpp must keep to the limits above.
struct Expression {
  std::vector<Term> terms;

  // How many dice are thrown, before any explodes. It may be none.
  int count() const;
  // Whether its total is a number of heads.
  bool is_coins() const { return terms.size() == 1 && terms[0].is_coins() && !terms[0].subtracted; }
  // In ASCII and without spaces: "d20", "4d6kh3+2". Reading it gives the same expression.
  std::string text() const;

  bool operator==(const Expression&) const = default;
};

// What a player calls the expression with this text: "2d6", but "3 coins".
std::string set_name(std::string_view text);

// The dice that are not thrown, by their place from the left: the value that each keeps, or 0 for
// one that is thrown. The list may end early. An exploded die's value is the sum of its faces.
using Held = std::vector<int>;

inline int held_value(const Held& held, std::size_t place) {
  return place < held.size() ? held[place] : 0;
}

}  // namespace chance::dice
