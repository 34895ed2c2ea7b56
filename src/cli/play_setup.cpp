// From the arguments of `chance play` to a Match.
#include <ctime>

#include "base/message.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/save_file.hpp"
#include "games/registry.hpp"

namespace chance::cli {
namespace {

// Seats that nobody was named for go to "Player N", and bots play against at least one person.
std::vector<Player> seat_players(const PlayArguments& arguments, const GameInfo& game) {
  std::vector<Player> players;
  players.reserve(arguments.players.size());
  for (const std::string& name : arguments.players) players.push_back({std::string(trim(name))});
  while (players.empty() || std::ssize(players) + std::ssize(arguments.bots) < game.least_players) {
    players.push_back({concat("Player ", players.size() + 1)});
  }
  for (const std::string& level : arguments.bots) {
    players.push_back({concat("Bot ", players.size() + 1), ascii_lower(level)});
  }
  return players;
}

Result<std::vector<Option>> read_options(const PlayArguments& arguments, const GameInfo& game) {
  std::vector<Option> options;
  for (const OptionInfo& option : game.options) {
    if (option.among_people.empty() || !arguments.bots.empty()) continue;
    options.push_back({std::string(option.name), std::string(option.among_people)});
  }
  const auto given = parse_options(arguments.rules, arguments.options);
  if (!given) return given.error();
  options.insert(options.end(), given->begin(), given->end());
  return options;
}

Result<Match> start(const PlayArguments& arguments) {
  const auto rules = find_game(arguments.game);
  if (!rules) return rules.error();
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();
  const auto id = given_or_fresh_seed(std::nullopt);
  if (!id) return id.error();
  const auto options = read_options(arguments, (*rules)->info);
  if (!options) return options.error();

  return Match::open(**rules, {.game = std::string((*rules)->info.id),
                               .options = *options,
                               .players = seat_players(arguments, (*rules)->info),
                               .seed = arguments.real_dice ? std::nullopt : std::optional(*seed),
                               .id = id->text(),
                               .started = std::time(nullptr),
                               .seed_supplied = arguments.seed.has_value()});
}

// What the arguments ask for that the saved game does not have; empty if they agree.
std::string_view difference(const PlayArguments& arguments, const Record& wanted,
                            const Match& match) {
  // Those who joined later were not on the command line.
  Record saved = match.record();
  saved.players.resize(static_cast<std::size_t>(match.setup().starters()));
  std::erase_if(saved.options, [](const Option& option) { return option.name == starters_option; });
  if (saved.game != wanted.game) return "another game";
  if ((arguments.seed || arguments.real_dice) && saved.seed != wanted.seed) {
    return "a game with another seed";
  }
  if ((arguments.rules || !arguments.options.empty()) && saved.options != wanted.options) {
    return "a game with other options";
  }
  if ((!arguments.players.empty() || !arguments.bots.empty()) && saved.players != wanted.players &&
      match.record().players != wanted.players) {
    return "a game with other players";
  }
  return {};
}

}  // namespace

Result<Match> start_or_resume(const PlayArguments& arguments, SaveFile& file) {
  auto fresh = start(arguments);
  if (!fresh) return fresh;
  auto saved = file.open();
  if (!saved) return saved.error();
  if (!*saved) return fresh;

  const std::string_view other = difference(arguments, fresh->record(), **saved);
  if (!other.empty()) return file.left_alone(concat("holds ", other));
  return **std::move(saved);
}

}  // namespace chance::cli
