// The words, the dice and the buttons of a turn.
#include "ui/games/farkle/turn/turn_view.hpp"

#include <algorithm>

#include "app/play/outcome.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/farkle/solver/solve_job.hpp"
#include "ui/coach/hints.hpp"
#include "ui/games/farkle/score_chart.hpp"
#include "ui/games/farkle/turn/remarks.hpp"
#include "ui/play/waiting.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::vector<bool> places_of(const farkle::Move& keep, const ShownTurn& turn) {
  return farkle::Roll{turn.dice, keep.dice}.kept_places();
}

struct FarkleTurnView {
  using Kind = FarkleRequest::Kind;
  using Stage = ShownTurn::Stage;

  FarkleRequest draw() {
    farkle_players(ui, layout.players, layout.columns, match, state, turn, seat_in_view());
    farkle_goal(ui, layout.goal, state);
    draw_turn();
    if (layout.has_aside()) draw_aside();
    return request;
  }

  // A farkle is no part of this while its dice are in the air, though its turn is over by then.
  bool is_choosing() const { return session.awaits_person() && !state.rolls.empty(); }

  // The turn does not pass on screen until a farkle has been seen.
  int seat_in_view() const {
    return turn.stage == Stage::InPlay || scene.paused ? turn.seat : state.seat();
  }

  // Roll or bank, once the dice that are marked score.
  std::optional<farkle::Situation> after_keep() const {
    if (!is_choosing() || !turn.scores()) return std::nullopt;
    farkle::Situation next = state.situation();
    next.turn_total = turn.total();
    next.dice_left = turn.dice_left();
    next.dice.clear();
    return next;
  }

  // Asking sets the solver going, so that it has usually finished before it is wanted.
  bool is_solving() const {
    return state.players() > 1 && match.kind().allows_help &&
           !farkle::load_strategy(resources, state.rules);
  }

  bool waits_for_solver() const {
    const bool bot_chooses =
        match.player(state.seat()).bot == farkle::perfect_bot && !state.rolls.empty();
    return (hint.is_awaited() || bot_chooses) && is_solving();
  }

  void draw_turn() {
    draw_panel(ui.canvas(), layout.panel);
    if (turn.is_hot()) ui.canvas().outline(layout.panel, colour::gold_mark, size::panel_radius, 3);
    if (layout.note_panel.height > 0) draw_panel(ui.canvas(), layout.note_panel);
    const auto region = ui.open(
        {.role = Role::Region, .id = "turn", .name = tr_in("noun", "Turn"), .look = "panel"});
    draw_status(layout.status.inset(space::tiny, 0));
    turn_figures(ui, layout.figures, turn,
                 turn.seat == state.seat() ? "" : match.display_name(turn.seat));
    draw_dice();
    draw_verdict();
    draw_note(layout.note.inset(space::tiny, 0));
    draw_buttons();
  }

  void draw_status(Rect row) {
    const bool exact = !hint.advice() || hint.advice()->measure == farkle::Measure::ExactWin;
    const bool shows_progress = is_solving() && !waits_for_solver() &&
                                resources.failure(farkle::solved_game(state.rules)).empty();
    const int seat = seat_in_view();
    const int round = state.round() - (seat > state.seat() ? 1 : 0);
    const std::string aside = !exact           ? tr("Advice is not exact")
                              : shows_progress ? tr("Coach")
                                               : tr("Round {round}", round);
    const Rect bar = shows_progress ? row.cut_right(64, space::small) : Rect{};
    const Rect right = row.cut_right(ui.canvas().text_width(aside, font::small), space::small);
    const bool over = state.finished() && turn.stage != Stage::InPlay;
    label(ui, row, over ? tr("The game is over.") : app::whose_turn(match, seat),
          {.font = ui.is_roomy() ? font::heading : font::body.bold(),
           .role = Role::Heading,
           .may_shorten = true});
    label(ui, right, aside, {font::small, exact ? colour::text_muted : colour::gold});
    if (!shows_progress) return;
    progress_bar(ui, bar, tr("Solving"),
                 static_cast<float>(resources.progress(farkle::solved_game(state.rules))));
  }

