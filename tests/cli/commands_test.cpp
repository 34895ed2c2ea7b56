// The frame of the command line, and roll, classify, deal, play and replay.
#include <doctest/doctest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "cli/running.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"

namespace chance::test {
namespace {

// A path in an empty folder that is removed afterwards.
class ScratchFile {
 public:
  ScratchFile() { std::filesystem::create_directories(folder_); }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path() const { return folder_ / "my game.json"; }
  Record record() const { return *read_record(file_text(path())); }
  auto files_in_folder() const {
    return std::distance(std::filesystem::directory_iterator(folder_), {});
  }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / concat("chance-commands-", getpid());
};

void check_refused(const std::vector<std::string>& arguments, int status, std::string_view cause) {
  const Outcome outcome = run_chance(arguments);
  CAPTURE(join(arguments, " "));
  CHECK(outcome.status == status);
  CHECK(outcome.out == "");
  CHECK_MESSAGE(contains(outcome.err, cause), outcome.err);
}

TEST_CASE("with no subcommand the window opens") {
  CHECK(run_chance({}).out == "window fresh");
  CHECK(run_chance({"--seed", "demo"}).out == "window demo");
  CHECK(contains(run_chance({"play", "--help"}).out, "--save FILE"));
}

TEST_CASE("bad usage exits with 2 and bad input with 1, each naming the cause") {
  check_refused({"poker"}, 2, "poker");
  check_refused({"roll", "--cout", "2"}, 2, "--cout");
  check_refused({"roll", "--seed"}, 2, "--seed");
  check_refused({"replay"}, 2, "FILE");
  check_refused({"--seed", "demo", "roll"}, 2, "after the subcommand");
  check_refused({"--seed", "a b"}, 1, "A seed may hold only");
  check_refused({"roll", "--seed", ""}, 1, "A seed cannot be empty");
  check_refused({"roll", "--count", "0"}, 1, "--count must be a whole number from 1");
  check_refused({"roll", "--count", "2,5"}, 1, "--count must be a whole number from 1");
  check_refused({"classify", "3", "4", "4", "3"}, 1, "5 dice, not 4");
  check_refused({"classify", "3 4 4 3 x"}, 1, "\"x\"");
  check_refused({"classify", "[]"}, 1, "5 dice, not 0");
  check_refused({"classify", "[3,4]", "[4,3,4]"}, 1, "is not a die");
  check_refused({"advise", "--dice", "[]", "--rolls-left", "1"}, 1, "5 dice, not 0");
  check_refused({"classify", "0"}, 1, "\"0\"");
  check_refused({"deal", "--hands", "7"}, 1, "from 1 to 6");
  check_refused({"deal", "--hands", "6", "--cards", "9"}, 1, "too few");
  check_refused({"play", "poker"}, 1, "the games are: roll");
  check_refused({"play", "21", "--bot", "genius"}, 1, "easy, perfect");
  check_refused({"play", "war", "--option", "down"}, 1, "NAME=VALUE");
  check_refused({"play", "21", "--save", "."}, 1, "an ordinary file");
  check_refused({"replay", "no such file"}, 1, "No such file");
  check_refused({"replay", "."}, 1, "Is a directory");
}

TEST_CASE("roll and deal give the table's luck for a seed") {
  CHECK(run_chance({"roll", "--seed", "demo", "--count", "2"}).out ==
        "2 4 2 2 3\tThree of a Kind\n4 1 5 3 6\tSmall Straight\n");
  CHECK(run_chance({"roll", "--count", "20"}).out != run_chance({"roll", "--count", "20"}).out);
  CHECK(run_chance({"deal", "--seed", "demo", "--cards", "3"}).out ==
        "Hand 1: 10 of Diamonds, 4 of Spades, Queen of Clubs\n");
  CHECK(run_chance({"deal", "--seed", "demo", "--hands", "2", "--cards", "1", "--json"}).out ==
        "{\"hands\": [[\"10 of Diamonds\"], [\"4 of Spades\"]]}\n");
}

TEST_CASE("classify takes dice in every spelling, or line by line") {
  const std::string line = "3 4 4 3 4\tFull House\n";
  for (const char* dice : {"34434", "3 4 4 3 4", "3,4,4,3,4", "[3, 4, 4, 3, 4]"}) {
    CHECK(run_chance({"classify", dice}).out == line);
  }
  CHECK(run_chance({"classify", "[3,", "4,", "4,", "3,", "4]"}).out == line);
  CHECK(run_chance({"classify"}, "\uFEFF34434\r\n\r\n 34434").out == line + line);

  const Outcome mixed = run_chance({"classify"}, "34434\n\n3443\n34434\n");
  CHECK(mixed.status == 1);
  CHECK(mixed.out == line + line);
  CHECK(contains(mixed.err, "Line 3: "));
}

TEST_CASE("replay prints each game's recorded playthrough as it always has") {
  for (const Rules* rules : all_games()) {
    const std::string path = concat("tests/records/playthroughs/", rules->info.id);
    CHECK(run_chance({"replay", path + ".json"}).out == file_text(path + ".txt"));
  }
}

TEST_CASE("replay tells luck that matches the seed from luck that does not") {
  Record record = *read_record(file_text("tests/records/playthroughs/lottery.json"));
  const auto as_json = [&] { return run_chance({"replay", "-", "--json"}, write_record(record)); };
  CHECK(as_json().out == "{\"finished\": true, \"scores\": [1], \"verified\": true}\n");

  record.moves = {"call 3", "flip 0", "flip 0"};
  CHECK(as_json().out == "{\"finished\": false, \"scores\": [0], \"verified\": false}\n");
  CHECK(contains(run_chance({"replay", "-"}, write_record(record)).out,
                 "move 3 is \"flip 0\", but the seed demo.3 gives \"flip 1\""));
  record.seed.reset();
  CHECK(contains(as_json().out, "\"verified\": null"));
  record.moves.emplace_back("call 2");
  CHECK(as_json().status == 1);
  CHECK(contains(as_json().err, "Move 4, \"call 2\", is not legal"));
}

TEST_CASE("play corrects an earlier move of real dice, unless a later one would be illegal") {
  const ScratchFile file;
  const Outcome played = run_chance(
      {"play", "yatzy", "--real-dice", "--save", file.path()},
      "44412\nfours\n66612\nsixes\ncorrect\ncorrect 9 dice 11111\ncorrect 2 score sixes\n"
      "correct 1 dice 55512, score fives\n");
  CHECK(contains(played.out, "3. Player 1: dice 66612\n"));
  CHECK(contains(played.out, "Nothing was changed. Move 4, \"score sixes\", is not legal."));
  CHECK(file.record().moves ==
        std::vector<std::string>{"dice 55512", "score fives", "dice 66612", "score sixes"});
  CHECK(contains(run_chance({"play", "yatzy"}, "correct 1 dice 66666\n").out,
                 "Only a game with real dice"));
}

TEST_CASE("play makes each recorded playthrough again from its people's moves") {
  for (const Rules* rules : all_games()) {
    const std::string id(rules->info.id);
    CAPTURE(id);
    const Match match =
        *open_record(*read_record(file_text(concat("tests/records/playthroughs/", id, ".json"))));
    const Record& record = match.record();
    const ScratchFile file;
    std::vector<std::string> arguments = {"play", id, "--save", file.path()};
    if (record.seed) arguments.push_back("--seed=" + record.seed->text());
    for (const Player& player : record.players) {
      arguments.push_back(player.is_person() ? "--player=" + player.name : "--bot=" + player.bot);
    }
    std::string input;
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
      const Turn turn = match.turns()[index];
      if (id == "roll") input += '\n';
      if (turn.actor == Actor::Player && match.player(turn.seat).is_person()) {
        input += record.moves[index] + '\n';
      }
    }
    CHECK(run_chance(arguments, input).status == 0);
    CHECK(file.record().moves == record.moves);
    CHECK(file.files_in_folder() == 1);
  }
}

TEST_CASE("play resumes its file, and overwrites nothing else") {
  const ScratchFile file;
  run_chance({"play", "21", "--seed", "demo", "--player", "[Bob]", "--save", file.path()}, "3\n");
  const Outcome resumed =
      run_chance({"play", "21", "--save", file.path()}, "2\nundo\n1\nquit\n3\n");
  CHECK(contains(resumed.out, "Resumed from"));
  CHECK(file.record().moves == std::vector<std::string>{"start 1", "add 3", "add 1"});
  CHECK(file.record().players[0].name == "[Bob]");
  CHECK_FALSE(file.record().assisted);
  constexpr auto owner_only =
      std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(file.path(), owner_only);
  run_chance({"play", "21", "--save", file.path()}, "hint\n");
  CHECK(file.record().assisted);
  CHECK(std::filesystem::status(file.path()).permissions() == owner_only);

  const std::string saved = file_text(file.path());
  check_refused({"play", "war", "--save", file.path()}, 1, "holds another game");
  check_refused({"play", "21", "--seed", "x", "--save", file.path()}, 1, "another seed");
  CHECK(file_text(file.path()) == saved);
  std::ofstream(file.path()) << "my notes";
  check_refused({"play", "21", "--save", file.path()}, 1, "left as it is");
  CHECK(file_text(file.path()) == "my notes");
}

TEST_CASE("commands, ids and options take any letter case, and are stored in lower case") {
  const ScratchFile file;
  const Outcome played =
      run_chance({"Play", "Yahtzee", "--Rules", "Free", "--option", "ROLLS=Final", "--bot",
                  "Beginner", "--player", "Ann", "--real-dice", "--save", file.path()},
                 "DICE 22333\nScore Full House\n");
  CHECK(played.err == "");
  CHECK(contains(file_text(file.path()), R"("game": "yahtzee")"));
  CHECK(contains(file_text(file.path()), R"("bot": "beginner")"));
  CHECK(contains(file_text(file.path()), R"("rules": "free")"));
  CHECK(contains(file_text(file.path()), R"("rolls": "final")"));
  CHECK(file.record().moves == std::vector<std::string>{"dice 22333", "score full-house"});

  CHECK(run_chance({"play", "WORD", "--seed", "demo"}, "a\n").out ==
        run_chance({"play", "word", "--seed", "demo"}, "a\n").out);
  CHECK(run_chance({"simulate", "Deck", "--games", "1", "--shuffle", "Any-Card"}).status == 0);
  check_refused({"advise", "--rules", "Free", "--dice", "1", "--rolls-left", "0"}, 1, "5 dice");
}

TEST_CASE("a record's ids take any letter case, and 21 needs no quotes") {
  const auto opened = [](std::string_view members) {
    const auto record =
        read_record(concat(R"({"format": "game-of-chance", "version": 1, "moves": [], )", members));
    REQUIRE_MESSAGE(record, record.error().message);
    const auto match = open_record(*record);
    REQUIRE_MESSAGE(match, match.error().message);
    return match->record();
  };
  const Record record = opened(R"("game": "Yahtzee", "options": {"Rules": "FREE"},
                                  "players": [{"name": "Ann"}, {"name": "Bo", "bot": "Expert"}]})");
  CHECK(record.game == "yahtzee");
  CHECK(record.options[0] == Option{"rules", "free"});
  CHECK(record.players == std::vector<Player>{{"Ann"}, {"Bo", "expert"}});
  CHECK(opened(R"("game": 21, "players": [{"name": "Ann"}, {"name": "Bo"}]})").game == "21");
}

