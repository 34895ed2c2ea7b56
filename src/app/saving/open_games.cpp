// The opening of games.
#include "app/saving/open_games.hpp"

#include <algorithm>

#include "app/friends/friends.hpp"
#include "app/play/game_facts.hpp"
#include "app/sharing/sharing.hpp"
#include "base/message.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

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

// A game's bare address leads to these, and never to a day's dice, a game with friends or one
// that was reopened from the history, which have their own.
SavedGames::Wanted ordinary_game_of(std::string_view game) {
  return [game](const Match& match) {
    const Record& record = match.record();
    return record.game == game && daily_date(record).empty() && !match.is(GameKind::Friends) &&
           record.ended == 0;
  };
}

// The game that an option's value names, if that has house rules. A family has one set of them,
// whether it plays on the screen or keeps score.
const GameInfo* house_rules_named_by(const Option& option) {
  const auto named = find_game(option.value);
  return named && (*named)->info.settle_options != nullptr && !(*named)->info.only_keeps_score
             ? &(*named)->info
             : nullptr;
}

std::vector<Option> known_to(const GameInfo& game, std::vector<Option> options) {
  std::erase_if(options, [&](const Option& option) {
    return std::ranges::count(game.options, option.name, &OptionInfo::name) == 0;
  });
  return options;
}

}  // namespace

Lineup next_lineup(const Match& match) {
  Lineup lineup = lineup_of(match.record());
  std::erase_if(lineup.options,
                [](const Option& option) { return option.name == starters_option; });
  lineup.players.clear();
  for (int seat = 0; const Attendance attendance : match.position().attendance()) {
    if (can_win(attendance)) lineup.players.push_back(match.player(seat));
    ++seat;
  }
  return lineup;
}

std::string describe_unfinished(const GameSession& session) {
  const Match& match = session.match();
  const std::string stage = describe_stage(match);
  if (session.is_own_turn()) return tr("Your turn: {game}, {stage}", match.title(), stage);
  if (session.awaits_friend()) return tr("Waiting: {game}, {stage}", match.title(), stage);
  // Translators: {stage} is such as "round 7".
  return tr("Continue {game}, {stage}", match.title(), stage);
}

void OpenGames::follow_route(Arrival arrival, const std::optional<Seed>& seed) {
  viewer_.forget();
  if (route().page == shared_page) return show_answer();
  if (route().page == daily_page) return open_daily();
  const auto rules = find_game(route().page);
  if (!rules || (*rules)->info.endless || (*rules)->info.id != route().page) return;

  const GameInfo& game = (*rules)->info;
  const std::string id(route().parameter(id_parameter).value_or(""));
  const GameSession* const named = saves_.find(id);
  if (seed && !game.only_keeps_score) {
    const bool daily = !daily_date({.game = route().page, .seed = seed}).empty();
    expect_ok(open_seeded_game(daily ? daily_lineup() : settings().lineup(game), *seed));
  } else if (named != nullptr && named->record().game == game.id) {
    saves_.hold(*named);
  } else if (id.empty() && open_chosen_game(game, arrival)) {
    return;
  } else if (arrival == Arrival::Revisited) {
    if (id.empty()) hold_usual_game(game);
  } else if (id.empty()) {
    open_usual_game(game);
  } else {
    // Either page says so if it has no such game.
    replay_or_else(id, [this, id] {
      if (is_party_id(id)) router_.replace(route_to(friend_page, id));
    });
  }
}

bool OpenGames::hold_usual_game(const GameInfo& game) {
  const GameSession* const usual = saves_.find_latest(ordinary_game_of(game.id));
  const bool in_progress = usual != nullptr && !usual->match().finished();
  if (in_progress) saves_.hold(*usual);
  return in_progress;
}

void OpenGames::open_usual_game(const GameInfo& game) {
  if (hold_usual_game(game)) {
    // One that was only looked at may be from before your name was known.
    const GameSession& held = *saves_.current(game.id);
    const Lineup theirs = lineup_of(held.record());
    const Lineup yours = settings().with_you_seated(theirs);
    if (!held.begun() && !held.record().seed_supplied && yours != theirs)
      expect_ok(open_fresh_game(yours));
    return;
  }
  // With no game at all, session() will start one if it is asked.
  if (saves_.current(game.id) != nullptr) expect_ok(open_fresh_game(settings().lineup(game)));
}

bool OpenGames::open_chosen_game(const GameInfo& game, Arrival arrival) {
  const auto asked = std::ranges::find_if(game.options, [this](const OptionInfo& option) {
    return option.in_address && route().parameter(option.name);
  });
  if (asked == game.options.end()) return false;
  const Option chosen{std::string(asked->name), ascii_lower(*route().parameter(asked->name))};
  const GameSession* const in_progress = saves_.find_latest([&](const Match& match) {
    return ordinary_game_of(game.id)(match) && !match.finished() &&
           match.setup().option(chosen.name) == chosen.value;
  });
  if (in_progress != nullptr) {
    saves_.hold(*in_progress);
    return true;
  }
  if (arrival == Arrival::Revisited) return false;
  Lineup lineup = settings().lineup(game);
  lineup.options = options_with(game, chosen);
  const Status opened = open_fresh_game(lineup);
  if (!opened) notices_.warn(opened.error().message);
  return static_cast<bool>(opened);
}