  void draw_dice() {
    TurnDice how = scene.dice;
    how.pressable = is_choosing() && state.phase == farkle::Phase::Keeping;
    if (how.pressable && hint.advice()) how.suggested = places_of(offered_keep(), turn);
    std::optional<std::size_t> pressed = turn_dice(ui, layout.dice, turn, how);
    // The digits go by the names of the dice, which count those in play.
    for (std::size_t place = 0; how.pressable && place < turn.dice.size(); ++place) {
      if (ui.key(concat(place + 1))) pressed = place;
    }
    if (!pressed || !how.pressable) return;
    request = {Kind::Mark, turn.marked};
    request.marks[*pressed] = !turn.marked[*pressed];
  }

  void draw_verdict() {
    StatusLine line = verdict_on_marks(turn);
    if (line.text.empty() && is_choosing() && scene.dice.tumble >= 1) {
      line = {tr("Tap the dice to keep."), colour::text_muted};
    }
    label(ui, layout.verdict, line.text,
          {ui.is_roomy() ? font::heading : font::body.bold(), line.colour, Align::Centre});
  }

  StatusLine note() const {
    if (std::string wait = game.friends().long_wait(session); !wait.empty())
      return {std::move(wait)};
    if (turn.stage == Stage::Banked || turn.stage == Stage::Farkled)
      return {how_turn_ended(match, turn)};
    if (const auto next = after_keep()) return prospect_of_bank(*next);
    if (is_choosing() && is_short_of_bank(state.situation()))
      return prospect_of_bank(state.situation());
    if (session.awaits_friend()) return {tr("The dice are on another device.")};
    if (turn.stage == Stage::Unrolled)
      return {tr("Keep dice that score, then bank or roll on. If none scores, the turn is lost.")};
    return {};
  }

  void draw_note(Rect room) {
    if (waits_for_solver()) {
      return brief_wait(ui, room.centred(420, 56), resources, farkle::solved_game(state.rules));
    }
    if (const auto advice = hint.text()) {
      if (fitted_advice(ui, room, *advice)) request = {Kind::Why};
      return;
    }
    const StatusLine line = note();
    const Font font = ui.is_roomy() ? Font{font::heading.size} : font::body;
    const float cheer = turn.is_hot() ? font::title.line_height() : 0;
    room = room.centred(room.width, cheer + paragraph_height(ui, room.width, line.text, font));
    if (turn.is_hot()) {
      label(ui, room.cut_top(cheer), tr("Hot dice!"), {font::title, colour::gold, Align::Centre});
    }
    paragraph(ui, room, line.text, {font, line.colour, Align::Centre, Role::Text, true});
  }

  // The hint's, or else all that scores.
  farkle::Move offered_keep() const {
    if (hint.advice()) return hint.advice()->choices.front().move;
    return farkle::Move::keep(keeps_of(turn.rules, turn.dice).front().dice);
  }

  // With a hint, each has its chance for the dice that are marked, which need not be the best.
  void add_advice(Button& bank, Button& roll, const farkle::Situation& next) const {
    const auto advice = farkle::advise(next, resources);
    if (!advice) return;
    if (advice->choices.front().banks()) std::swap(bank.emphasis, roll.emphasis);
    if (advice->measure == farkle::Measure::Points) return;
    for (const farkle::Choice& choice : advice->choices) {
      const WinChance win{choice.worth, advice->measure == farkle::Measure::ExactWin};
      Button& its = choice.banks() ? bank : roll;
      // Translators: {move} is such as "Bank 450" or "Roll 3 dice".
      its.name = tr("{move}: {percent} to win", its.text, win.text());
      its.text = concat(choice.banks() ? tr_in("verb", "Bank") : tr_in("verb", "Roll"), " · ",
                        win.figure());
    }
  }

