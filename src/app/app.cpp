// Navigation, and the opening of games.
#include "app/app.hpp"

#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {
namespace {

Record record_for(const Lineup& lineup) { return {lineup.game, lineup.options, lineup.players}; }

// A seed rolls the dice, so what was chosen for real ones does not apply.
Record record_for(const Lineup& lineup, const Seed& supplied) {
  Record record = record_for(lineup);
  for (const OptionInfo& known : (*find_game(lineup.game))->info.options) {
    if (!known.for_real_dice) continue;
    std::erase_if(record.options, [&](const Option& option) { return option.name == known.name; });
  }
  record.seed = supplied;
  record.seed_supplied = true;
  return record;
}

// A game's bare address leads to these, and never to a day's dice, which have their own.
SavedGames::Wanted ordinary_game_of(std::string_view game) {
  return [game](const Record& record) { return record.game == game && daily_date(record).empty(); };
}

}  // namespace

App::App(const Platform& platform)
    : platform_(platform),
      store_(platform.storage.store(), notices_),
      cache_(platform.storage.store()),
      settings_(store_),
      history_(platform.storage.archive(), store_),
      saves_(platform_, store_, history_, notices_),
      viewer_(saves_, history_),
      importer_(platform.clock, saves_, history_, settings_, notices_),
      exporter_(platform_, saves_, history_, notices_),
      table_(platform.entropy.fresh_seed()) {
  platform_.files.receive(limits::backup_bytes, [this](Result<std::string> bytes) {
    if (bytes) {
      importer_.add_file(*std::move(bytes));
    } else {
      notices_.warn("Nothing was imported. " + bytes.error().message);
    }
  });
}

App::~App() = default;

void App::begin_frame() {
  if (!platform_.storage.store().take_outside_change()) return;
  settings_.catch_up();
  saves_.catch_up();
  history_.check_for_outside_changes();
  store_.forget_listing();
}

bool App::end_frame() {
  const bool importing = importer_.step();
  const bool exporting = exporter_.step();
  const bool saved = saves_.save();
  keep_game_in_address();
  return importing || exporting || saved;
}

void App::go(const Route& route) {
  if (route == route_) return;
  platform_.location.push(route.fragment());
  arrive(route, Arrival::Opened);
}

void App::replace_route(const Route& route) {
  route_ = route;
  platform_.location.replace(route.fragment());
}

void App::arrive(const Route& route, Arrival arrival) {
  route_ = route;
  viewer_.forget();
  if (route_.page == daily_page) return open_daily();
  const std::optional<Seed> seed = arrival == Arrival::Opened ? seed_in_address() : std::nullopt;
  if (route_.page.empty() && seed) table_ = Table(*seed);
  const auto rules = find_game(route_.page);
  if (!rules || (*rules)->info.endless || (*rules)->info.id != route_.page) return;

  const GameInfo& game = (*rules)->info;
  const std::string id(route_.parameter(id_parameter).value_or(""));
  const GameSession* const named = saves_.find(id);
  if (seed) {
    expect_ok(open_seeded_game(settings().lineup(game), *seed));
  } else if (named != nullptr && named->record().game == game.id) {
    saves_.hold(*named);
  } else if (arrival == Arrival::Revisited) {
    return;
  } else if (id.empty() || !check_id(id)) {
    open_usual_game(game);
  } else {
    replay_or_else(id, [this, &game] {
      replace_route({std::string(game.id)});
      open_usual_game(game);
    });
  }
}

std::optional<Seed> App::seed_in_address() {
  const auto text = route_.parameter("seed");
  if (!text) return std::nullopt;
  auto seed = Seed::parse(*text);
  if (seed) return *std::move(seed);
  notices_.warn("The seed in this link was not used. " + seed.error().message);
  return std::nullopt;
}

void App::open_usual_game(const GameInfo& game) {
  const GameSession* const usual = saves_.find_latest(ordinary_game_of(game.id));
  if (usual != nullptr && !usual->match().finished()) return saves_.hold(*usual);
  // With no game at all, session() will start one if it is asked.
  if (saves_.current(game.id) != nullptr) expect_ok(open_fresh_game(settings().lineup(game)));
}

Status App::open_seeded_game(const Lineup& lineup, const Seed& seed) {
  const GameSession* const in_progress = saves_.find_unfinished(
      [&](const Record& record) { return record.game == lineup.game && record.seed == seed; });
  if (in_progress == nullptr) return open_game(record_for(lineup, seed));
  saves_.resume(in_progress->record().id);
  return {};
}

void App::replay_or_else(const std::string& id, std::function<void()> otherwise) {
  replace_route(route_to(replay_page, id));
  history_.fetch(
      id, [this, asked = route_, otherwise = std::move(otherwise)](const Result<Match>& match) {
        if (!match && route_ == asked) otherwise();
      });
}

Route App::address_of(const GameSession& session) const {
  const Record& record = session.record();
  const bool usual =
      !session.match().finished() && saves_.is_latest(session, ordinary_game_of(record.game));
  return usual ? Route{record.game} : route_to(record.game, record.id);
}

void App::keep_game_in_address() {
  const GameSession* const open = saves_.current(route_.page);
  if (open == nullptr || route_.parameter(id_parameter) == open->record().id) return;
  // A seed brings back a game in progress, but would start a finished one again.
  if (route_.parameter("seed") && !open->match().finished()) return;
  const Route address = address_of(*open);
  const bool stale = route_.parameter(id_parameter).has_value();
  if (stale || !address.parameters.empty()) replace_route(address);
}

void App::show_open_game(std::string_view game) {
  const Route address = address_of(*saves_.current(game));
  if (address != route_) platform_.location.push(address.fragment());
  route_ = address;
  viewer_.forget();
}

