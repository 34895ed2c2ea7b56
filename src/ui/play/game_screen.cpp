// The frame around every game.
#include "ui/play/game_screen.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "base/text.hpp"
#include "games/menu_text.hpp"
#include "ui/games/registry.hpp"
#include "ui/navigation.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

using app::lineup_of;

bool person_won(const Match& match) {
  const std::vector<int> scores = match.position().scores();
  const std::vector<int> leaders = match.leaders();
  return std::any_of(leaders.begin(), leaders.end(), [&](int seat) {
    return match.record().is_own(seat) &&
           (match.conceded() || scores[static_cast<std::size_t>(seat)] > 0);
  });
}

bool undo_marks(const Match& match) {
  return match.undo_assists() && (!match.record().assisted || match.has_result());
}

Font outcome_font(const Ui& ui) { return ui.is_roomy() ? font::heading : font::body.bold(); }

}  // namespace

GameScreen::GameScreen(Ui& ui, app::App& app, const Rules& rules, std::string_view how_to_play)
    : Screen(ui, app), rules_(rules), how_to_play_(how_to_play), more_dialog_(ui, app) {}

void GameScreen::enter() {
  followed_id_.reset();
  help_open_ = false;
  lineup_dialog_.close();
  more_dialog_.close();
  friends_.close();
}

void GameScreen::draw(Rect area) {
  session_ = &writable_app().games().session(rules_);
  follow_game();

  heading(cut_top_row(ui(), area));
  if (app::is_decided_by_resigning(match())) {
    draw_resigned(area);
  } else {
    draw_game(area);
  }

  undo_agreed_ = false;
  if (asking_undo_) undo_dialog();
  if (help_open_) help_dialog();
  if (lineup_dialog_.is_open()) {
    const app::Lineup before = lineup_dialog_.lineup();
    const bool started =
        lineup_dialog_.draw(ui(), rules_.info, lineup_form(before), known_people());
    if (lineup_dialog_.lineup() != before) reconcile(before, lineup_dialog_.lineup());
    if (started) next_ = lineup_dialog_.lineup();
  }
  more_dialog_.draw(match(), more_actions());
  friends_.draw_dialog(match());

  follow_game();
  // After the controls, so that a tap on Undo is not also the tap that hurries a bot. And only in
  // plain sight: nobody should miss a bot's turn behind a dialog.
  if (!ui().has_dialog() && !next_ && app().router().route().page == rules_.info.id) advance();
  follow_game();
  tell_end();
  // Last, since it replaces the session that everything above has used.
  if (const auto next = std::exchange(next_, std::nullopt)) start(*next);
}

void GameScreen::start(const app::Lineup& lineup) {
  app::OpenGames& games = writable_app().games();
  const Status started = std::exchange(next_is_rematch_, false) ? games.start_rematch(lineup)
                                                                : games.start_game(rules_, lineup);
  if (!started) {
    writable_app().notices().warn(started.error().message);
    return;
  }
  ui().announce("New game");
}

void GameScreen::rematch() {
  next_ = lineup_of(match().record());
  next_is_rematch_ = true;
}

std::span<const std::string> GameScreen::known_people() {
  return known_people_.names(writable_app().history(), app().settings().get());
}

void GameScreen::follow_game() {
  const Record& record = match().record();
  const std::size_t seen = std::exchange(followed_moves_, record.moves.size());
  const bool had_ended = std::exchange(followed_end_, match().finished());
  if (followed_id_ != record.id) {
    followed_id_ = record.id;
    end_untold_ = false;
    asking_undo_ = undo_agreed_ = false;
    reset();
  } else if (match().conceded()) {
    end_untold_ = end_untold_ || !had_ended;
  } else if (record.moves.size() > seen) {
    end_untold_ = true;
    moved(seen);
  }
}

void GameScreen::tell_end() {
  if (!end_untold_ || !match().finished() || (!shows_end() && !match().conceded())) return;
  end_untold_ = false;
  ui().announce(headline());
  ui().sound(person_won(match()) ? app::Sound::Win : app::Sound::Lose);
}

