// The subcommands: what each is given, and the function that runs it. cli.cpp fills them in.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/io.hpp"

namespace chance::cli {

struct ConsoleArguments {
  std::optional<std::string> seed;  // the Kth game uses SEED.K
};

// The Game of Chance menu and its three games, in the assignment's own words. Returns when the
// player exits or the input ends.
Status console_command(const ConsoleArguments& arguments, Io& io);

struct PlayArguments {
  std::string game;
  std::optional<std::string> seed;
  std::optional<std::string> save;   // kept up to date; a game that is already in it is resumed
  std::vector<std::string> players;  // the people's names
  std::vector<std::string> bots;     // the bots' levels; they sit after the people
  std::vector<std::string> options;  // each NAME=VALUE
  std::optional<std::string> rules;  // short for the option rules=…
  bool real_dice = false;
};

// Any game, move by move. Returns when it is over, the player quits or the input ends.
Status play_command(const PlayArguments& arguments, Io& io);

struct RollArguments {
  std::optional<std::string> seed;
  std::string count = "1";
  std::optional<std::string> dice;  // in the notation; none for five dice
  bool json = false;
};

struct OddsArguments {
  std::vector<std::string> dice;  // one expression, in one word or several
  bool json = false;
};

struct ClassifyArguments {
  std::vector<std::string> dice;  // one roll, in one word or several; none for standard input
};

struct DealArguments {
  std::optional<std::string> seed;
  std::string hands = "1";
  std::string cards = "5";
  bool json = false;
};

// The table.
Status roll_command(const RollArguments& arguments, Io& io);
Status odds_command(const OddsArguments& arguments, Io& io);
Status classify_command(const ClassifyArguments& arguments, Io& io);
Status deal_command(const DealArguments& arguments, Io& io);

struct ReplayArguments {
  std::string file;
  bool json = false;
};

// A record's moves and its end. Luck that differs from the seed is a finding and not a refusal.
Status replay_command(const ReplayArguments& arguments, Io& io);

struct SolveArguments {
  std::string game = "yahtzee";
  std::optional<std::string> rules;
  std::vector<std::string> options;  // each NAME=VALUE
  bool json = false;
};

struct VersusArguments {
  std::string game;
  std::vector<std::string> bots;
  std::string games;
  std::optional<std::string> seed;
  std::optional<std::string> rules;
  std::vector<std::string> options;  // each NAME=VALUE
  bool json = false;
};

// How well a game can be played.
Status solve_command(const SolveArguments& arguments, Io& io);
Status versus_command(const VersusArguments& arguments, Io& io);

struct FarkleTurnArguments {
  std::vector<std::string> options;  // the house rules, each NAME=VALUE
  std::string own = "0";
  std::vector<std::string> rivals;  // in the order in which they play next
  std::string turn_total = "0";
  std::string dice_left = "6";
};

struct AdviseArguments {
  std::vector<std::string> dice;  // one roll, in one word or several
  std::string rolls_left;
  std::optional<std::string> open;  // boxes between commas; none for all
  std::optional<std::string> upper;
  bool yahtzee_scored = false;
  std::optional<std::string> rival_open;  // likewise, or "none"; with it, advice is for winning
  std::optional<std::string> rival_upper;
  bool rival_yahtzee_scored = false;
  std::optional<std::string> lead;
  FarkleTurnArguments farkle;
  std::string game = "yahtzee";
  std::optional<std::string> rules;
  bool json = false;
};

struct ReviewArguments {
  std::string file;
  bool json = false;
};

// The coaches.
Status advise_five_dice(const AdviseArguments& arguments, Io& io);
Status review_five_dice(const Match& match, bool json, Io& io);
Status advise_farkle(const AdviseArguments& arguments, Io& io);
Status review_farkle(const Match& match, bool json, Io& io);

struct SimulateArguments {
  std::string game;
  std::string games;
  std::optional<std::string> seed;
  std::optional<std::string> pupil = {};
  std::map<std::string, std::optional<std::string>> options;  // the experiments' own, by name
  bool json = false;
  bool csv = false;
};

// An experiment of the Odds screen.
Status simulate_command(const SimulateArguments& arguments, Io& io);

}  // namespace chance::cli
