// First to a Word: tiles, a keyboard, the verdicts, and afterwards where the game was won.
#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/word/entry.hpp"
#include "ui/games/word/tiles.hpp"
#include "ui/games/word/views.hpp"
#include "ui/play/board.hpp"
#include "ui/play/game_heading.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using word::Judge;
using word::Move;
using word::Phase;
using word::Word;

constexpr std::array how_to_play = {
    msg("Take turns to add one letter. Whoever completes a word of three letters or more wins. One "
        "of "
        "you is chosen at random to start."),
    msg("Players decide: any letter may be played. From the third letter on you say whether it is "
        "a "
        "word, and may overrule the dictionary. If no word can be made, press Draw."),
    msg("Dictionary decides: a letter that begins no word is refused, and you try again. The first "
        "listed word wins. Bots play this way."),
    msg("The dictionary is English, whatever the language of the page.")};

bool has_bot(const app::Lineup& lineup) {
  return !std::ranges::all_of(lineup.players, &Player::is_person);
}

// A bot needs the dictionary, and two people start without it.
void reconcile_judge(const app::Lineup& before, app::Lineup& after) {
  std::string& judge = option_of(after, "judge");
  if (has_bot(before) != has_bot(after)) judge = has_bot(after) ? "dictionary" : "players";
  if (judge == "players") replace_bots(after);
}

class WordScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { game_.enter(); }

  void follow(app::App& app) override {
    const app::News& news = game_.follow(app);
    if (news.opened) app.resources().retry(word::word_list());
    if (news.changed) turn_ = {};
    if (news.first_move) tell_move(*news.first_move);
    if (match().finished() && dictionary() != nullptr && !std::exchange(turn_.studied, true)) {
      turn_.missed = last_missed_win(state(), *dictionary());
    }
  }

  void draw(Rect area) override {
    heading_.draw(area);
    if (!draw_resignation(game_, area)) draw_game(area);
    heading_.draw_dialogs({.how_to_play = how_to_play, .form = word_form});
    game_.move_others();
  }

 private:
  const Match& match() const { return game_.match(); }
  const word::State& state() const { return match().state<Word>(); }
  const word::Dictionary* dictionary() const { return word::load_dictionary(app().resources()); }
  bool words_failed() const { return !app().resources().failure(word::word_list()).empty(); }

  // Whether the game cannot go on without the word list, and that is not here.
  bool lacks_words() const {
    const bool needed = state().judge == Judge::Dictionary || !game_.session().awaits_person();
    return needed && dictionary() == nullptr && !match().finished();
  }

  std::string opinion() const {
    if (dictionary() == nullptr) return tr("The word list has not loaded, so it is up to you.");
    if (!dictionary()->find(state().letters)) {
      // Translators: in this and the next two, say that the dictionary is an English one.
      return tr("No listed word begins with these letters.");
    }
    return dictionary()->contains(state().letters) ? tr("The dictionary lists this word.")
                                                   : tr("The dictionary does not list this.");
  }

  std::string last_letter() const {
    return tr("{name} played {letter}.",
              board_.short_name(state().author(state().letters.size() - 1)),
              state().letters.back());
  }

  StatusLine status() const {
    if (lacks_words()) {
      if (words_failed()) return {tr("The word list could not be loaded."), colour::coral};
      return {tr("Loading the word list…")};
    }
    if (state().phase == Phase::Drawn) return {tr("No word was made.")};
    if (state().letters.empty())
      return {concat(board_.whose_turn(), ' ', tr("Any letter can start."))};
    if (state().phase == Phase::Letter) return {concat(last_letter(), ' ', board_.whose_turn())};
    const bool asking = state().phase == Phase::Verdict && state().judge == Judge::Players;
    return {asking ? opinion() : last_letter()};
  }

  std::string story() const {
    if (!match().finished() || dictionary() == nullptr) return {};
    const auto listed = first_word(state().letters, *dictionary());
    const auto winner = state().winner();
    if (listed && (!winner || listed != state().letters))
      return tr("The dictionary would have stopped at {word}.", *listed);
    if (!winner) return {};
    if (!listed) return tr("The dictionary does not list it, but you have the last word.");

    const std::string loser = board_.short_name(duel::other(*winner));
    const auto& missed = turn_.missed;
    if (!missed) return tr("No letter would have forced a win for {name}.", loser);
    return tr(
        "It was decided at letter {number}: {letter} would have won for {name}, as with {word}.",
        missed->index + 1, missed->line.letter, loser, missed->line.word);
  }

  void tell_move(std::size_t first) {
    const auto move = Word::parse(match().record().moves[first]);
    if (move->kind == Move::Kind::Letter) ui().sound(app::Sound::Tap);
    if (match().finished() || match().turn().actor == Actor::Referee) return;
    const std::string question =
        state().phase == Phase::Verdict ? concat(tr("Is this a word?"), ' ') : "";
    ui().announce(concat(spelled(state().letters), ". ", question, status().text));
  }

  void draw_game(Rect area) {
    const Board::Places places = board_.draw(
        area,
        {.status = status(),
         .goal = state().judge == Judge::Dictionary
                     ? tr("Finish an English word of 3 or more letters to win.")
                     : tr("Finish a word of 3 or more letters to win."),
         .story = story(),
         .tool = board_.hint_button(dictionary() != nullptr && state().phase == Phase::Letter),
         .controls_height = ui().is_roomy() ? 168.0F : 156.0F,
         .column_share = 0.57F});  // for ten keys in a row
    if (places.tool_pressed) give_hint();
    draw_tiles(ui(), places.board, game_.match(), turn_.missed ? &*turn_.missed : nullptr);
    if (!board_.draw_in_place_of_controls(places.controls)) draw_controls(places.controls);
  }

  void give_hint() {
    const auto lines = lines_from(state().letters, *dictionary());
    if (!lines.empty()) turn_.advised = lines.front().letter;
    board_.advise([this, lines] { return word::hint(state().letters, lines); });
  }

  void draw_controls(Rect area) {
    if (lacks_words() && words_failed()) {
      draw_ways_on(area);
    } else if (state().phase == Phase::Verdict && state().judge == Judge::Players &&
               game_.session().awaits_person()) {
      draw_question(area);
    } else {
      const auto effect = ui().effect(concat("seat ", match().turn().seat));
      const bool enabled = !lacks_words() && game_.session().awaits_person();
      const auto move = draw_keyboard(
          ui(), area, {enabled, turn_.ruled_out, turn_.advised, state().judge == Judge::Players});
      if (move) try_move(*move);
    }
  }

  void try_move(const Move& move) {
    if (move.kind == Move::Kind::Letter && dictionary() != nullptr) {
      const auto check = [this, move] { return check_letter(state(), *dictionary(), move.letter); };
      if (!check()) {
        turn_.ruled_out += move.letter;
        board_.remark([check] { return check().error().message; }, colour::coral);
        return;
      }
    }
    game_.play(Word::format(move));
  }

  void draw_question(Rect area) {
    const bool listed = dictionary() != nullptr && dictionary()->contains(state().letters);
    const auto emphasis = [](bool main) { return main ? Emphasis::Primary : Emphasis::Normal; };
    const Rect last = area.cut_bottom(size::touch, space::small);
    const Rect row = area.cut_bottom(size::main_action, space::small);
    label(ui(), area, tr("Is this a word?"),
          {font::heading, colour::text, Align::Centre, Role::Heading});
    const auto group = row_group(ui(), row);
    const bool yes =
        button(ui(), row.column(0, 2, space::small),
               {.id = "yes", .text = tr("Yes"), .emphasis = emphasis(listed), .key = "y"});
    const bool no =
        button(ui(), row.column(1, 2, space::small),
               {.id = "no", .text = tr("No"), .emphasis = emphasis(!listed), .key = "n"});
    const bool draw = button(ui(), last, {.id = "give-up", .text = tr("Call it a draw")});
    // The keyboard comes back, and it is many presses of Tab from the top of the screen.
    if (no) ui().focus(key_id(state().letters.back()));
    if (yes || no || draw) try_move(draw ? Move::draw() : Move::verdict(yes));
  }

  void draw_ways_on(Rect area) {
    const Rect second = area.cut_bottom(size::main_action, space::small);
    if (button(ui(), area.cut_bottom(size::main_action),
               primary_button("reload-words", tr("Try again")))) {
      ui().act([](app::App& app) { app.resources().retry(word::word_list()); });
    }
    if (button(ui(), second, {"without-words", tr("Play “Players decide” instead")})) {
      app::Lineup lineup{match().record().game, match().record().players, {{"judge", "players"}}};
      replace_bots(lineup);
      game_.start(std::move(lineup));
    }
  }

  // What has been tried or worked out in one position.
  struct TurnNotes {
    std::string ruled_out;
    char advised = 0;
    bool studied = false;  // for a missed win
    std::optional<word::MissedWin> missed;
  };

  TurnNotes turn_;
  OpenGame game_{ui(), app(), rules_of<Word>};
  GameHeading heading_{game_};
  Board board_{game_};
};

}  // namespace

LineupForm word_form(const app::Lineup& /*lineup*/) {
  const LineupForm::Question judge{
      "judge",
      tr("What counts as a word"),
      {{"players", tr("Players decide"), tr("Any letter goes, and you agree on the word.")},
       {"dictionary", tr("Dictionary decides"),
        tr("The first listed English word wins. Bots need this.")}}};
  return {.questions = {judge}, .reconcile = reconcile_judge};
}

std::unique_ptr<Screen> make_word_screen(Ui& ui, const app::App& app) {
  return std::make_unique<WordScreen>(ui, app);
}

}  // namespace chance::ui
