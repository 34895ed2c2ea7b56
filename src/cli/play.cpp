// The loop of `chance play`: make the moves that need no person, save, show the position, ask.
#include "cli/play.hpp"

#include "base/unicode.hpp"
#include "cli/adviser.hpp"
#include "cli/dialogue.hpp"
#include "cli/position_text.hpp"
#include "core/move_text.hpp"

namespace chance::cli {
namespace {

constexpr std::string_view commands_text =
    "Type a move, or: moves, hint, undo, skip (the moves that leave no choice), quit.";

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

class Sitting {
 public:
  Sitting(Match& match, Adviser& adviser, Dialogue& dialogue, Seed bot_seed)
      : match_(match), adviser_(adviser), dialogue_(dialogue), bot_seed_(std::move(bot_seed)) {}

  // Plays for chance, bots and the referee until a person is needed.
  Status advance() {
    while (!match_.finished() && !needs_person()) {
      Status played = match_.turn().actor == Actor::Chance ? match_.play_chance() : play_for_bot();
      if (!played) return played;
    }
    return {};
  }

  // Asks until the record changes. False if the player quit or the input ended.
  bool take_turn() {
    const std::string name = name_of(match_, match_.turn().seat);
    while (const auto line = dialogue_.ask(name + '>')) {
      const std::string command = ascii_lower(*line);
      if (command == "quit" || command == "exit") break;
      if (command == "moves" || command == "help" || command == "?") {
        dialogue_.say(concat(moves_text(), '\n', commands_text));
        continue;
      }
      const Status done = obey(command);
      if (done) return true;
      dialogue_.say(done.error().message);
    }
    return false;
  }

  std::string moves_text() const {
    if (match_.turn().actor == Actor::Player) return list_moves(match_.position().legal_moves());
    if (match_.record().seed) return "Press Enter to roll.";
    return concat("Enter what chance gave, such as: ", match_.position().seeded_move(bot_seed_));
  }

 private:
  bool needs_person() const {
    const Turn turn = match_.turn();
    if (turn.actor == Actor::Player) return match_.player(turn.seat).is_person();
    if (turn.actor == Actor::Referee) return false;
    // Asking for each turn's first roll would only cost a line, unless rolling is the whole game.
    return !match_.record().seed || (turn.on_request && match_.rules().info.endless);
  }

  Status play_for_bot() {
    const Turn turn = match_.turn();
    SeedStream source(bot_seed_, concat("bot:", match_.turns().size() + 1));
    const std::string move = adviser_.automatic_move(match_, source);
    if (turn.actor == Actor::Player) dialogue_.say(concat(name_of(match_, turn.seat), ": ", move));
    return match_.play(move);
  }

  Status obey(const std::string& command) {
    if (command == "undo") return undo();
    if (command == "hint") return hint();
    if (command == "skip") return skip();
    if (match_.turn().actor == Actor::Chance && match_.record().seed) {
      if (command.empty() || command == "roll") return match_.play_chance();
      return refuse("The seed decides the dice: press Enter to roll.");
    }
    const std::vector<std::string> legal = match_.position().legal_moves();
    if (!command.empty()) return play(spell_out(command, legal));
    return legal.size() == 1 ? play(legal.front()) : Error{moves_text()};
  }

  // A move's verb may be left out where that is clear: "3" for "add 3", "sixes" for "score sixes".
  std::string spell_out(const std::string& typed, const std::vector<std::string>& legal) const {
    const std::string typed_verb = split_move(typed).verb;
    std::vector<std::string> verbs;
    if (legal.empty()) verbs.push_back(split_move(match_.position().seeded_move(bot_seed_)).verb);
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
    Status allowed = adviser_.vet(match_, move);
    return allowed ? match_.play(move) : allowed;
  }

  Status undo() {
    if (!match_.can_undo()) return refuse("There is nothing to undo.");
    match_.undo();
    return {};
  }

  Status hint() {
    const bool choosing = match_.turn().actor == Actor::Player;
    const std::string advice = choosing ? adviser_.hint(match_) : "";
    if (advice.empty()) return refuse("There is no hint to give here.");
    dialogue_.say(advice);
    if (!match_.record().assisted) dialogue_.say("The game is now marked as assisted.");
    match_.mark_assisted();
    return {};
  }

  Status skip() {
    const auto forced = [&] { return match_.position().legal_moves().size() == 1; };
    if (!forced()) return refuse("There is a choice to make. ", moves_text());
    while (forced()) {
      if (Status played = play(match_.position().legal_moves().front()); !played) return played;
      if (Status played = advance(); !played) return played;
    }
    return {};
  }

  Match& match_;
  Adviser& adviser_;
  Dialogue& dialogue_;
  Seed bot_seed_;
};

Status play_to_end(Match& match, Sitting& sitting, Dialogue& dialogue, SaveFile& file) {
  for (bool first_turn = true;; first_turn = false) {
    if (Status played = sitting.advance(); !played) return played;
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
    if (first_turn) dialogue.say(sitting.moves_text());
    if (!sitting.take_turn()) return {};
  }
}

}  // namespace

Status play_command(const PlayArguments& arguments, Io& io) {
  SaveFile file(arguments.save);
  auto match = start_or_resume(arguments, file);
  if (!match) return match.error();
  const auto adviser = make_adviser(*match);
  if (!adviser) return adviser.error();
  const std::optional<Seed>& seed = match->record().seed;
  const auto bot_seed = seed ? *seed : given_or_fresh_seed(std::nullopt);
  if (!bot_seed) return bot_seed.error();

  Dialogue dialogue(io);
  dialogue.say(heading_text(*match));
  if (arguments.save && !match->turns().empty()) {
    dialogue.say(concat(match->finished() ? "This game is already finished in " : "Resumed from ",
                        printable(*arguments.save), "."));
  }
  if (!match->finished()) dialogue.say(commands_text);
  Sitting sitting(*match, **adviser, dialogue, *bot_seed);
  return play_to_end(*match, sitting, dialogue, file);
}

}  // namespace chance::cli