  // Returns what the main button asks for.
  FarkleRequest word_buttons(Button& bank, Button& main) const {
    const auto roll_text = [](int dice) {
      return tr_n("Roll {count} die", "Roll {count} dice", dice);
    };
    if (const auto next = after_keep()) {
      bank.text = tr("Bank {points}", grouped(next->turn_total));
      bank.disabled = !next->may_bank();
      main.text = roll_text(next->dice_left);
      main.disabled = !next->may_roll();
      if (hint.advice()) {
        add_advice(bank, main, *next);
      } else if (next->bank_wins()) {
        std::swap(bank.emphasis, main.emphasis);
      }
      return {Kind::Roll};
    }
    if (scene.paused || scene.dice.tumble < 1) {
      const bool own = session.awaits_person() || match.record().is_own(turn.seat);
      main.text = tr_in("verb", "Roll");
      main.disabled = true;
      if (own) return {};
    }
    if (is_choosing()) {
      main.text = farkle::describe_keep(offered_keep());
      return {Kind::Mark, places_of(offered_keep(), turn)};
    }
    if (const auto waiting = game.friends().main_button(session)) {
      main = *waiting;
      main.id = "roll";
      return {Kind::Friend};
    }
    if (!session.awaits_person()) {
      main = skip_button(match).disabled_if(waits_for_solver() || state.finished());
      return {Kind::Skip};
    }
    main.text = roll_text(farkle::all_dice);
    return {Kind::Roll};
  }

  void draw_buttons() {
    const auto group = row_group(ui, {});
    Button bank{.id = "bank", .text = tr_in("verb", "Bank"), .disabled = true, .key = "b"};
    Button main = primary_button("roll", "");
    const FarkleRequest asked = word_buttons(bank, main);
    main.key = "r";
    {
      // Keeps a double click from making two moves.
      const auto effect = ui.effect(concat(static_cast<int>(asked.kind), ' ',
                                           asked.kind == Kind::Skip ? 0 : turn.throw_number));
      if (button(ui, layout.bank, bank)) request = {Kind::Bank};
      if (button(ui, layout.roll, main)) request = asked;
    }
    const bool lists = hint.advice() && !layout.has_aside();
    if (button(ui, layout.hint,
               hint_button(layout.hint.width > size::touch, lists)
                   .disabled_if(!is_choosing() || !match.kind().allows_help))) {
      request = {Kind::Hint};
    }
    game.undo_button(layout.undo);
  }

  void draw_aside() {
    if (!hint.advice()) {
      const bool lit = turn.stage == Stage::InPlay;
      return score_chart(ui, layout.aside, state.rules,
                         std::span(turn.scored.groups).first(lit ? turn.scored.groups.size() : 0));
    }
    const Ranking ranking = hint.ranking();
    const auto panel = aside_panel(ui, layout.aside, tr("Coach"), ranking.caption());
    if (const auto move = hint_list(ui, panel.content, ranking)) {
      request = request_for(hint.advice()->choices[*move], turn);
    }
  }

  OpenGame& game;
  const FarkleLayout& layout;
  const FarkleScene& scene;
  const FarkleHint& hint;
  const ShownTurn& turn = scene.turn;
  const app::GameSession& session = game.session();
  const Match& match = game.match();
  const farkle::State& state = match.state<farkle::Farkle>();
  Ui& ui = game.ui();
  Resources& resources = game.app().resources();
  FarkleRequest request = {};
};

}  // namespace

FarkleRequest request_for(const farkle::Choice& choice, const ShownTurn& turn) {
  using Kind = FarkleRequest::Kind;
  if (choice.then) return {Kind::Mark, places_of(choice.move, turn)};
  return {choice.banks() ? Kind::Bank : Kind::Roll};
}

FarkleRequest farkle_turn_view(OpenGame& game, const FarkleLayout& layout, const FarkleScene& scene,
                               const FarkleHint& hint) {
  return FarkleTurnView{game, layout, scene, hint}.draw();
}

}  // namespace chance::ui
