// Declares every subcommand and flag. This is the only file that includes CLI11; values are kept as
// text, so that each command refuses a bad one in its own words.
#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <memory>
#include <ostream>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "games/farkle/rules/farkle.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::cli {
namespace {

// What is left to do once the arguments have been read.
using Action = std::function<Status(Io&)>;

// A subcommand, and the arguments that it fills in.
template <class Arguments>
struct Command {
  CLI::App& flags;
  Arguments& arguments;
};

template <class Arguments>
Command<Arguments> add_command(CLI::App& program, Action& action, const char* name,
                               const char* purpose, Status (*command)(const Arguments&, Io&)) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* const flags = program.add_subcommand(name, purpose);
  flags->callback([&action, arguments, command] {
    action = [arguments, command](Io& io) { return command(*arguments, io); };
  });
  return {*flags, *arguments};
}

CLI::Option* add_value(CLI::App& flags, const char* name, const char* kind, std::string& value,
                       const std::string& purpose) {
  return flags.add_option(name, value, purpose)->type_name(kind)->capture_default_str();
}

// CLI11's own support for std::optional would take an empty value for none.
CLI::Option* add_value(CLI::App& flags, const char* name, const char* kind,
                       std::optional<std::string>& value, const std::string& purpose) {
  const auto keep = [&value](const std::string& text) { value = text; };
  return flags.add_option_function<std::string>(name, keep, purpose)->type_name(kind);
}

// An option that may be repeated. CLI11's own lists would take the brackets off "[Bob]".
CLI::Option* add_value(CLI::App& flags, const char* name, const char* kind,
                       std::vector<std::string>& values, const std::string& purpose) {
  const auto keep = [&values](const std::string& text) { values.push_back(text); };
  CLI::Option* const option = flags.add_option_function<std::string>(name, keep, purpose);
  return option->type_name(kind)->trigger_on_parse();
}

CLI::Option* add_seed(CLI::App& flags, std::optional<std::string>& seed) {
  return add_value(flags, "--seed", "S", seed, "Fixes the luck; made of A-Z a-z 0-9 . _ -");
}

void add_json(CLI::App& flags, bool& json) { flags.add_flag("--json", json, "Print JSON"); }

void add_game(CLI::App& flags, std::string& game) {
  std::vector<std::string> ids;
  for (const Rules* rules : all_games()) ids.emplace_back(rules->info.id);
  add_value(flags, "GAME", "", game, "One of: " + join(ids, ", "))->required();
}

void add_record_file(CLI::App& flags, std::string& file) {
  add_value(flags, "FILE", "", file, "A record; - for standard input")->required();
}

std::string listing(std::span<const std::string_view> ids) {
  return join(std::vector<std::string>(ids.begin(), ids.end()), ", ");
}

std::string rules_purpose() {
  return english("Yahtzee's rules: {yahtzee}. Farkle's: {farkle}", listing(yahtzee::rule_set_ids),
                 listing(farkle::preset_ids));
}

CLI::Option* add_house_rules(CLI::App& flags, std::vector<std::string>& options) {
  std::vector<std::string_view> names;
  names.reserve(farkle::all_rules.size());
  for (const farkle::RuleInfo& rule : farkle::all_rules) names.push_back(rule.option);
  return add_value(flags, "--option", "NAME=VALUE", options,
                   english("A house rule of Farkle: last-round=yes|no, or the points of {rules}",
                           listing(names)));
}

bool names_farkle(std::string_view game) { return ascii_lower(game) == farkle::Farkle::info.id; }

Status advise_command(const AdviseArguments& arguments, Io& io) {
  return names_farkle(arguments.game) ? advise_farkle(arguments, io)
                                      : advise_five_dice(arguments, io);
}

Status review_command(const ReviewArguments& arguments, Io& io) {
  const auto match = open_record_file(io, arguments.file);
  if (!match) return match.error();
  return names_farkle(match->record().game) ? review_farkle(*match, arguments.json, io)
                                            : review_five_dice(*match, arguments.json, io);
}

