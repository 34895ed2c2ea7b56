// Following a game, and changing it.
#include "ui/play/open_game.hpp"

#include <algorithm>

#include "app/history/consolation.hpp"
#include "app/history/feats.hpp"
#include "app/history/standings.hpp"
#include "app/play/outcome.hpp"
#include "base/message.hpp"
#include "ui/art/confetti.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {

Button skip_button(const Match& match) {
  return {.id = "roll",
          .text = tr("Skip"),
          .name = match.is(GameKind::Friends) ? tr("Skip your friend’s turn")
                                              : tr("Skip the bot’s turn"),
          .icon = Icon::Skip};
}

const app::News& OpenGame::follow(app::App& app) {
  app::GameSession& session = app.games().session(rules_);
  session_ = &session;
  news_ = session.take_news();
  if (std::exchange(id_, session.record().id) != session.record().id) {
    news_ = {.changed = true, .opened = true};
    asking_undo_ = end_untold_ = feats_untold_ = false;
    cheered_at_.reset();
    friends_.close();
  }
  if (news_.first_move || news_.ended) end_untold_ = true;
  return news_;
}

const std::string& OpenGame::tally() const {
  const app::History& history = app().history();
  return tally_.of(history.listing(), match().record(), [&] {
    if (!history.loaded() || !match().finished()) return std::string();
    const app::People& people = history.people();
    return app::describe_tally(people.games(), people.identified(app::summarise(match())));
  });
}

const std::string& OpenGame::feats() const {
  const app::History& history = app().history();
  return feats_.of(history.listing(), match().record(), [&] {
    // What has been read of a history that is blocked may not hold the real best.
    if (!history.loaded() || history.blocked() || !match().finished()) return std::string();
    const app::People& people = history.people();
    return app::describe_feats(people.games(), people.identified(app::summarise(match())));
  });
}

const std::string& OpenGame::consolation() const {
  const app::History& history = app().history();
  return consolation_.of(history.listing(), match().record(), [&] {
    return history.loaded() && match().finished() ? app::consolation(history.people(), match())
                                                  : "";
  });
}

app::Action OpenGame::action_of(Change change) {
  return [this, change = std::move(change)](app::App& app) {
    app::GameSession& session = app.games().session(rules_);
    change(app, session);
    if (session.has_news()) ui().motion().redraw();
  };
}

void OpenGame::play(std::string move) {
  change([move = std::move(move)](app::App& app, app::GameSession& session) {
    if (const Status played = session.play(move); !played)
      app.notices().tell(played.error().message);
  });
}

void OpenGame::start(app::Lineup lineup) {
  open_next([this, lineup = std::move(lineup)](app::OpenGames& games) {
    return games.start_game(rules_, lineup);
  });
}

void OpenGame::rematch() {
  open_next(
      [this](app::OpenGames& games) { return games.start_rematch(app::next_lineup(match())); });
}

void OpenGame::open_next(std::function<Status(app::OpenGames&)> open) {
  ui().act([this, open = std::move(open)](app::App& app) {
    if (const Status opened = open(app.games()); !opened)
      return app.notices().warn(opened.error().message);
    ui().announce(tr("New game"));
  });
}

void OpenGame::undo() {
  change([](app::App&, app::GameSession& session) { session.undo(); });
  ui().announce(tr("Undone"));
}

void OpenGame::undo_button(Rect rect) {
  const float word = ui().canvas().text_width(tr("Undo"), font::body.bold());
  const Button take_back =
      tool_button("undo", tr("Undo"), Icon::Undo, rect.width >= word + 2 * space::small)
          .disabled_if(!session().can_undo());
  if (!button(ui(), rect, take_back)) return;
  asking_undo_ = match().undo_assists() && (!match().record().assisted || match().has_result());
  if (!asking_undo_) undo();
}

void OpenGame::draw_undo_dialog() {
  if (!asking_undo_) return;
  const std::string_view cost =
      match().has_result()
          ? tr("The result stands. What you play from here is practice, and is left "
               "out of your statistics.")
          : tr("You have seen what came of it, so this game would be marked as "
               "assisted for good. An assisted game sets no personal best.");
  if (confirm(ui(), tr("Undo this move?"), cost, tr("Undo anyway"), asking_undo_)) undo();
}

// Even with no animation, a move needs a moment to be seen.
double OpenGame::paced(double seconds) const {
  return seconds * std::max(app::duration_factor(app().settings().get().speed), 0.25F);
}

void OpenGame::move_others(double pause, bool tap_ends_pause) {
  pause = paced(pause);
  if (tap_ends_pause && ui().motion().skipped_since(session().changed_at())) pause = 0;
  change_unasked([this, pause](app::App& app, app::GameSession& session) {
    if (const auto next = session.advance(app.resources(), pause)) ui().motion().wake_at(*next);
  });
}

void OpenGame::tell_end(const std::string& outcome) {
  if (std::exchange(end_untold_, false)) {
    const bool cheers = app::is_cause_for_cheer(match());
    ui().announce(outcome);
    ui().sound(cheers                  ? app::Sound::Win
               : app::is_loss(match()) ? app::Sound::Lose
                                       : app::Sound::Score);
    cheered_at_ = cheers ? std::optional(ui().motion().now()) : std::nullopt;
    feats_untold_ = true;
  }
  if (!feats().empty() && std::exchange(feats_untold_, false)) ui().announce(feats());
}

void OpenGame::throw_confetti(Point origin) {
  constexpr float seconds = 2.6F;
  if (!cheered_at_) return;
  draw_confetti(ui().canvas(), ui().viewport(), origin,
                ui().motion().progress(*cheered_at_, seconds));
}

}  // namespace chance::ui
