// What must hold of every game in the registry. A new game is tested by being listed there.
#include <doctest/doctest.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "formats/record_json.hpp"
#include "games/registry.hpp"
#include "support/playing.hpp"

namespace chance {
namespace {

constexpr int games_of_each = 6;
constexpr std::size_t moves_of_endless_game = 60;
constexpr std::size_t most_moves = 5000;

template <class Items>
const auto& pick(const Items& items, ByteSource& source) {
  const int choices = static_cast<int>(std::min<std::size_t>(items.size(), 256));
  return items[static_cast<std::size_t>(source.below(choices))];
}

Record playthrough(const Rules& rules) {
  const auto record =
      read_record(test::file_text(concat("tests/records/playthroughs/", rules.info.id, ".json")));
  REQUIRE_MESSAGE(record, record.error().message);
  return *record;
}

Match new_match(const Rules& rules, int number, ByteSource& source) {
  const GameInfo& game = rules.info;
  Record record{.game = std::string(game.id), .seed = Seed::parse("random")->numbered(number)};
  const int players = number % 3 == 2 ? game.most_players : game.least_players;
  for (int seat = 1; seat <= players; ++seat) record.players.push_back({concat("Player ", seat)});
  for (const OptionInfo& option : game.options) {
    if (option.values.empty()) continue;
    const std::string_view value = number == 0 ? option.values[0] : pick(option.values, source);
    record.options.push_back({std::string(option.name), std::string(value)});
    // Not every value goes with those before it, but the default does.
    if (!make_setup(game, record)) record.options.back().value = option.usual();
  }
  auto match = open_record(record);
  REQUIRE_MESSAGE(match, match.error().message);
  return *std::move(match);
}

// Nonsense, and moves that were legal at some other time in this game or another.
std::vector<std::string> stray_moves(const Rules& rules, ByteSource& source) {
  std::vector<std::string> moves = {"", "%s", "\xff", "keep 7", "add 4", "call 0", "letter AB"};
  for (const Rules* game : {&rules, &rules, &rules, pick(all_games(), source)}) {
    // A pad takes any cell at any time, so its own moves never stray.
    if (game->info.only_keeps_score && game == &rules) continue;
    const std::vector<std::string> played = playthrough(*game).moves;
    for (int count = 0; count < 4; ++count) moves.push_back(pick(played, source));
  }
  return moves;
}

void check_refusals(Match& match, std::span<const std::string> strays) {
  const std::vector<std::string> legal = match.position().legal_moves();
  const Record record = match.record();
  const auto position = match.position_after(record.moves.size());
  for (const std::string& move : strays) {
    if (std::find(legal.begin(), legal.end(), move) != legal.end()) continue;
    CAPTURE(move);
    const Status played = match.play(move);
    CHECK_FALSE(played);
    CHECK_FALSE(played.error().message.empty());
  }
  CHECK(match.record() == record);
  CHECK(match.position().same_as(*position));
}

void check_each_legal_move(const Match& match) {
  for (const std::string& move : match.position().legal_moves()) {
    const auto written = match.position_after(match.turns().size())->apply(move);
    REQUIRE_MESSAGE(written, written.error().message);
    CHECK(*written == move);
  }
}

void check_undo(Match& match, const std::string& move) {
  const Match copy = match;
  const auto position = match.position_after(match.turns().size());
  REQUIRE(match.play(move));
  CHECK(copy.position().same_as(*position));
  match.play_automatic_chance();
  match.undo();
  CHECK(match.record().moves == copy.record().moves);
  CHECK(match.position().same_as(*position));
}

void check_round_trip(const Match& match) {
  const auto record = read_record(write_record(match.record()));
  REQUIRE_MESSAGE(record, record.error().message);
  const auto reopened = open_record(*record);
  REQUIRE_MESSAGE(reopened, reopened.error().message);
  CHECK(reopened->record() == match.record());
  CHECK(reopened->position().same_as(match.position()));
  CHECK(reopened->verified().value_or(match.rules().info.only_keeps_score));
}

void play_at_random(Match& match, ByteSource& source) {
  const std::vector<std::string> strays = stray_moves(match.rules(), source);
  const std::size_t length = match.rules().info.endless ? moves_of_endless_game : most_moves;
  for (unsigned decisions = 0; !match.finished() && match.turns().size() < length;) {
    const std::vector<std::string> legal = match.position().legal_moves();
    REQUIRE(legal.empty() == (match.turn().actor == Actor::Chance));
    if (legal.empty()) {
      CHECK_FALSE(match.play("nonsense"));
      REQUIRE(match.play_chance());
      continue;
    }
    const std::string& move = pick(legal, source);
    // These replay the whole game, so they are made early on and then ever more rarely.
    if (++decisions; decisions < 6 || std::has_single_bit(decisions)) {
      check_refusals(match, strays);
      if (decisions < 10) check_each_legal_move(match);
      if (match.turn().actor == Actor::Player) check_undo(match, move);
    }
    REQUIRE(match.play(move));
  }
  if (match.finished()) check_refusals(match, strays);
}

TEST_CASE("random play keeps every game's promises") {
  for (const Rules* rules : all_games()) {
    for (int number = 0; number < games_of_each; ++number) {
      const std::string label = concat(rules->info.id, ':', number);
      CAPTURE(label);
      SeedStream source = test::fixed_stream(label);
      Match match = new_match(*rules, number, source);
      play_at_random(match, source);
      CHECK(match.finished() != rules->info.endless);
      CHECK(std::ssize(match.position().scores()) == match.setup().players);
      check_round_trip(match);
    }
  }
}

TEST_CASE("every game's recorded playthrough replays, with the luck that its seed gives") {
  for (const Rules* rules : all_games()) {
    CAPTURE(std::string(rules->info.id));
    const auto match = open_record(playthrough(*rules));
    REQUIRE_MESSAGE(match, match.error().message);
    CHECK(&match->rules() == rules);
    CHECK(match->finished() != rules->info.endless);
    CHECK(match->verified().value_or(rules->info.only_keeps_score));
  }
}

// The first few moves and the last, each with the name of its luck or the stage that it reaches.
std::string sentences_of(const Match& match) {
  constexpr std::size_t opening = 10;
  const GameEntry& game = entry_of(match.rules());
  const std::vector<std::string>& moves = match.record().moves;
  const auto position = match.position_after(0);
  const Seated now{*position, match.display_names()};
  std::string text;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Turn turn = position->turn();
    std::string note = turn.actor == Actor::Chance ? game.describe_luck(now).name : "";
    REQUIRE(position->apply(moves[index]));
    const std::string sentence = game.describe_move(now, turn.seat, moves[index]);
    CHECK_FALSE(sentence.empty());
    if (index >= opening && index + 1 < moves.size()) continue;
    if (note.empty() && position->turn().actor != Actor::Nobody)
      note = game.describe_stage(*position);
    text += concat(sentence, " [", note, "]\n");
  }
  return text;
}

TEST_CASE("every game puts its playthrough into the sentences that the replay shows") {
  for (const Rules* rules : all_games()) {
    const std::string path =
        concat("tests/records/playthroughs/", rules->info.id, ".sentences.txt");
    CAPTURE(path);
    CHECK(sentences_of(*open_record(playthrough(*rules))) == test::file_text(path));
  }
}

TEST_CASE("an unknown game is refused with the list of known ones") {
  std::vector<std::string> ids;
  for (const Rules* rules : all_games()) ids.emplace_back(rules->info.id);
  CHECK(find_game("poker").error().message ==
        concat("There is no game \"poker\"; the games are: ", join(ids, ", "), "."));
}

}  // namespace
}  // namespace chance