void declare(Command<ConsoleArguments> console) { add_seed(console.flags, console.arguments.seed); }

void declare(Command<PlayArguments> play) {
  auto& [flags, arguments] = play;
  add_game(flags, arguments.game);
  CLI::Option* const seed = add_seed(flags, arguments.seed);
  add_value(flags, "--save", "FILE", arguments.save,
            "Keep the record here after every move; resumes a game that is in it");
  add_value(flags, "--player", "NAME", arguments.players, "Seat a person; may be repeated");
  add_value(flags, "--bot", "LEVEL", arguments.bots, "Seat a bot; may be repeated");
  add_value(flags, "--option", "NAME=VALUE", arguments.options,
            "down=3|1 for war, judge=players|dictionary for word, target=5000 for farkle");
  add_value(flags, "--rules", "R", arguments.rules, rules_purpose());
  flags.add_flag("--real-dice", arguments.real_dice, "Type in the luck yourself")->excludes(seed);
}

constexpr const char* dice_purpose = "Such as 2d6, 4d6kh3, 2d20kl1+5, '3d6!' or '8d10>=7'";

void declare(Command<RollArguments> roll) {
  add_seed(roll.flags, roll.arguments.seed);
  add_value(roll.flags, "--count", "N", roll.arguments.count, "How many rolls");
  add_value(roll.flags, "--dice", "DICE", roll.arguments.dice, dice_purpose);
  add_json(roll.flags, roll.arguments.json);
}

void declare(Command<OddsArguments> odds) {
  odds.flags.add_option("DICE", odds.arguments.dice, dice_purpose)->type_name("")->required();
  add_json(odds.flags, odds.arguments.json);
}

void declare(Command<ClassifyArguments> classify) {
  classify.flags
      .add_option("DICE", classify.arguments.dice,
                  "34434, 3 4 4 3 4 or 3,4,4,3,4; with none, each line of standard input")
      ->type_name("");
}

void declare(Command<DealArguments> deal) {
  add_seed(deal.flags, deal.arguments.seed);
  add_value(deal.flags, "--hands", "H", deal.arguments.hands, "How many hands, 1 to 6");
  add_value(deal.flags, "--cards", "N", deal.arguments.cards, "How many cards to each");
  add_json(deal.flags, deal.arguments.json);
}

void declare(Command<ReplayArguments> replay) {
  add_record_file(replay.flags, replay.arguments.file);
  add_json(replay.flags, replay.arguments.json);
}

void declare(Command<SolveArguments> solve) {
  add_value(solve.flags, "--game", "GAME", solve.arguments.game, "A game that has a solver");
  add_value(solve.flags, "--rules", "R", solve.arguments.rules, rules_purpose());
  add_house_rules(solve.flags, solve.arguments.options);
  add_json(solve.flags, solve.arguments.json);
}

void declare(Command<VersusArguments> versus) {
  auto& [flags, arguments] = versus;
  add_game(flags, arguments.game);
  add_value(flags, "--bot", "LEVEL", arguments.bots, "One side; give it twice")->required();
  add_value(flags, "--games", "N", arguments.games, "How many games")->required();
  add_seed(flags, arguments.seed);
  add_value(flags, "--rules", "R", arguments.rules, rules_purpose());
  add_house_rules(flags, arguments.options);
  add_json(flags, arguments.json);
}

// The headings of the flags of `advise` that belong to one sort of game.
constexpr const char* five_dice_group = "Five dice";
constexpr const char* farkle_group = "Farkle";

