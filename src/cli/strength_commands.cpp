// Asking a game for its value, and setting two of its bots against each other.
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "games/registry.hpp"
#include "play/driver.hpp"

namespace chance::cli {
namespace {

constexpr std::int64_t most_duels = 1'000'000;

struct Duels {
  std::int64_t games = 0;
  std::array<std::int64_t, 2> wins = {};
  std::int64_t ties = 0;
};

// The first game has the seed S.1 and the first bot in the first seat; then they change places.
Result<Duels> play_duels(const Rules& rules, Record record, const Seed& seed, std::int64_t games) {
  Resources resources = terminal_resources();
  Duels duels;
  for (; duels.games < games; ++duels.games) {
    record.seed = seed.numbered(static_cast<int>(duels.games) + 1);
    auto match = Match::open(rules, record);
    if (!match) return match.error();
    while (!match->finished()) {
      const auto moved = play_automatic_move(*match, entry_of(rules), resources, seed);
      if (!moved) return moved.error();
      if (!*moved) return refuse("A bot could not get what it needs to move.");
    }
    const std::vector<int> leaders = match->leaders();
    ++(leaders.size() > 1 ? duels.ties : duels.wins[(leaders.front() + duels.games) % 2]);
    std::swap(record.players[0], record.players[1]);
  }
  return duels;
}

// The first bot's share of the games, a tie counting a half, with its standard error.
std::string share_text(const Duels& duels) {
  const auto games = static_cast<double>(duels.games);
  const double wins = static_cast<double>(duels.wins[0]) / games;
  const double ties = static_cast<double>(duels.ties) / games;
  const double share = wins + ties / 2;
  const double variance = wins + ties / 4 - share * share;
  return concat(fixed(100 * share, 2), "% (standard error ",
                fixed(100 * std::sqrt(std::max(variance, 0.0) / games), 2), ')');
}

}  // namespace

Status solve_command(const SolveArguments& arguments, Io& io) {
  const auto rules = find_game(arguments.game);
  if (!rules) return rules.error();
  const auto options = parse_options(arguments.rules, arguments.options);
  if (!options) return options.error();
  Record record{std::string((*rules)->info.id), *options};
  record.players.assign(static_cast<std::size_t>((*rules)->info.least_players), {"Player"});
  const auto start = Match::open(**rules, std::move(record));
  if (!start) return start.error();

  Resources resources = terminal_resources();
  const auto solution = entry_of(**rules).solve(start->position(), resources);
  if (!solution) return refuse("{game} has no solver.", (*rules)->info.title);
  const std::string value = fixed(solution->value, solution->decimals);
  if (arguments.json) {
    print_json(io, {{solution->name, std::stod(value)}});
  } else {
    print_line(io, value);
  }
  return {};
}

Status versus_command(const VersusArguments& arguments, Io& io) {
  const auto rules = find_game(arguments.game);
  if (!rules) return rules.error();
  if ((*rules)->info.bots.empty()) return refuse("{game} has no bots.", (*rules)->info.title);
  if (arguments.bots.size() != 2) return refuse("Give --bot twice, once for each side.");
  const auto games = parse_count("--games", arguments.games, 1, most_duels);
  if (!games) return games.error();
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();

  const std::array levels = {ascii_lower(arguments.bots[0]), ascii_lower(arguments.bots[1])};
  if (levels[0].empty() || levels[1].empty()) return refuse("--bot needs a level.");
  const auto options = parse_options(arguments.rules, arguments.options);
  if (!options) return options.error();
  Record record{std::string((*rules)->info.id), *options};
  record.players = {{"A", levels[0]}, {"B", levels[1]}};
  const auto duels = play_duels(**rules, std::move(record), *seed, *games);
  if (!duels) return duels.error();

  if (arguments.json) {
    print_json(io, {{"games", duels->games},
                    {"wins", duels->wins},
                    {"ties", duels->ties},
                    {"seed", seed->text()}});
    return {};
  }
  print_line(io, concat(counted(duels->games, "game"), " from the seed ", seed->text()));
  print_line(io, concat("A, ", levels[0], ": ", counted(duels->wins[0], "win")));
  print_line(io, concat("B, ", levels[1], ": ", counted(duels->wins[1], "win")));
  print_line(io, concat("Ties: ", grouped(duels->ties)));
  print_line(io, concat("A's share, with ties as halves: ", share_text(*duels)));
  return {};
}

}  // namespace chance::cli
