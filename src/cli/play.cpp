// The loop of `chance play`: make the moves that need no person, save, show the position, ask.
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/dialogue.hpp"
#include "cli/position_text.hpp"
#include "cli/save_file.hpp"
#include "core/display_names.hpp"
#include "core/move_text.hpp"
#include "games/registry.hpp"
#include "play/driver.hpp"

namespace chance::cli {
namespace {

constexpr std::string_view commands_text =
    "Type a move, or: moves, hint, undo, skip (the moves that leave no choice), quit.";

constexpr std::string_view correcting_text =
    "To mend a slip: correct (lists the moves made), correct N MOVE (replaces number N).";

// "Moves: word yes|no, draw".
std::string list_moves(const std::vector<std::string>& moves) {
  std::string text = "Moves:";
  std::string previous_verb;
  for (const std::string& move : moves) {
    const auto [verb, argument] = split_move(move);
    const bool same_verb = verb == previous_verb;
    text += same_verb ? concat('|', argument) : concat(text.ends_with(':') ? " " : ", ", move);
    previous_verb = argument.empty() ? "" : verb;
  }
  return text;
}

// A match at the keyboard: it reads people's commands, and says what the bots do.
class TerminalGame {
 public:
  TerminalGame(Match& match, Dialogue& dialogue, Seed spare_seed)
      : match_(match), dialogue_(dialogue), spare_seed_(std::move(spare_seed)) {}

  // Plays for chance, bots and the referee until a person is needed.
  Status advance() {
    while (!match_.finished() && !needs_person()) {
      const Turn turn = match_.turn();
      const auto played = play_automatic_move(match_, game(), resources_, spare_seed_);
      if (!played) return played.error();
      if (!*played) return refuse("The data that this game needs could not be read.");
      if (turn.actor == Actor::Player) {
        dialogue_.say(concat(match_.display_name(turn.seat), ": ", match_.record().moves.back()));
      }
    }
    return {};
  }

  // Asks until the record changes. False if the player quit or the input ended.
  bool take_turn() {
    const std::string name = match_.display_name(match_.turn().seat);
    while (const auto line = dialogue_.ask(name + '>')) {
      const std::string command = ascii_lower(*line);
      if (command == "quit" || command == "exit") break;
      if (command == "moves" || command == "help" || command == "?") {
        dialogue_.say(concat(moves_text(), '\n', commands_text));
        if (match_.kind().correctable) dialogue_.say(correcting_text);
        continue;
      }
      const Status done =
          names_newcomer(*line) ? seat_newcomer(split_move(*line).argument) : obey(command);
      if (done) return true;
      dialogue_.say(done.error().message);
    }
    return false;
  }

  std::string moves_text() const {
    if (match_.turn().actor == Actor::Player) return list_moves(match_.position().legal_moves());
    if (match_.record().seed) return "Press Enter to roll.";
    return concat("Enter what chance gave, such as: ", match_.position().seeded_move(spare_seed_));
  }

 private:
  const GameEntry& game() const { return entry_of(match_.rules()); }

  bool needs_person() const {
    // Asking for each turn's first roll would only cost a line, unless rolling is the whole game.
    const bool rolls_itself =
        match_.turn().on_request && match_.record().seed && !match_.rules().info.endless;
    return next_mover(match_) == Mover::Person && !rolls_itself;
  }

  Status obey(const std::string& command) {
    if (command == "undo") return undo();
    if (command == "hint") return hint();
    if (command == "skip") return skip();
    if (const auto [verb, argument] = split_move(command); verb == "correct")
      return correct(argument);
    if (match_.turn().actor == Actor::Chance && match_.record().seed) {
      if (command.empty() || command == "roll") return match_.play_chance();
      return refuse("The seed decides the dice: press Enter to roll.");
    }
    const std::vector<std::string> legal = match_.position().legal_moves();
    if (!command.empty())
      return play(spell_out(game().complete_move(match_.position(), command), legal));
    return legal.size() == 1 ? play(legal.front()) : Error{moves_text()};
  }

  // A move's verb may be left out where that is clear: "3" for "add 3", "sixes" for "score sixes".
  std::string spell_out(const std::string& typed, const std::vector<std::string>& legal) const {
    const std::string typed_verb = split_move(typed).verb;
    std::vector<std::string> verbs;
    if (legal.empty()) verbs.push_back(split_move(match_.position().seeded_move(spare_seed_)).verb);
    for (const std::string& move : legal) {
      const auto [verb, argument] = split_move(move);
      if (verb == typed_verb) return typed;
      if (!argument.empty() && (verbs.empty() || verbs.back() != verb)) verbs.push_back(verb);
    }
    // A whole move that is not legal now is left as it is, for the rules to say why.
    const auto tried = try_out(typed);
    if (tried || tried.error().kind != Error::Kind::UnknownMove) return typed;
    if (verbs.size() > 1) {
      std::erase_if(verbs,
                    [&](const std::string& verb) { return !try_out(concat(verb, ' ', typed)); });
    }
    return verbs.size() == 1 && verbs[0] != typed_verb ? concat(verbs[0], ' ', typed) : typed;
  }

