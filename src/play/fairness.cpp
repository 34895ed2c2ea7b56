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
  const bool shuffles = !draw.luck.shuffled.empty();
  return concat(stream_command(seed, draw.label, shuffles ? "0 1 2 3" : "0 1"), " | awk '",
                shuffles ? shuffle_program(draw.luck) : numbers_program(draw.luck), "'");
}

}  // namespace chance
