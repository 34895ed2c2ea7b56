// Adding up the history by name.
#include "app/history/standings.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

// Numbers the players from 0 as they are met. Each spelling is folded only once, since ten thousand
// games have few names between them.
class Roster {
 public:
  std::size_t number_of(const std::string& name, bool is_bot) {
    const char kind = is_bot ? 'b' : 'p';
    const auto [spelt, is_new] = spellings_.try_emplace(kind + name, 0);
    if (is_new) {
      spelt->second = players_.try_emplace(kind + likeness(name), players_.size()).first->second;
    }
    return spelt->second;
  }

  std::size_t number_of(const Summary::Seat& seat) { return number_of(seat.name, seat.is_bot); }

 private:
  std::map<std::string, std::size_t> spellings_;
  std::map<std::string, std::size_t> players_;
};

Contest contest_of(const Summary& summary) {
  return {summary.game, summary.has(Summary::Mark::Named) ? summary.title : "",
          summary.has(Summary::Mark::LowestWins)};
}

bool is_of(const Summary& summary, const Contest& contest) {
  if (summary.game != contest.game || summary.has(Summary::Mark::LowestWins) != contest.lowest_wins)
    return false;
  return summary.has(Summary::Mark::Named) ? likeness(summary.title) == likeness(contest.name)
                                           : contest.name.empty();
}

bool is_selected(const Summary& summary, const Selection& selection) {
  return summary.ended >= selection.since &&
         (selection.contest.game.empty() || is_of(summary, selection.contest)) && summary.counts();
}

bool by_name(const Contestant& one, const Contestant& other) {
  return sorts_before(shown_name(one.name), shown_name(other.name));
}

// Above 0 if `own` finished ahead.
int lead_over(const Summary& summary, const Summary::Seat& own, const Summary::Seat& rival) {
  if (own.resigned || rival.resigned)
    return static_cast<int>(rival.resigned) - static_cast<int>(own.resigned);
  if (own.score != rival.score)
    return summary.merit(own.score) > summary.merit(rival.score) ? 1 : -1;
  return static_cast<int>(rival.lost_tie) - static_cast<int>(own.lost_tie);
}

bool is_fair_contest(const Summary& summary) {
  if (summary.is_unaided()) return true;
  const Summary::Seat* const winner = summary.winner();
  return winner == nullptr || winner->is_bot;
}

// Stable. It sorts places rather than items, so that the page holds one copy of the sorting code.
std::vector<std::size_t> order_of(std::size_t count,
                                  const std::function<bool(std::size_t, std::size_t)>& before) {
  std::vector<std::size_t> order(count);
  for (std::size_t place = 0; place < count; ++place) order[place] = place;
  const auto earlier = [&](std::size_t one, std::size_t other) {
    return one < other ? !before(other, one) : before(one, other);
  };
  std::make_heap(order.begin(), order.end(), earlier);
  std::sort_heap(order.begin(), order.end(), earlier);
  return order;
}

template <class Item, class Before>
void put_in_order(std::vector<Item>& items, const Before& before) {
  const auto order = order_of(items.size(), [&](std::size_t one, std::size_t other) {
    return before(items[one], items[other]);
  });
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::size_t place : order) sorted.push_back(std::move(items[place]));
  items = std::move(sorted);
}

}  // namespace

std::int64_t start_of(Period period, const Clock& clock) {
  if (period == Period::AllTime) return 0;
  // The clock alone knows the time zone and its changes, so the moment is found by bisection.
  const std::size_t length =
      std::string_view(period == Period::Today ? "YYYY-MM-DD" : "YYYY-MM").size();
  constexpr std::int64_t over_a_month = std::int64_t{32} * 24 * 60 * 60;
  std::int64_t inside = clock.unix_time();
  std::int64_t before = inside - over_a_month;
  const std::string present = clock.local_date(inside).substr(0, length);
  while (inside - before > 1) {
    const std::int64_t middle = before + (inside - before) / 2;
    (clock.local_date(middle).starts_with(present) ? inside : before) = middle;
  }
  return inside;
}

std::vector<Contest> contests_in(Summaries games) {
  std::vector<Contest> contests;
  for (const Summary* summary : games) {
    const auto has_it = [&](const Contest& contest) { return is_of(*summary, contest); };
    if (std::ranges::any_of(contests, has_it) || !summary->counts() || !find_game(summary->game))
      continue;
    contests.push_back(contest_of(*summary));
  }
  return contests;
}

std::vector<PlayerResults> standings_of(Summaries games, const Selection& selection) {
  Roster roster;
  std::vector<PlayerResults> lines;
  for (const Summary* summary : games) {
    if (!is_selected(*summary, selection)) continue;
    const Summary::Seat* const winner = is_fair_contest(*summary) ? summary->winner() : nullptr;
    const bool sets_best = summary->may_set_best();
    for (const Summary::Seat& seat : summary->seats) {
      const std::size_t number = roster.number_of(seat);
      if (number == lines.size()) lines.push_back({{seat.name, seat.is_bot}});
      PlayerResults& line = lines[number];
      ++line.played;
      line.wins += &seat == winner ? 1 : 0;
      if (!seat.played_through() || summary->has(Summary::Mark::Conceded)) continue;
      ++line.scored;
      line.points += seat.score;
      if (sets_best && (!line.best || summary->merit(seat.score) > summary->merit(*line.best)))
        line.best = seat.score;
    }
  }
  put_in_order(lines, [&](const PlayerResults& one, const PlayerResults& other) {
    if (one.player.is_bot != other.player.is_bot) return other.player.is_bot;
    if (one.wins != other.wins) return one.wins > other.wins;
    if ((one.scored == 0) != (other.scored == 0)) return other.scored == 0;
    if (one.mean() == other.mean()) return by_name(one.player, other.player);
    return selection.contest.lowest_wins ? one.mean() < other.mean() : one.mean() > other.mean();
  });
  return lines;
}