  Result<std::string> try_out(std::string_view move) const {
    return match_.position_after(match_.turns().size())->apply(move);
  }

  Status play(std::string_view move) {
    Status allowed = game().check_move(match_.position(), move, resources_);
    return allowed ? match_.play(move) : allowed;
  }

  // "join Ivy". The move `join 3` is for someone who has a place already.
  bool names_newcomer(std::string_view line) const {
    const auto [verb, argument] = split_move(line);
    const bool has_place = argument.empty() || parse_integer(split(argument).front());
    return match_.rules().info.only_keeps_score && verb == "join" && !has_place;
  }

  Status seat_newcomer(std::string_view name) {
    const auto names = match_.display_names();
    const auto seat = std::ranges::find(names, likeness(name), likeness) - names.begin();
    const Status added = seat < std::ssize(names) ? Status() : match_.add_player(std::string(name));
    return added ? match_.play(concat("join ", seat + 1)) : added;
  }

  Status undo() {
    if (!match_.can_undo()) return refuse("There is nothing to undo.");
    match_.undo();
    return {};
  }

  Status correct(std::string_view argument) {
    if (!match_.kind().correctable) return refuse("Only a game with real dice can be corrected.");
    Record record = match_.record();
    if (record.moves.empty()) return refuse("There is nothing to correct.");
    if (argument.empty()) return Error{numbered_moves().append(correcting_text)};
    const auto number =
        parse_between(take_until(argument, ' '), 1, static_cast<int>(record.moves.size()));
    const auto moves = split(argument, ",");
    if (!number || moves.empty()) return Error{std::string(correcting_text)};
    auto index = static_cast<std::size_t>(*number - 1);
    if (index + moves.size() > record.moves.size())
      return refuse("Only {count} moves have been made.", record.moves.size());
    for (const std::string_view move : moves) record.moves[index++] = trim(move);
    auto corrected = Match::open(match_.rules(), std::move(record));
    if (!corrected) return refuse("Nothing was changed. {reason}", corrected.error().message);
    match_ = *std::move(corrected);
    return {};
  }

  std::string numbered_moves() const {
    std::string text;
    for (std::size_t index = 0; index < match_.turns().size(); ++index) {
      text += concat(index + 1, ". ", match_.display_name(match_.turns()[index].seat), ": ",
                     match_.record().moves[index], '\n');
    }
    return text;
  }

  Status hint() {
    const bool choosing = match_.turn().actor == Actor::Player;
    const std::string advice = choosing ? game().hint(match_.position(), resources_) : "";
    if (advice.empty()) return refuse("There is no hint to give here.");
    dialogue_.say(advice);
    if (!match_.record().assisted) dialogue_.say("The game is now marked as assisted.");
    match_.mark_assisted();
    return {};
  }

  Status skip() {
    const auto forced = [&] { return match_.position().legal_moves().size() == 1; };
    if (!forced()) return refuse("There is a choice to make. {moves}", moves_text());
    while (forced()) {
      if (Status played = play(match_.position().legal_moves().front()); !played) return played;
      if (Status played = advance(); !played) return played;
    }
    return {};
  }

  Match& match_;
  Dialogue& dialogue_;
  Seed spare_seed_;
  Resources resources_ = terminal_resources();
};

Status play_to_end(Match& match, TerminalGame& game, Dialogue& dialogue, SaveFile& file) {
  for (bool first_turn = true;; first_turn = false) {
    if (Status played = game.advance(); !played) return played;
    const auto kept = file.keep(match);
    if (!kept) return kept.error();
    if (*kept == SaveFile::Kept::CaughtUp) {
      dialogue.say(file.caught_up_text());
      continue;
    }
    if (const std::string text = position_text(match); !text.empty()) dialogue.say('\n' + text);
    if (match.finished()) {
      dialogue.say(result_text(match));
      return {};
    }
    if (first_turn) dialogue.say(game.moves_text());
    if (!game.take_turn()) return {};
  }
}

}  // namespace

Status play_command(const PlayArguments& arguments, Io& io) {
  SaveFile file(arguments.save);
  auto match = start_or_resume(arguments, file);
  if (!match) return match.error();
  const std::optional<Seed>& seed = match->record().seed;
  const auto spare_seed = seed ? *seed : given_or_fresh_seed(std::nullopt);
  if (!spare_seed) return spare_seed.error();

  Dialogue dialogue(io);
  dialogue.say(heading_text(*match));
  if (arguments.save && !match->turns().empty()) {
    dialogue.say(concat(match->finished() ? "This game is already finished in " : "Resumed from ",
                        printable(*arguments.save), "."));
  }
  if (!match->finished()) dialogue.say(commands_text);
  if (!match->finished() && !seed) dialogue.say(correcting_text);
  TerminalGame game(*match, dialogue, *spare_seed);
  return play_to_end(*match, game, dialogue, file);
}

}  // namespace chance::cli
