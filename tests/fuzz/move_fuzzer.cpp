// Any lines as the moves of a game, which the first byte chooses. So that games get far, a line of
// one character makes a legal move, and "undo" undoes.
#include "base/text.hpp"
#include "fuzzing.hpp"

namespace chance {
namespace {

void play_legal_move(Match& match, std::size_t choice) {
  if (match.finished() || match.play_chance()) return;
  const std::vector<std::string> legal = match.position().legal_moves();
  fuzz::promise(!legal.empty() && match.play(legal[choice % legal.size()]),
                "a listed move is legal");
}

void play_line(Match& match, std::string_view line) {
  const std::size_t moves_before = match.record().moves.size();
  if (line.size() == 1) {
    play_legal_move(match, static_cast<unsigned char>(line.front()));
  } else if (line == "undo") {
    match.undo();
  } else if (const Status played = match.play(line); !played) {
    fuzz::check_refusal(played.error());
    fuzz::promise(match.record().moves.size() == moves_before, "a refused move is not recorded");
  }
}

}  // namespace
}  // namespace chance

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chance;
  std::string input(data, data + size);
  const GameInfo& game = all_games()[fuzz::take_choice(input, all_games().size())]->info;
  const std::vector<Player> players(static_cast<std::size_t>(game.least_players), {"Ann"});
  Match match = *open_record({std::string(game.id), {}, players, *Seed::parse("fuzz")});

  for (const std::string_view line : split(input, "\n")) play_line(match, line);
  // The position is compared with a replay, which shows any trace that a refused move left.
  fuzz::check_round_trips(match);
  return 0;
}