void GameScreen::advance() {
  // Even with no animation, a move needs a moment to be seen. A tap ends the wait.
  const double factor = std::max(app::duration_factor(app().settings().get().speed), 0.25F);
  const bool hurried = tap_ends_pause() && ui().motion().skipped_since(session().changed_at());
  const double pause = hurried ? 0 : bot_pause() * factor;
  const int changes = session().changes();
  if (const auto next = session().advance(app().resources(), pause)) ui().motion().wake_at(*next);
  if (session().changes() != changes) ui().motion().redraw();
}

std::string GameScreen::outcome() const {
  const std::vector<int> leaders = match().leaders();
  if (leaders.size() > 1) return std::string(menu_text::draw);
  return menu_text::win(match().display_name(leaders.front()));
}

// A game's own sentence reads the position, which knows nothing of resigning.
std::string GameScreen::headline() const {
  return app::is_decided_by_resigning(match()) ? GameScreen::outcome() : outcome();
}

std::string GameScreen::friends_tally() {
  return with_friends() ? friends_tally_.text(writable_app().history(), session()) : "";
}

void GameScreen::draw_resigned(Rect area) {
  constexpr float widest = 480;
  const std::string detail(trim(app::describe_resignations(match()) + '\n' + friends_tally()));
  const float height = result_height(std::min(area.width, widest), detail);
  Rect place = area.centred(widest, height + 160);
  const Rect sheet = place.cut_bottom(height, space::medium);
  draw_game_picture(ui().canvas(), place, rules_.info.id);
  result(sheet, detail);
}

void GameScreen::heading(Rect row) {
  const bool roomy = ui().is_roomy();
  // These controls have no face, so a phone lets them into its margins and the title has the more.
  if (!roomy) row = row.inset(-space::small, 0);
  const auto group = row_group(ui(), row);
  const auto tool = [&](std::string id, const std::string& name, Icon icon) {
    return Button{.id = std::move(id),
                  .text = roomy ? name : "",
                  .name = name,
                  .icon = icon,
                  .emphasis = Emphasis::Quiet};
  };
  const Button help = tool("help", "How to play", Icon::Help);
  Button players = tool("new-game", "New game", Icon::Plus);
  if (!roomy) players.text = "New";
  if (with_friends()) players = tool("copy-link", "Copy link", Icon::Copy);
  const Button more = tool("more", "More", Icon::More);
  const Rect more_place = row.cut_right(button_width(ui(), more));
  const Rect players_place =
      row.cut_right(roomy ? button_width(ui(), players) : size::touch + space::tiny);
  const Rect help_place = row.cut_right(button_width(ui(), help));

  back_link(ui(), row, "games");
  draw_tools(row);
  draw_title(roomy ? row : row.inset(-space::tiny, 0));
  if (button(ui(), help_place, help)) help_open_ = true;
  if (button(ui(), players_place, players)) {
    if (with_friends()) {
      friends_.copy_link(match());
    } else {
      lineup_dialog_.open(lineup_of(match().record()));
    }
  }
  if (!button(ui(), more_place, more)) return;
  // Until the end, Share and Check the dice would show friends the luck to come.
  if (with_friends() && !match().finished()) {
    friends_.open();
  } else {
    more_dialog_.open();
  }
}

GameScreen::Title GameScreen::title() const { return {std::string(match().title())}; }

void GameScreen::draw_title(Rect row) {
  const Title shown = title();
  if (shown.note.empty()) {
    if (shown.text != rules_.info.title) describe(ui(), shown.text, Role::Heading);
    return page_title(ui(), row, shown.text);
  }
  ui().set_title(concat(shown.text, " – Game of Chance"));
  describe(ui(), concat(shown.text, ", ", shown.note), Role::Heading);
  const Font font = ui().is_roomy() ? font::title : font::heading;
  const float width = ui().canvas().text_width(shown.text, font) + space::large;
  for (const std::string& note : {shown.note, shown.short_note}) {
    if (width + ui().canvas().text_width(note, font::small) > row.width) continue;
    page_title(ui(), row.cut_left(width), shown.text);
    return draw_label(ui(), row, note, {font::small, colour::mint});
  }
  row = row.centred(row.width - space::small, 36);
  draw_label(ui(), row.cut_top(20), shown.text, {font::body.bold()});
  draw_label(ui(), row, shown.note, {font::caption, colour::mint});
}