void add_five_dice_turn(CLI::App& flags, AdviseArguments& arguments) {
  flags.option_defaults()->group(five_dice_group);
  add_value(flags, "--rolls-left", "N", arguments.rolls_left, "0, 1 or 2; required, as is --dice");
  add_value(flags, "--open", "BOX,...", arguments.open, "The open boxes; all, if left out");
  add_value(flags, "--upper", "N", arguments.upper,
            "The total of the upper boxes; needed while the bonus depends on it");
  flags.add_flag("--yahtzee-scored", arguments.yahtzee_scored, "The Yahtzee box holds 50");
  CLI::Option* const rival = add_value(flags, "--rival-open", "BOX,...|none", arguments.rival_open,
                                       "Play to win, against a rival with these boxes open");
  add_value(flags, "--rival-upper", "N", arguments.rival_upper, "The same for the rival")
      ->needs(rival);
  flags
      .add_flag("--rival-yahtzee-scored", arguments.rival_yahtzee_scored,
                "The rival's Yahtzee box holds 50")
      ->needs(rival);
  rival->needs(add_value(flags, "--lead", "N", arguments.lead,
                         "Your total less the rival's, bonuses included")
                   ->needs(rival));
}

void add_farkle_turn(CLI::App& flags, FarkleTurnArguments& turn) {
  flags.option_defaults()->group(farkle_group);
  add_value(flags, "--own", "N", turn.own, "Your score");
  add_value(flags, "--rival", "N", turn.rivals,
            "A rival's score; repeat it, in order of play, for more");
  add_value(flags, "--turn-total", "N", turn.turn_total,
            "The points set aside so far in this turn");
  add_value(flags, "--dice-left", "N", turn.dice_left, "How many dice you would roll")
      ->excludes("--dice");
  add_house_rules(flags, turn.options);
}

// Which flags are needed, and which make no sense, depends on the game.
void check_advise_flags(const CLI::App& flags, std::string_view game) {
  const bool farkle = names_farkle(game);
  for (const CLI::Option* flag : flags.get_options()) {
    if (flag->count() == 0 || flag->get_group() != (farkle ? five_dice_group : farkle_group))
      continue;
    throw CLI::ValidationError(farkle ? english("{flag} is not for farkle", flag->get_name())
                                      : english("{flag} is only for farkle", flag->get_name()));
  }
  for (const char* name : {"--dice", "--rolls-left"}) {
    if (!farkle && flags.count(name) == 0) throw CLI::RequiredError(name);
  }
}

void declare(Command<AdviseArguments> advise) {
  auto& [flags, arguments] = advise;
  flags.add_option("--dice", arguments.dice, "34434, 3 4 4 3 4 or 3,4,4,3,4")->type_name("D");
  add_value(flags, "--game", "GAME", arguments.game,
            english("One of: {games}, farkle", listing(yahtzee::game_ids)));
  add_value(flags, "--rules", "R", arguments.rules, rules_purpose());
  add_json(flags, arguments.json);
  add_five_dice_turn(flags, arguments);
  add_farkle_turn(flags, arguments.farkle);
  flags.parse_complete_callback(
      [advise] { check_advise_flags(advise.flags, advise.arguments.game); });
}

void declare(Command<ReviewArguments> review) {
  add_record_file(review.flags, review.arguments.file);
  add_json(review.flags, review.arguments.json);
}

void declare(Command<SimulateArguments> simulate) {
  auto& [flags, arguments] = simulate;
  std::vector<std::string> ids;
  for (const odds::Experiment* each : all_experiments()) ids.emplace_back(each->design.id);
  add_value(flags, "GAME", "", arguments.game, "One of: " + join(ids, ", "))->required();
  add_value(flags, "--games", "N", arguments.games, "How many trials")->required();
  add_seed(flags, arguments.seed);
  for (const odds::Experiment* each : all_experiments()) {
    const odds::Option& option = each->design.option;
    const std::string name(option.name);
    if (name.empty() || arguments.options.contains(name)) continue;
    add_value(
        flags, ("--" + name).c_str(), std::string(option.placeholder).c_str(),
        arguments.options[name],
        concat(option.purpose(), option.read != nullptr ? ", such as " : ": ", option.choices()));
  }
  add_value(flags, "--pupil", "N", arguments.pupil,
            "The trials of this pupil of a class, for dice and roll");
  add_json(flags, arguments.json);
  flags.add_flag("--csv", arguments.csv, "Print CSV")->excludes("--json");
}