bool is_called_bot(std::string_view name) { return name.ends_with(english(" bot")); }

std::string HeadToHead::in_words() const {
  // Translators: games, in a list such as "7 won, 9 lost, 1 tied".
  std::vector<std::string> figures = {tr_n("{count} won", "{count} won", won),
                                      tr_n("{count} lost", "{count} lost", lost)};
  if (tied > 0) figures.push_back(tr_n("{count} tied", "{count} tied", tied));
  return join(figures, ", ");
}

std::vector<HeadToHead> rivals_of(Summaries games, const Contestant& player,
                                  const Selection& selection) {
  Roster roster;
  roster.number_of(player.name, player.is_bot);
  std::vector<HeadToHead> records;  // the first rival's number is 1
  for (const Summary* summary : games) {
    if (!is_selected(*summary, selection) || !is_fair_contest(*summary)) continue;
    const Summary::Seat* own = nullptr;
    for (const Summary::Seat& seat : summary->seats) {
      const std::size_t number = roster.number_of(seat);
      if (number == 0) own = &seat;
      if (number > records.size()) records.push_back({{seat.name, seat.is_bot}});
    }
    for (const Summary::Seat& seat : summary->seats) {
      if (own == nullptr || own->attendance != Attendance::Whole) break;
      const std::size_t number = roster.number_of(seat);
      if (number == 0 || seat.attendance != Attendance::Whole) continue;
      HeadToHead& record = records[number - 1];
      const int lead = lead_over(*summary, *own, seat);
      record.won += lead > 0 ? 1 : 0;
      record.lost += lead < 0 ? 1 : 0;
      record.tied += lead == 0 ? 1 : 0;
    }
  }
  std::erase_if(records, [](const HeadToHead& record) { return record.played() == 0; });
  put_in_order(records, [](const HeadToHead& one, const HeadToHead& other) {
    return one.played() != other.played() ? one.played() > other.played()
                                          : by_name(one.rival, other.rival);
  });
  return records;
}

RunningTally running_tally(Summaries games, const Summary& latest) {
  const std::size_t seats = latest.seats.size();
  Roster roster;
  for (const Summary::Seat& seat : latest.seats) roster.number_of(seat);
  const auto is_stranger = [&](const Summary::Seat& seat) {
    return roster.number_of(seat) >= seats;
  };

  const Selection same_game{contest_of(latest)};
  RunningTally tally{std::vector(seats, 0)};
  const auto count = [&](const Summary& summary) {
    if (summary.seats.size() != seats || !is_selected(summary, same_game)) return;
    if (!is_fair_contest(summary) || std::ranges::any_of(summary.seats, is_stranger)) return;
    const Summary::Seat* const winner = summary.winner();
    ++(winner != nullptr ? tally.wins[roster.number_of(*winner)] : tally.ties);
  };
  count(latest);
  for (const Summary* summary : games) {
    if (summary->id != latest.id) count(*summary);
  }
  return tally;
}

std::string describe_tally(Summaries games, const Summary& latest) {
  const std::vector<Summary::Seat>& seats = latest.seats;
  if (seats.size() < 2) return {};
  const RunningTally tally = running_tally(games, latest);
  if (tally.ties == 0 && std::ranges::max(tally.wins) == 0) return {};

  if (seats.size() == 2 && seats[0].is_bot != seats[1].is_bot) {
    const std::size_t bot = seats[0].is_bot ? 0 : 1;
    const std::string& name = seats[bot].name;
    const std::string figures =
        HeadToHead{{}, tally.wins[1 - bot], tally.wins[bot], tally.ties}.in_words();
    if (!is_called_bot(name)) return tr("Against {name}: {figures}", shown_name(name), figures);
    // Translators: {name} is such as "Expert bot", and {figures} "7 won, 9 lost".
    return tr("Against the {name}: {figures}", shown_name(name), figures);
  }
  const auto order = order_of(seats.size(), [&](std::size_t one, std::size_t other) {
    return tally.wins[one] > tally.wins[other];
  });
  std::vector<std::string> parts;
  parts.reserve(order.size() + 1);
  for (const std::size_t seat : order) {
    // A large table's noughts would fill the screen.
    if (seats.size() > 4 && tally.wins[seat] == 0 && tally.wins[order.front()] > 0) break;
    // "Player 1 3" would read as one number.
    parts.push_back(concat(shown_name(seats[seat].name), " (", grouped(tally.wins[seat]), ')'));
  }
  const std::string wins = join(parts, ", ");
  if (tally.ties == 0) return tr("Games won: {wins}", wins);
  return tr_n("Games won: {wins}; {count} tie", "Games won: {wins}; {count} ties", tally.ties,
              wins);
}

std::vector<std::string> known_people(const People& people, std::span<const Lineup> lineups) {
  std::vector<std::string> names;
  const auto add = [&names](const std::string& name) {
    constexpr std::size_t most_names = 12;
    if (names.size() == most_names || is_default_name(name) || !check_name(name)) return;
    const auto same = [&](const std::string& known) { return likeness(known) == likeness(name); };
    if (!likeness(name).empty() && std::ranges::none_of(names, same)) names.push_back(name);
  };
  for (const People::Person& person : people.all()) add(people.name_of(person.name));
  for (const Lineup& lineup : lineups) {
    for (const Player& player : lineup.players) {
      if (player.is_person()) add(people.name_of(player.name));
    }
  }
  return names;
}

}  // namespace chance::app
