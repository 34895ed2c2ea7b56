// Driving an App as the frame loop does.
#include "tab.hpp"

#include "app/sharing/link_reader.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"

namespace chance::test {
namespace {

std::string any_move(const Match& match) {
  std::vector<std::string> legal = match.position().legal_moves();
  SeedStream source(*Seed::parse("source"), concat(match.record().id, match.record().moves.size()));
  return legal[static_cast<std::size_t>(
      source.below(static_cast<int>(std::min<std::size_t>(legal.size(), 256))))];
}

app::Platform attach(FakePlatform& platform, std::shared_ptr<Disk> disk, app::Relay* relay) {
  platform.relay = relay;
  // No two tabs on a disk may draw the same "fresh" seeds.
  platform.seeds_given = 10'000 * disk->tabs_opened++;
  platform.storage.disk = std::move(disk);
  return platform.platform();
}

}  // namespace

Match random_match(std::string_view game, std::string_view seed, std::size_t moves) {
  const GameInfo& info = (*find_game(game))->info;
  Record record{
      .game = std::string(game), .seed = *Seed::parse(seed), .id = concat(game, '-', seed)};
  for (int seat = 0; seat < info.least_players; ++seat) {
    record.players.push_back({app::default_name(seat, "")});
  }
  Match match = *open_record(std::move(record));
  while (!match.finished() && match.record().moves.size() < moves) {
    expect_ok(match.turn().actor == Actor::Chance ? match.play_chance()
                                                  : match.play(any_move(match)));
  }
  return match;
}

void make_any_move(app::GameSession& session) {
  const bool chance = session.match().turn().actor == Actor::Chance;
  expect_ok(chance ? session.request_chance() : session.play(any_move(session.match())));
}

Tab::Tab(std::shared_ptr<Disk> disk, app::Relay* relay)
    : app(attach(platform, std::move(disk), relay)) {}

void Tab::frame() {
  app.begin_frame();
  app.end_frame();
}

void Tab::settle() {
  for (bool more = true; more;) {
    more = platform.deliver();
    app.begin_frame();
    more = app.end_frame() || more || !platform.waiting.empty();
  }
}

void Tab::open(std::string_view fragment) {
  platform.push(fragment);
  app.router().arrive(app::clicked_route(fragment), app::Arrival::Opened);
  settle();
}

app::GameSession& Tab::session(std::string_view game) {
  return app.games().session(**find_game(game));
}

void Tab::play(std::string_view game, std::size_t moves) {
  for (; moves > 0 && !session(game).match().finished(); --moves) {
    app.begin_frame();
    make_any_move(session(game));
    app.end_frame();
  }
}

void Tab::finish(std::string_view game) {
  while (!session(game).match().finished()) make_any_move(session(game));
  settle();
}

std::vector<app::Summary> Tab::history() {
  frame();
  app.history().load();
  settle();
  std::vector<app::Summary> summaries;
  for (const app::Summary* summary : app.history().games()) summaries.push_back(*summary);
  return summaries;
}

std::string Tab::import(std::string bytes) {
  take_notices();
  platform.files.open(std::move(bytes));
  settle();
  return take_notices();
}

std::string Tab::backup() {
  app.exporter().start(app.settings().get());
  settle();
  return platform.files.saved.back().content;
}

std::string Tab::take_notices() {
  std::vector<std::string> texts;
  for (; app.notices().current() != nullptr; app.notices().dismiss()) {
    texts.push_back(app.notices().current()->text);
  }
  return join(texts, "\n");
}

void new_game(Tab& tab, std::string_view game) {
  const Rules& rules = **find_game(game);
  expect_ok(tab.app.games().start_game(rules, tab.app.settings().get().lineup(rules.info)));
}

void finish_games(Tab& tab, std::string_view game, int count) {
  for (int played = 0; played < count; ++played) {
    new_game(tab, game);
    tab.finish(game);
  }
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.rfind(old_part), old_part.size(), new_part);
}

}  // namespace chance::test