std::vector<Option> OpenGames::options_with(const GameInfo& game, const Option& chosen) const {
  const GameInfo* const named = house_rules_named_by(chosen);
  std::vector<Option> options =
      known_to(game, settings().lineup(named != nullptr ? *named : game).options);
  if (std::ranges::count(options, chosen) > 0) return options;
  if (named == nullptr) options.clear();
  options.insert(options.begin(), chosen);
  return options;
}

Status OpenGames::open_seeded_game(const Lineup& lineup, const Seed& seed) {
  const GameSession* const in_progress = saves_.find_latest([&](const Match& match) {
    return !match.finished() && match.record().game == lineup.game && match.record().seed == seed &&
           match.setup().first_seat == 0;
  });
  if (in_progress == nullptr) return open_game(record_for(lineup, seed));
  saves_.resume(in_progress->record().id);
  return {};
}

void OpenGames::replay_or_else(const std::string& id, std::function<void()> otherwise) {
  router_.replace(route_to(replay_page, id));
  history_.fetch(
      id, [this, asked = route(), otherwise = std::move(otherwise)](const Result<Match>& match) {
        if (!match && route() == asked) otherwise();
      });
}

void OpenGames::show_answer() {
  const Match* const linked = viewed().match;
  if (linked == nullptr || !is_open_challenge(linked->record())) return;
  const std::string id = answer_id(linked->record());
  history_.fetch(id, [this, id, asked = route()](const Result<Match>& answer) {
    if (!answer || route() != asked) return;
    router_.replace(route_to(replay_page, id));
    notices_.tell(tr("You have played this challenge. Here is the result."));
  });
}

Route OpenGames::address_of(const GameSession& session) const {
  const Record& record = session.record();
  const bool usual =
      !session.match().finished() && saves_.is_latest(session, ordinary_game_of(record.game));
  return usual ? Route{record.game} : route_to(record.game, record.id);
}

void OpenGames::keep_game_in_address() {
  const GameSession* const open = saves_.current(route().page);
  if (open == nullptr || route().parameter(id_parameter) == open->record().id) return;
  // A seed brings back a game in progress, but would start a finished one again.
  if (route().parameter("seed") && !open->match().finished()) return;
  const Route address = address_of(*open);
  const bool stale = route().parameter(id_parameter).has_value();
  if (stale || !address.parameters.empty()) router_.replace(address);
}

void OpenGames::show_open_game(std::string_view game) {
  router_.show(address_of(*saves_.current(game)));
  viewer_.forget();
}

GameSession& OpenGames::session(const Rules& rules) {
  if (saves_.current(rules.info.id) == nullptr) {
    expect_ok(open_fresh_game(settings().lineup(rules.info)));
  }
  GameSession& open = *saves_.current(rules.info.id);
  saves_.hold(open);
  return open;
}

void OpenGames::remember(const Lineup& lineup) {
  settings_.change([&](Settings& changed) {
    for (const Option& option : lineup.options) {
      const GameInfo* const named =
          option.name == name_option ? nullptr : house_rules_named_by(option);
      if (named == nullptr) continue;
      Lineup theirs = changed.lineup(*named);
      theirs.options = known_to(*named, lineup.options);
      changed.remember(theirs);
    }
    changed.remember(lineup);
  });
}

Status OpenGames::start_game(const Rules& rules, const Lineup& lineup) {
  if (Status opened = open_fresh_game(lineup); !opened) return opened;
  remember(lineup);
  if (lineup.game != rules.info.id) show_open_game(lineup.game);
  // A seed left in the address would bring the old game back on a reload.
  if (route().page == rules.info.id) router_.replace({route().page});
  return {};
}

Status OpenGames::start_rematch(Lineup lineup) {
  lineup.players.push_back(lineup.players.front());
  lineup.players.erase(lineup.players.begin());
  if (Status opened = open_fresh_game(lineup); !opened) return opened;
  if (route().page == lineup.game) router_.replace({route().page});
  return {};
}

void OpenGames::reopen(const Match& finished) {
  const Record& record = finished.record();
  if (saves_.find(record.id) == nullptr) saves_.start(*open_record(record));
  saves_.resume(record.id);
  Route address = route_to(record.game, record.id);
  if (!finished.rules().info.only_keeps_score) {
    address.parameters.push_back({std::string(correction_parameter), "turn"});
  }
  router_.show(address);
  viewer_.forget();
}

Status OpenGames::open_fresh_game(const Lineup& lineup) {
  Record record = record_for(lineup);
  if (!lineup.real_dice) record.seed = platform_.entropy.fresh_seed();
  return open_game(std::move(record));
}

