// Recomputing draws, here and in a shell.
#include "play/fairness.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"

namespace chance {
namespace {

std::string outcome_of(std::string_view move) { return std::string(split_move(move).argument); }

// Prints the first blocks of a stream, a decimal byte to a line. A seed and a label hold nothing
// that a shell would interpret.
std::string stream_command(const Seed& seed, std::string_view label, std::string_view blocks) {
  return english(
      "for i in {blocks}; do printf %s {seed}:{label}:$i | sha256sum; done | cut -c-64 | fold -w2 "
      "| while read b; do echo $((0x$b)); done",
      blocks, seed.text(), label);
}

std::string numbers_program(const Luck& luck) {
  return concat("$1 < ", 256 - 256 % luck.sides, " && n++ < ", luck.count,
                " { printf \"%d\", $1 % ", luck.sides,
                luck.lowest == 0 ? "" : concat(" + ", luck.lowest), " } END { print \"\" }");
}

std::string shuffle_program(const Luck& luck) {
  return concat(
      "BEGIN { m = split(\"", luck.shuffled, "\", c); n = 2 }",
      " n <= m && $1 < 256 - 256 % n { j = $1 % n + 1; t = c[n]; c[n] = c[j]; c[j] = t; n++ }",
      R"( END { for (k = 1; k < m; k++) printf "%s ", c[k]; print c[m] })");
}

// A die that explodes joins the end of the list.
std::string dice_program(const Draw& draw) {
  std::string sides;
  std::string explosions;
  bool explodes = false;
  for (const Draw::Die& die : draw.dice) {
    sides += concat(sides.empty() ? "" : " ", die.sides);
    explosions += concat(explosions.empty() ? "" : " ", die.explosions);
    explodes = explodes || die.explosions > 0;
  }
  return concat("BEGIN { m = split(\"", sides, "\", s)",
                explodes ? english("; split(\"{list}\", x)", explosions) : "",
                " } n < m && $1 < 256 - 256 % s[n + 1] { n++; f = $1 % s[n] + 1; ",
                R"(printf "%s%d", (n > 1 ? " " : ""), f)",
                // A program, and not for the player.
                explodes ? "; if (f == s[n] && x[n] > 0) { m++; s[m] = f; x[m] = x[n] - 1 }" : "",
                R"( } END { print "" })");
}

// A block has 32 bytes, of which no die skips a third on average.
std::string blocks_for(int dice) {
  std::string blocks = "0 1";
  for (int block = 2; block < 2 + dice / 8; ++block) blocks += concat(' ', block);
  return blocks;
}

}  // namespace

std::vector<Draw> check_draws(const Match& match, const GameEntry& game) {
  const Record& record = match.record();
  if (!record.seed) return {};
  std::vector<Draw> draws;
  const auto position = match.position_after(0);
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    if (position->turn().actor == Actor::Chance) {
      draws.push_back({i, position->chance_label(), outcome_of(record.moves[i]),
                       outcome_of(position->seeded_move(*record.seed)),
                       game.describe_luck({*position, match.display_names()})});
    }
    if (!position->apply(record.moves[i])) break;
  }
  return draws;
}

std::string recompute_command(const Seed& seed, const Draw& draw) {
  if (!draw.dice.empty()) {
    return concat(stream_command(seed, draw.label, blocks_for(draw.luck.count)), " | awk '",
                  dice_program(draw), "'");
  }
  const bool shuffles = !draw.luck.shuffled.empty();
  return concat(stream_command(seed, draw.label, shuffles ? "0 1 2 3" : "0 1"), " | awk '",
                shuffles ? shuffle_program(draw.luck) : numbers_program(draw.luck), "'");
}

}  // namespace chance