void App::change_settings(Settings settings) { settings_.set(std::move(settings)); }

GameSession& App::session(const Rules& rules) {
  if (saves_.current(rules.info.id) == nullptr) {
    expect_ok(open_fresh_game(settings().lineup(rules.info)));
  }
  GameSession& open = *saves_.current(rules.info.id);
  saves_.hold(open);
  return open;
}

Status App::start_game(const Rules& rules, const Lineup& lineup) {
  if (Status opened = open_fresh_game(lineup); !opened) return opened;
  Settings changed = settings();
  changed.remember(lineup);
  change_settings(std::move(changed));
  // A seed left in the address would bring the old game back on a reload.
  if (route_.page == rules.info.id) replace_route({route_.page});
  return {};
}

Status App::open_fresh_game(const Lineup& lineup) {
  Record record = record_for(lineup);
  if (!lineup.real_dice) record.seed = platform_.entropy.fresh_seed();
  return open_game(std::move(record));
}

Status App::open_game(Record record) {
  record.id = platform_.entropy.fresh_seed().text();
  record.started = platform_.clock.unix_time();
  record.ended = 0;
  // However today's dice are first met, that is the attempt that counts. A game taken over midway
  // is partly someone else's, and another seat has other dice.
  record.daily = daily_date(record) == today() && settings().daily_date != today() &&
                 record.moves.empty() && first_person(record) == 0;
  record.practice = !daily_date(record).empty() && !record.daily;

  auto match = open_record(std::move(record));
  if (!match) return match.error();
  if (Status playable = check_playable(*match); !playable) return playable;
  if (const Record& opened = saves_.start(*std::move(match)).record(); opened.daily) {
    Settings changed = settings();
    changed.daily_date = today();
    changed.daily_id = opened.id;
    change_settings(std::move(changed));
  }
  return {};
}

std::vector<Continuable> App::continuable() const {
  std::vector<Continuable> games;
  for (const GameSession* session : saves_.unfinished()) {
    games.push_back({"Continue " + describe_progress(session->match()), session->record().id});
  }
  return games;
}

void App::resume(std::string_view id) {
  const GameSession* const saved = saves_.find(id);
  if (saved == nullptr) return;
  saves_.resume(id);
  show_open_game(saved->record().game);
}

void App::delete_unfinished(std::string_view id) {
  const GameSession* const saved = saves_.find(id);
  // None of the day's dice has been seen, so the attempt is still to be made.
  if (saved != nullptr && id == settings().daily_id && saved->record().moves.empty()) {
    Settings changed = settings();
    changed.daily_date = changed.daily_id = "";
    change_settings(std::move(changed));
  }
  saves_.discard(id);
}

void App::delete_finished(const std::string& id) {
  history_.remove(id);
  const GameSession* const saved = saves_.find(id);
  if (saved != nullptr && saved->match().finished()) saves_.discard(id);
  viewer_.forget();
}

std::string App::today() const { return platform_.clock.local_date(platform_.clock.unix_time()); }

std::string App::own_name() const {
  const GameInfo& game = yahtzee::Yahtzee::info;
  const Record usual = record_for(settings().lineup(game));
  const auto seat = first_person(usual);
  return seat ? usual.players[static_cast<std::size_t>(*seat)].name : default_name(game, 0, "");
}

void App::open_daily() {
  const Lineup alone{std::string(yahtzee::Yahtzee::info.id), {{own_name()}}};
  const Seed seed = daily_seed(today());
  if (settings().daily_date != today()) expect_ok(open_game(record_for(alone, seed)));
  if (const GameSession* const attempt = saves_.find(settings().daily_id)) {
    saves_.resume(attempt->record().id);
    return replace_route(address_of(*attempt));
  }
  replay_or_else(settings().daily_id, [this, alone, seed] {
    expect_ok(open_seeded_game(alone, seed));
    replace_route(address_of(*saves_.current(alone.game)));
    notices_.tell("Today’s attempt is used, and is not in History. This game is practice.");
  });
}

Status App::play_shared(const Match& shared) {
  Record record = shared.record();
  const std::string game = record.game;
  // Opening the same link again goes on from where the player had got to.
  if (const GameSession* const in_progress = saves_.find_unfinished([&](const Record& ours) {
        return continues(ours, record) && ours.challenge == record.challenge &&
               (record.challenge || ours.players == record.players);
      })) {
    resume(std::string(in_progress->record().id));
    return {};
  }
  const auto seat = first_person(record);
  if (seat && record.challenge && record.moves.empty()) {
    record.players[static_cast<std::size_t>(*seat)].name = own_name();
  }
  record.seed_supplied = record.seed.has_value();
  if (Status opened = open_game(std::move(record)); !opened) return opened;
  show_open_game(game);
  return {};
}

void App::download(std::string_view name, std::string_view media_type, std::string_view content) {
  if (const auto saved = platform_.files.save(name, media_type, content)) {
    notices_.tell(*saved);
  } else {
    notices_.warn(saved.error().message);
  }
}

void App::choose_file() {
  if (const Status shown = platform_.files.choose(); !shown) notices_.tell(shown.error().message);
}

void App::copy(std::string_view text, std::string_view what) {
  platform_.files.copy(text, [this, what = std::string(what)](const Status& copied) {
    if (copied) {
      notices_.tell(what + " copied.");
    } else {
      notices_.warn(copied.error().message);
    }
  });
}

const Record* App::current_record() const {
  if (route_.page.empty()) return &table_.deck_record();
  const GameSession* const open = saves_.current(route_.page);
  return open != nullptr ? &open->record() : nullptr;
}

void App::play_sound(Sound sound) {
  if (settings().sound) platform_.speaker.play(synthesise(sound));
}

}  // namespace chance::app