void GameScreen::draw_help(Rect& room) const {
  for (const std::string_view text : split(how_to_play_, "\n")) {
    flow_paragraph(ui(), room, text, {}, space::medium);
  }
}

void GameScreen::help_dialog() {
  const float height = std::max(0.0F, help_flow_.height() - space::medium);
  Dialog dialog(ui(), {"help-dialog", "How to play", height}, help_open_);
  help_flow_.draw(ui(), dialog.content(), [this](Rect& room) { draw_help(room); });
}

bool GameScreen::play(std::string_view move) {
  const Status played = session().play(move);
  if (!played) writable_app().notices().tell(played.error().message);
  return static_cast<bool>(played);
}

bool GameScreen::undo_button(Rect rect) {
  const bool pressed = button(ui(), rect,
                              {.id = "undo",
                               .text = rect.width >= 64 ? "Undo" : "",
                               .name = "Undo",
                               .icon = Icon::Undo,
                               .disabled = !session().can_undo()});
  const bool agreed = std::exchange(undo_agreed_, false);
  if (pressed) asking_undo_ = undo_marks(match());
  if (!agreed && (!pressed || asking_undo_)) return false;
  session().undo();
  ui().announce("Undone");
  ui().motion().redraw();
  return true;
}

void GameScreen::undo_dialog() {
  const std::string_view cost =
      match().has_result() ? "The result stands. What you play from here is practice, and is left "
                             "out of your statistics."
                           : "You have seen what came of it, so this game would be marked as "
                             "assisted for good. An assisted game sets no personal best.";
  undo_agreed_ = confirm(ui(), "Undo this move?", cost, "Undo anyway", asking_undo_);
}

void GameScreen::end_buttons(Rect row) {
  if (with_friends()) return friends_.end_buttons(row, match());
  if (match().record().challenge) return friends_.challenge_buttons(row, match());
  const auto group = row_group(ui(), row);
  const bool restart = button(ui(), row.column(0, 2, space::small),
                              {.id = "again", .text = "Play again", .emphasis = Emphasis::Primary});
  const bool leave = button(ui(), row.column(1, 2, space::small), {"back-to-menu", "Back to menu"});
  if (restart) start_next(lineup_of(match().record()));
  if (leave) ui().act(app::go({"games"}));
}

float GameScreen::result_height(float width, std::string_view detail) const {
  const float inside = width - 2 * space::medium;
  const float words = paragraph_height(ui(), inside, headline(), outcome_font(ui())) +
                      paragraph_height(ui(), inside, detail, font::small);
  return std::max(words + space::medium, size::main_action) + space::medium + space::small +
         size::touch;
}

void GameScreen::result(Rect rect, std::string_view detail) {
  const auto region =
      ui().open({.role = Role::Region, .name = "Result", .rect = rect, .look = "panel"});
  // The words take the place of the game's main button, where a finger may still be tapping.
  const Rect buttons = rect.cut_top(size::touch, space::small);
  draw_paper(ui().canvas(), rect);

  Rect text = rect.inset(space::medium);
  const std::string words = headline();
  const Font font = outcome_font(ui());
  text = text.centred(text.width, paragraph_height(ui(), text.width, words, font) +
                                      paragraph_height(ui(), text.width, detail, font::small));
  flow_paragraph(ui(), text, words, {font, colour::ink, Align::Centre, Role::Heading, true}, 0);
  paragraph(ui(), text, detail, {font::small, colour::ink_muted, Align::Centre, Role::Text, true});
  end_buttons(buttons);
}

}  // namespace chance::ui
