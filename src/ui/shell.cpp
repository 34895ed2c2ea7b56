// Putting a frame together.
#include "ui/shell.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/art/felt.hpp"
#include "ui/navigation.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float widest_content = 1440;
constexpr float presenting_scale = 1.4F;

const ListedScreen* find_screen(std::string_view page) {
  const auto found = std::ranges::find(all_screens(), page, &ListedScreen::page);
  return found != all_screens().end() ? &*found : nullptr;
}

std::span<const Player> players_on_screen(app::App& app) {
  if (const Record* const record = app.current_record()) return record->players;
  if (app.router().route().page != app::replay_page || !app.notices().current()) return {};
  const Match* const replayed = app.games().viewed().match;
  return replayed != nullptr ? replayed->record().players : std::span<const Player>();
}

// A file can be dropped on any screen, so the question that it raises belongs to none.
void ask_about_settings(Ui& ui, const app::Importer& importer) {
  const std::string question = importer.settings_question();
  if (question.empty() || ui.has_dialog()) return;
  bool open = true;
  const bool take = confirm(ui, tr("Use this file’s settings?"), question, tr("Use them"), open);
  if (!open) ui.act([take](app::App& app) { app.importer().answer_settings(take); });
}

Surface as_chosen(Surface surface, const app::Settings& settings, bool presented) {
  surface.theme = surface.theme.value_or(settings.theme);
  surface.text_scale *= static_cast<float>(settings.text_size) / 100;
  if (presented) surface.text_scale *= presenting_scale;
  return surface;
}

std::string tab_title(const app::App& app, std::string_view name) {
  const bool due =
      std::ranges::any_of(app.games().saved().unfinished(), &app::GameSession::is_own_turn);
  return concat(due ? concat(tr("Your turn"), " – ") : "", name.empty() ? "" : concat(name, " – "),
                tr("Game of Chance"));
}

}  // namespace

Shell::Shell(app::App& app, FontFiles fonts)
    : app_(app), ui_(fonts), screens_(all_screens().size()) {}

bool Shell::handle(const Surface& surface, Event event) {
  run_frame(surface, std::move(event));
  ui_.motion().take_redraw();
  return ui_.frame().key_used;
}

const Frame& Shell::draw(const Surface& surface) {
  constexpr int most_passes = 4;
  for (int pass = 0; pass < most_passes; ++pass) {
    run_frame(surface, std::nullopt);
    if (!ui_.motion().take_redraw()) break;
  }
  frame_published_ = true;
  return ui_.frame();
}

bool Shell::screen_is_missing() const {
  return !ui_.has_screens() && !app_.router().route().page.empty();
}

void Shell::run_frame(const Surface& surface, std::optional<Event> event) {
  if (std::exchange(frame_published_, false)) ui_.published();
  app_.begin_frame();
  if (event) notice_.heed(*event, app_.platform().clock.seconds(), app_.notices());
  if (find_screen(app_.router().route().page) == nullptr) {
    app_.notices().warn(tr("There is no page {name}.", in_quotes(app_.router().route().page)));
    app_.router().replace({});
  }
  const auto presents = [this] { return shown_ != nullptr && shown_->presents(); };
  const bool presented = presents();
  ui_.begin_frame(as_chosen(surface, app_.settings().get(), presented),
                  app_.platform().clock.seconds(),
                  app::duration_factor(app_.settings().get().speed), std::move(event));

  draw_felt(ui_.canvas(), ui_.viewport());
  const std::string page = app_.router().route().page;
  ui_.set_title(page.empty() ? "" : find_screen(page)->title.text());
  if (!screen_is_missing()) open_screen().follow(app_);
  notice_.follow(ui_, app_.notices());
  draw_screen(ui_.viewport());
  ask_about_settings(ui_, app_.importer());
  notice_.draw(ui_, players_on_screen(app_));
  if (app_.end_frame(ui_.take_action())) ui_.motion().wake_at(ui_.motion().now());
  for (const app::Sound sound : ui_.take_sounds()) {
    if (app_.settings().get().sound) app_.platform().speaker.play(synthesise(sound));
  }
  if (app_.router().route().page != page || presents() != presented) ui_.motion().redraw();
  // After the followers, since a hidden tab gets only the one frame for a friend's turn.
  ui_.set_title(tab_title(app_, ui_.frame().title));
  ui_.end_frame();
}

Screen& Shell::open_screen() {
  const ListedScreen& entry = *find_screen(app_.router().route().page);
  std::unique_ptr<Screen>& screen = screens_[&entry - all_screens().data()];
  if (!screen) screen = entry.make(ui_, app_);
  if (shown_ != screen.get()) {
    if (shown_ != nullptr) ui_.announce(std::string(entry.title));
    shown_ = screen.get();
    screen->enter();
  }
  return *screen;
}

void Shell::draw_screen(Rect area) {
  const ListedScreen& entry = *find_screen(app_.router().route().page);
  if (screen_is_missing()) {
    navigation(ui_, area, entry.section);
    label(ui_, area, tr("Loading…"), {font::body, colour::text_muted, Align::Centre});
    return;
  }
  Screen& screen = *shown_;
  const bool bare = screen.presents() || (entry.has_back_link && shows_back_link(ui_));
  if (!bare) navigation(ui_, area, entry.section);

  const auto main = ui_.open({.role = Role::Main, .id = concat("page-", entry.page), .rect = area});
  ui_.add(
      {.role = Role::Title, .id = concat("title-", entry.page), .name = std::string(entry.title)});
  const float margin = ui_.is_roomy() ? space::huge : space::small;
  screen.draw(area.inset(margin).centred(widest_content, area.height));
}

}  // namespace chance::ui