void declare_commands(CLI::App& program, Action& action) {
  const auto add = [&](const char* name, const char* purpose, auto command) {
    declare(add_command(program, action, name, purpose, command));
  };
  add("console", "The Game of Chance menu, in the terminal", console_command);
  add("play", "Play any game, move by move", play_command);
  add("roll", "Roll five dice and name the result, or any dice and add them up", roll_command);
  add("odds", "Work out the exact odds of any dice", odds_command);
  add("classify", "Name the result of five dice", classify_command);
  add("deal", "Shuffle a deck and deal hands", deal_command);
  add("replay", "Replay a record and check its luck against its seed", replay_command);
  add("solve", "Work out what a game is worth under perfect play", solve_command);
  add("versus", "Set two bots against each other", versus_command);
  add("advise", "Rank the moves of a five-dice or Farkle position, for points or to win",
      advise_command);
  add("review", "Weigh each decision of a five-dice or Farkle record", review_command);
  add("simulate", "Run many trials, and print what happened beside the exact odds",
      simulate_command);
}

Status open(const OpenWindow& open_window, const std::optional<std::string>& seed_text) {
  if (!seed_text) return open_window(std::nullopt);
  const auto seed = Seed::parse(*seed_text);
  return seed ? open_window(*seed) : seed.error();
}

// The arguments, last first, as CLI11 takes them. It would read dice in brackets as a list of its
// own, and "[]" as no argument at all; a space after the bracket leaves them to parse_dice().
// And it would take the "-d4" of "d20 -d4" for an option, unless that has a true minus sign.
std::vector<std::string> arguments_to_parse(int argc, const char* const* argv) {
  const std::string command = ascii_lower(argc > 1 ? argv[1] : "");
  const bool takes_dice = command == "classify" || command == "advise";
  std::vector<std::string> arguments;
  for (int index = argc - 1; index > 0; --index) {
    std::string& argument = arguments.emplace_back(argv[index]);
    if (takes_dice && argument.ends_with(']')) argument += ' ';
    const bool subtracts =
        argument.starts_with('-') && argument.find_first_of("0123456789dDwWtT ") == 1;
    if (command == "odds" && subtracts) argument.replace(0, 1, "−");
  }
  return arguments;
}

int refuse_usage(Io& io, std::string_view cause) {
  print_error(
      io, refuse("{cause}\nRun with --help to see the commands and options.", printable(cause)));
  return exit_bad_usage;
}

}  // namespace

int run(int argc, const char* const* argv, Io io, const OpenWindow& open_window) {
  CLI::App program("Dice, cards and games of chance. With no subcommand, opens the window.",
                   "chance");
  program.set_version_flag("--version", "chance " CHANCE_VERSION);
  program.ignore_case()->option_defaults()->ignore_case();
  program.require_subcommand(0, 1);
  std::optional<std::string> window_seed;
  add_seed(program, window_seed);
  Action action;
  declare_commands(program, action);

  try {
    program.parse(arguments_to_parse(argc, argv));
  } catch (const CLI::Success& request) {
    return program.exit(request, io.out, io.err);
  } catch (const CLI::ParseError& fault) {
    return refuse_usage(io, fault.what());
  }
  if (action && window_seed) return refuse_usage(io, "--seed goes after the subcommand.");

  Status status = action ? action(io) : open(open_window, window_seed);
  if (status && !io.out.flush()) status = refuse("The output could not be written.");
  if (status) return exit_success;
  print_error(io, status.error());
  return exit_bad_input;
}

}  // namespace chance::cli
