// Printing a record.
#include <nlohmann/json.hpp>

#include "base/columns.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/position_text.hpp"

namespace chance::cli {
namespace {

std::string mover(const Match& match, Turn turn) {
  // Such a move says whose it is, and may be made out of turn.
  if (match.rules().info.only_keeps_score) return "(scorer)";
  if (turn.actor == Actor::Player) return match.display_name(turn.seat);
  return turn.actor == Actor::Chance ? "(chance)" : "(referee)";
}

std::string verification_text(const Match& match) {
  const Record& record = match.record();
  if (!record.seed) return "There is no seed, so the luck cannot be checked.";
  const auto unfair = match.first_unfair_move();
  if (!unfair) return concat("Verified: all the luck matches the seed ", record.seed->text(), ".");
  return concat("NOT verified: move ", *unfair + 1, " is \"", record.moves[*unfair],
                "\", but the seed ", record.seed->text(), " gives \"",
                match.position_after(*unfair)->seeded_move(*record.seed), "\".");
}

void print_game(const Match& match, Io& io) {
  print_line(io, heading_text(match) + '\n');
  const std::vector<std::string>& moves = match.record().moves;
  const std::size_t width = concat(moves.size()).size();
  for (std::size_t index = 0; index < moves.size(); ++index) {
    print_line(io, concat(flush_right(concat(index + 1), width), ". ",
                          mover(match, match.turns()[index]), ": ", moves[index]));
  }
  if (!moves.empty()) print_line(io, concat('\n', position_text(match)));
  if (match.finished()) {
    print_line(io, result_text(match));
  } else if (!match.rules().info.endless) {
    print_line(io, "The game is not finished.");
  }
  if (match.record().assisted) print_line(io, "It was assisted by a hint or an undo.");
  print_line(io, verification_text(match));
}

}  // namespace

Status replay_command(const ReplayArguments& arguments, Io& io) {
  const auto match = open_record_file(io, arguments.file);
  if (!match) return match.error();
  if (!arguments.json) {
    print_game(*match, io);
    return {};
  }
  const auto verified = match->verified();
  print_json(io, Json{{"finished", match->finished()},
                      {"scores", Json(match->position().scores())},
                      {"verified", verified ? Json(*verified) : Json()}});
  return {};
}

}  // namespace chance::cli
