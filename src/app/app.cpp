// What passes between the parts of the app.
#include "app/app.hpp"

#include "app/odds/experiments.hpp"
#include "base/message.hpp"

namespace chance::app {

App::App(const Platform& platform) : platform_(platform) {
  games_.on_delete([this](std::string_view id) { friends_.forget(id); });
  platform_.files.receive(limits::backup_bytes, [this](Result<std::string> bytes) {
    if (bytes) {
      importer_.add_file(*std::move(bytes));
    } else {
      notices_.warn(tr("Nothing was imported. {reason}", bytes.error().message));
    }
  });
}

Experiments& App::experiments() {
  if (!experiments_) {
    experiments_ =
        std::make_shared<Experiments>(router_, notices_, platform_.entropy, platform_.jobs);
  }
  return *experiments_;
}

void App::choose_language(const std::string& code) {
  settings_.change([&](Settings& settings) { settings.language = code; });
  if (code != spoken().code) languages_.retry();
}

void App::begin_frame() {
  if (platform_.storage.store().take_outside_change()) catch_up();
  follow_language();
}

void App::follow_language() {
  const std::string trouble = store_.trouble();
  if (!languages_.follow(settings_.get().language) || trouble.empty()) return;
  notices_.withdraw(trouble);
  notices_.alert(store_.trouble());
}

void App::catch_up() {
  settings_.catch_up();
  saves_.catch_up();
  friends_.catch_up();
  history_.check_for_outside_changes();
  store_.forget_listing();
}

bool App::end_frame(const Action& action) {
  if (action) action(*this);
  const bool importing = importer_.step();
  const bool exporting = exporter_.step();
  const bool saved = saves_.save();
  // Only now, so that a move which another tab has beaten to the Store is never sent.
  const bool heard = friends_.step();
  if (heard) saves_.save();
  games_.keep_game_in_address();
  // Between games, where it interrupts nothing.
  const bool reminded = router_.route().page == "games" && exporter_.remind();
  history_.load_if_wanted();
  return importing || exporting || saved || heard || reminded;
}

void App::arrived(Arrival arrival) {
  notices_.move_on();
  std::optional<Seed> seed;
  if (const auto text = router_.route().parameter("seed"); text && arrival == Arrival::Opened) {
    if (auto read = Seed::parse(*text)) {
      seed = *std::move(read);
    } else {
      notices_.warn(tr("The seed in this link was not used. {reason}", read.error().message));
    }
  }
  if (router_.route().page.empty() && seed) {
    table_.start_from(*seed);
    table_dice_.start_from(*seed);
  }
  games_.follow_route(arrival, seed);
  friends_.follow_route();
}

const Record* App::current_record() const {
  if (router_.route().page.empty()) return &table_.deck_record();
  const GameSession* const open = saves_.current(router_.route().page);
  return open != nullptr ? &open->record() : nullptr;
}

}  // namespace chance::app
