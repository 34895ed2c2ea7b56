// Recomputing draws, here and in a shell.
#include "play/fairness.hpp"

#include "base/text.hpp"
#include "core/move_text.hpp"

namespace chance::app {
namespace {

// Prints the first blocks of a stream, a decimal byte to a line. A seed and a label hold nothing
// that a shell would interpret.
std::string stream_command(const Seed& seed, std::string_view label, std::string_view blocks) {
  return concat(
      "for i in ", blocks, "; do printf %s ", seed.text(), ':', label,
      ":$i | sha256sum; done | cut -c-64 | fold -w2 | while read b; do echo $((0x$b)); done");
}

std::string numbers_command(const Seed& seed, std::string_view label, std::size_t count, int sides,
                            int lowest) {
  return concat(stream_command(seed, label, "0 1"), " | awk '$1 < ", 256 - 256 % sides,
                " && n++ < ", count, " { printf \"%d\", $1 % ", sides, lowest == 1 ? " + 1" : "",
                " } END { print \"\" }'");
}

std::string deck_command(const Seed& seed, std::string_view label) {
  return stream_command(seed, label, "0 1 2 3") +
         R"( | awk 'BEGIN { split("A 2 3 4 5 6 7 8 9 10 J Q K", r); n = 2;)"
         R"( for (k = 0; k < 52; k++) c[k] = r[k % 13 + 1] substr("CDHS", int(k / 13) + 1, 1) })"
         R"( n <= 52 && $1 < 256 - 256 % n { j = $1 % n; t = c[n - 1]; c[n - 1] = c[j]; c[j] = t; n++ })"
         R"( END { for (k = 0; k < 51; k++) printf "%s ", c[k]; print c[51] }')";
}

}  // namespace

std::vector<Draw> check_draws(const Match& match) {
  const Record& record = match.record();
  if (!record.seed) return {};
  std::vector<Draw> draws;
  const auto position = match.position_after(0);
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    if (position->turn().actor == Actor::Chance) {
      draws.push_back(
          {i, position->chance_label(), record.moves[i], position->seeded_move(*record.seed)});
    }
    if (!position->apply(record.moves[i])) break;
  }
  return draws;
}

std::string recompute_command(const Seed& seed, const Draw& draw) {
  constexpr int die_sides = 6;
  const auto [verb, drawn] = split_move(draw.expected);
  if (verb == "dice") return numbers_command(seed, draw.label, drawn.size(), die_sides, 1);
  if (verb == "flip") return numbers_command(seed, draw.label, 1, 2, 0);
  if (verb == "start") return numbers_command(seed, draw.label, 1, 2, 1);
  return verb == "order" ? deck_command(seed, draw.label) : "";
}

}  // namespace chance::app