TEST_CASE("a name of invisible spaces is empty, but a game that was stored with one opens") {
  const std::string name = "\u00A0\u200B\u3164";
  check_refused({"play", "21", "--player", name}, 1, "A name cannot be empty");
  const ScratchFile file;
  std::ofstream(file.path()) << write_record({.game = "lottery", .players = {{name}}});
  CHECK(run_chance({"play", "lottery", "--save", file.path()}, "3\n").status == 0);
  CHECK(file.record().moves == std::vector<std::string>{"call 3"});
  CHECK(file.record().players[0].name == name);
}

TEST_CASE("play gives the rules' own reason against a move that is not legal now") {
  CHECK(contains(run_chance({"play", "deck"}, "each 52\ndeal\n").out, "The deck is empty"));
  CHECK(contains(run_chance({"play", "yahtzee"}, "none\nnone\nkeep 1\n").out, "No rolls are left"));
  CHECK(contains(run_chance({"play", "yahtzee", "--real-dice"}, "score sixes\n").out, "rolled"));
  CHECK(contains(run_chance({"play", "21"}, "4\n").out, "You can add 1, 2 or 3"));
}

TEST_CASE("play previews the Yahtzee boxes of the player whose turn it is") {
  const std::string shown = run_chance({"play", "yahtzee", "--real-dice", "--player", "Zoë",
                                        "--player", "A very long name"},
                                       "16616\nsixes\n22333\n")
                                .out;
  CHECK(contains(shown, "\n                      Zoë A very lo\n"));
  CHECK(contains(shown, "sixes                  18       [0]\n"));
  CHECK(contains(shown, "full-house              .      [25]\n"));
  CHECK(contains(shown, "Round 1 of 13. Dice: 2 2 3 3 3, 2 rolls left.\n\nA very long name> "));
}

