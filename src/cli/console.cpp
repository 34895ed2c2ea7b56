// The console's text must match the assignment's sample, down to its dashes, apostrophes and line
// breaks. Each game returns false if the input ended before it did.
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/dialogue.hpp"
#include "games/lottery/lottery.hpp"
#include "games/menu_text.hpp"
#include "games/twenty_one/twenty_one.hpp"
#include "games/word/word.hpp"

namespace chance::cli {
namespace {

using lottery::Lottery;
using twenty_one::TwentyOne;
using word::Word;

constexpr std::string_view lottery_instructions = R"(###### St. Petersburg Lottery ######
Instructions:
You will select any number greater than 0.
Up to the number of times you chose, we will randomly choose 0 or 1.
If a 1 is chosen before the last drawing, then you lose.
If a 1 does not appear at all, then you lose.
You win if 1 is chosen for the first time exactly on the last drawing.
)";

constexpr std::string_view word_instructions = R"(###### First to a Word ######
Instructions:
You will take turns choosing letters one at a time until a word is
formed.
After each letter is chosen you will have a chance to confirm whether or
not a word has been formed
When a word is formed, the player who played the last letter wins!
One of you has been chosen at random to initiate the game.
Note: Words must be longer than a single letter!
)";

constexpr std::string_view twenty_one_instructions = R"(###### Game of 21 ######
Instructions:
Starting from 1, you will take turns saying a number that is 1, 2, or 3
greater than the previous number.
The first player always starts by saying 1.
The player who says 21 loses.
You may not say a number greater than 21.
One of you has been chosen at random to initiate the game.
)";

// The players' names, safe to print.
class Names {
 public:
  bool ask(Dialogue& dialogue, std::string_view whose) {
    return dialogue.ask_until(concat("Enter ", whose, "’s name:"), [&](std::string_view name) {
      Status usable = check_name(name);
      if (usable) names_.push_back(printable(name));
      return usable;
    });
  }
  bool ask_both(Dialogue& dialogue) {
    return ask(dialogue, "player 1") && ask(dialogue, "player 2");
  }
  const std::string& operator[](int seat) const { return names_[static_cast<std::size_t>(seat)]; }

 private:
  std::vector<std::string> names_;
};

template <Game G>
void play_chance(typename G::State& state, const Seed& seed) {
  while (G::turn(state).actor == Actor::Chance) {
    expect_ok(G::apply(state, seeded_move<G>(state, seed)));
  }
}

template <Game G>
Status make_move(typename G::State& state, std::string_view verb, std::string_view answer) {
  const auto move = G::parse(concat(verb, ' ', answer));
  return move ? G::apply(state, *move) : move.error();
}

// Asks for the argument of a move that begins with `verb`, and makes the move.
template <Game G>
bool ask_move(Dialogue& dialogue, typename G::State& state, std::string_view prompt,
              std::string_view verb) {
  return dialogue.ask_until(
      prompt, [&](std::string_view answer) { return make_move<G>(state, verb, answer); });
}

bool play_lottery(Dialogue& dialogue, const Seed& seed) {
  constexpr std::string_view prompt =
      "How many times do you think we will need to draw numbers before a 1\nappears?";
  dialogue.say(lottery_instructions);
  Names names;
  lottery::State state;
  if (!names.ask(dialogue, "player") || !ask_move<Lottery>(dialogue, state, prompt, "call")) {
    return false;
  }
  play_chance<Lottery>(state, seed);
  dialogue.say(state.won() ? menu_text::win(names[0])
                           : concat(menu_text::lose, '\n', menu_text::better_luck));
  return true;
}

Status answer_word(word::State& state, std::string_view answer) {
  if (ascii_lower(answer) == "quit") return Word::apply(state, word::Move::draw());
  const Status played =
      make_move<Word>(state, state.phase == word::Phase::Letter ? "letter" : "word", answer);
  return played ? played : refuse("{reason} To call it a draw, type quit.", played.error().message);
}

bool play_word(Dialogue& dialogue, const Seed& seed) {
  dialogue.say(word_instructions);
  Names names;
  if (!names.ask_both(dialogue)) return false;
  word::State state;
  play_chance<Word>(state, seed);
  while (Word::turn(state).actor == Actor::Player) {
    const std::size_t letters_before = state.letters.size();
    const std::string prompt = state.phase == word::Phase::Letter
                                   ? names[Word::turn(state).seat] + ": Please enter a character."
                                   : "Is this a word? (yes or no)";
    const auto answer = [&](std::string_view typed) { return answer_word(state, typed); };
    if (!dialogue.ask_until(prompt, answer)) return false;
    if (state.letters.size() > letters_before) {
      dialogue.say("You currently have put together the letters: " + state.letters);
    }
  }
  const auto winner = state.winner();
  dialogue.say(winner ? menu_text::win(names[*winner]) : menu_text::draw.text());
  return true;
}

bool play_twenty_one(Dialogue& dialogue, const Seed& seed) {
  dialogue.say(twenty_one_instructions);
  Names names;
  if (!names.ask_both(dialogue)) return false;
  twenty_one::State state;
  play_chance<TwentyOne>(state, seed);
  while (!state.winner()) {
    dialogue.say(concat("The current number is: ", state.number()));
    const std::string prompt =
        names[state.next_seat()] + ": Do you want to increase the current number by 1, 2, or 3?";
    if (!ask_move<TwentyOne>(dialogue, state, prompt, "add")) return false;
  }
  dialogue.say(menu_text::win(names[state.next_seat()]));
  return true;
}

struct MenuOption {
  std::string_view title;
  bool (*play)(Dialogue&, const Seed&);  // null for Exit
};

constexpr std::array<MenuOption, 4> menu = {{{Lottery::info.title.english(), play_lottery},
                                             {Word::info.title.english(), play_word},
                                             {TwentyOne::info.title.english(), play_twenty_one},
                                             {menu_text::exit.english(), nullptr}}};

// Null at the end of input.
const MenuOption* choose_from_menu(Dialogue& dialogue) {
  dialogue.say("\n~=[Menu]=~");
  int number = 0;
  for (const MenuOption& option : menu) dialogue.say(concat(++number, " – ", option.title));
  const MenuOption* chosen = nullptr;
  dialogue.ask_until("Which menu option do you choose?", [&](std::string_view answer) -> Status {
    const auto choice = parse_between(answer, 1, number);
    if (!choice)
      return refuse("Choose a number from 1 to {most}, not {text}.", number, in_quotes(answer));
    chosen = &menu[static_cast<std::size_t>(*choice) - 1];
    return {};
  });
  return chosen;
}

}  // namespace

Status console_command(const ConsoleArguments& arguments, Io& io) {
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();
  Dialogue dialogue(io);
  dialogue.say(menu_text::welcome);
  int games = 0;
  while (const MenuOption* option = choose_from_menu(dialogue)) {
    dialogue.say();
    if (option->play == nullptr) {
      dialogue.say(menu_text::goodbye);
      dialogue.say(menu_text::thanks);
      break;
    }
    if (!option->play(dialogue, seed->numbered(++games))) break;
  }
  return {};
}

}  // namespace chance::cli