Status OpenGames::open_game(Record record) {
  record.id = is_open_challenge(record) ? answer_id(record) : "";
  if (record.id.empty() || saves_.find(record.id) != nullptr) {
    record.id = platform_.entropy.fresh_seed().text();
  }
  record.started = platform_.clock.unix_time();
  record.ended = 0;
  // However today's dice are first met, that is the attempt that counts. A game taken over midway
  // is partly someone else's, and another seat has other dice.
  record.daily = daily_date(record) == today() && settings().daily_on(today()) == nullptr &&
                 record.moves.empty() && first_person(record) == 0 &&
                 (!record.challenge || record.challenge->seat == 0);
  record.practice = !daily_date(record).empty() && !record.daily;

  auto match = open_record(std::move(record));
  if (!match) return match.error();
  if (Status playable = check_playable(*match); !playable) return playable;
  if (const Record& opened = saves_.start(*std::move(match)).record(); opened.daily) {
    settings_.change(
        [&](Settings& changed) { changed.remember(DailyAttempt{today(), opened.id}); });
  }
  return {};
}

std::vector<Continuable> OpenGames::continuable() const {
  std::vector<Continuable> games;
  for (const GameSession* session : saves_.unfinished()) {
    const bool due = session->is_own_turn();
    const auto place = due ? std::ranges::find(games, false, &Continuable::own_turn) : games.end();
    games.insert(place, {describe_unfinished(*session), session->record().id, due});
  }
  return games;
}

void OpenGames::resume(std::string_view id) {
  const GameSession* const saved = saves_.find(id);
  if (saved == nullptr) return;
  saves_.resume(id);
  show_open_game(saved->record().game);
}

void OpenGames::delete_unfinished(std::string_view id) {
  const GameSession* const saved = saves_.find(id);
  // None of the day's dice has been seen, so the attempt is still to be made.
  if (saved != nullptr && saved->match().is(GameKind::Daily) && saved->record().moves.empty()) {
    settings_.change([&](Settings& changed) {
      std::erase_if(changed.dailies,
                    [id](const DailyAttempt& attempt) { return attempt.id == id; });
    });
  }
  if (deleted_) deleted_(id);
  saves_.discard(id);
}

void OpenGames::delete_finished(const std::string& id) {
  history_.remove(id);
  const GameSession* const saved = saves_.find(id);
  if (saved != nullptr && saved->match().finished()) saves_.discard(id);
  viewer_.forget();
}

std::string OpenGames::today() const {
  return platform_.clock.local_date(platform_.clock.unix_time());
}

std::string OpenGames::own_name() const {
  if (std::string yours = settings().your_name(); !yours.empty()) return yours;
  const Record usual = record_for(settings().lineup(daily_game()));
  const auto seat = first_person(usual);
  return seat ? usual.players[static_cast<std::size_t>(*seat)].name : seat_name(0);
}

Lineup OpenGames::daily_lineup() const { return {std::string(daily_game().id), {{own_name()}}}; }

void OpenGames::open_daily() {
  const Lineup alone = daily_lineup();
  const Seed seed = daily_seed(today());
  if (settings().daily_on(today()) == nullptr) expect_ok(open_game(record_for(alone, seed)));
  const DailyAttempt* const first = settings().daily_on(today());
  const std::string id = first != nullptr ? first->id : "";  // null only if midnight has just come
  const GameSession* const attempt = saves_.find(id);
  if (attempt != nullptr && attempt->record().taken_back.empty()) {
    saves_.resume(id);
    return router_.replace(address_of(*attempt));
  }
  replay_or_else(id, [this, alone, seed] {
    expect_ok(open_seeded_game(alone, seed));
    router_.replace(address_of(*saves_.current(alone.game)));
    notices_.tell(tr("Today’s attempt is used, and is not in History. This game is practice."));
  });
}

Status OpenGames::play_shared(const Match& shared, const std::string& name) {
  Record record = shared.record();
  const std::string game = record.game;
  // Opening the same link again goes on from where the player had got to.
  if (const GameSession* const in_progress = saves_.find_latest([&](const Match& match) {
        const Record& ours = match.record();
        return !match.finished() && continues(ours, record) && ours.challenge == record.challenge &&
               (record.challenge || ours.players == record.players);
      })) {
    resume(std::string(in_progress->record().id));
    return {};
  }
  const auto seat = first_person(record);
  if (seat && record.challenge && record.moves.empty()) {
    std::string& player = record.players[static_cast<std::size_t>(*seat)].name;
    player = name.empty() ? own_name() : name;
    if (name.empty() && player == record.challenge->name) player = friend_name.english();
    if (!name.empty()) {
      settings_.change([&](Settings& changed) { changed.name = name; });
    }
  }
  record.seed_supplied = record.seed.has_value();
  if (Status opened = open_game(std::move(record)); !opened) return opened;
  show_open_game(game);
  return {};
}

}  // namespace chance::app