TEST_CASE("play has bots, a referee, real dice and a way through War") {
  const std::string word =
      run_chance({"play", "word", "--seed", "demo", "--bot", "perfect"}, "q\nhint\na\n").out;
  CHECK(contains(word, "No listed word begins with JQ"));
  CHECK(contains(word, "Congratulations Bot 2, you win!"));
  CHECK(contains(run_chance({"play", "war", "--seed", "demo.28"}, "\nskip\n").out,
                 "Player 1 holds 52, Player 2 holds 0."));
  CHECK(contains(
      run_chance({"play", "yahtzee", "--real-dice"}, "16616\n666\n66\nyahtzee\n12345\n").out,
      "Round 2 of 13"));
  CHECK(contains(run_chance({"play", "roll", "--seed", "demo"}, "dice 66666\n").out,
                 "The seed decides the dice"));
}

TEST_CASE("a blank pad takes bare points, a newcomer and a leaver, and resumes with them") {
  const ScratchFile file;
  const std::vector<std::string> command = {
      "play",      "pad",      "--option", "card=blank", "--option", "wins=lowest", "--option",
      "name=Golf", "--player", "Ann",      "--player",   "Bo",       "--save",      file.path()};
  CHECK(contains(run_chance(command, "4\n-2\njoin Ivy Lee\nleave 2\n1.5\n").out, "Bo has left."));
  const Outcome resumed = run_chance(command, "3\n1\nfinish\n");
  CHECK(resumed.out.starts_with("Golf\nPlayers: Ann, Bo, Ivy Lee\n"));
  CHECK(contains(resumed.out, " 3 Ivy Lee              4        1        5\n"));
  CHECK(join(file.record().moves, ", ") ==
        "write 1 1 4, write 2 1 -2, join 3, leave 2, write 1 2 3, write 3 2 1, finish");
  CHECK(open_record(file.record())->leaders() == std::vector{2});
}

}  // namespace
}  // namespace chance::test
